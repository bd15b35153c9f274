apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - namespace.yaml
  - services.yaml
  - workers.yaml
  - addresses.yaml
  - disruption.yaml
  - network.yaml
  - jobs.yaml
  - volumes.yaml
components:
  - ../components/pods
configMapGenerator:
  - name: pincite
    literals:
      - PINCITE_OBJECTS=s3://pincite
      - PINCITE_PARSER_ADDRESS=dns:///pincite-parser:50052
      - PINCITE_OCR_ADDRESS=dns:///pincite-ocr:50053
      - PINCITE_STRUCTURER_ADDRESS=dns:///pincite-structurer:50054
      - PINCITE_INFERENCE_ADDRESS=dns:///pincite-inference:50055
      - PINCITE_KNOWLEDGE_ADDRESS=dns:///pincite-knowledge:50056
      - PINCITE_INDEX=s3://pincite/index
      - PINCITE_HTTP_LISTEN=0.0.0.0:8050
      - PINCITE_HTTP_HOSTS=pincite-gateway.pincite
      - PINCITE_HEALTH_LISTEN=0.0.0.0:8086
      - PINCITE_METRICS_LISTEN=0.0.0.0:9090
      - PINCITE_TLS_CERT=/tls/tls.crt
      - PINCITE_TLS_KEY=/tls/tls.key
      - PINCITE_TLS_CA=/tls/ca.crt
  # Its name stays the same, so that a change reaches the running pods and restarts none.
  - name: pincite-packs
    options: { disableNameSuffixHash: true }
images:
  - { name: pincite-gateway, newTag: 0.1.0 }
  - { name: pincite-parser, newTag: 0.1.0 }
  - { name: pincite-ocr, newTag: 0.1.0 }
  - { name: pincite-structurer, newTag: 0.1.0 }
  - { name: pincite-inference, newTag: 0.1.0 }
  - { name: pincite-knowledge, newTag: 0.1.0 }
