# Production, with the collector. Copy this folder, and name the hosts that may be crawled.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: pincite
resources:
  - ../production
  - collector.yaml
components:
  - ../../components/pods
configMapGenerator:
  - name: pincite
    behavior: merge
    literals:
      - PINCITE_COLLECTOR_ADDRESS=dns:///pincite-collector:50057
      - PINCITE_CRAWL_HOSTS=www.example.com
images:
  - { name: pincite-collector, newTag: 0.1.0 }
