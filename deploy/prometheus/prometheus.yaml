global:
  scrape_interval: 15s
  evaluation_interval: 30s
rule_files: [alerts.yaml]
# Pods are found through the headless Services, so Prometheus needs no access to the API server.
scrape_configs:
  - job_name: pincite
    dns_sd_configs:
      - type: A
        port: 9090
        names:
          - pincite-gateway.pincite.svc.cluster.local
          - pincite-parser.pincite.svc.cluster.local
          - pincite-ocr.pincite.svc.cluster.local
          - pincite-structurer.pincite.svc.cluster.local
          - pincite-inference.pincite.svc.cluster.local
          - pincite-knowledge.pincite.svc.cluster.local
          - pincite-collector.pincite.svc.cluster.local
          - pincite-worker.pincite.svc.cluster.local
    relabel_configs:
      - { source_labels: [__meta_dns_name], regex: 'pincite-(\w+)\..*', target_label: service }
  - job_name: triton
    dns_sd_configs:
      - { type: A, port: 8002, names: [pincite-triton.pincite.svc.cluster.local] }
