# Nothing in the namespace may talk, but as the policies below allow. None allows an address
# outside the cluster.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: deny-all
spec:
  podSelector: {}
  policyTypes: [Ingress, Egress]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: pincite-names
spec:
  podSelector: {}
  policyTypes: [Egress]
  egress:
    - to:
        - namespaceSelector:
            matchLabels: { kubernetes.io/metadata.name: kube-system }
          podSelector:
            matchLabels: { k8s-app: kube-dns }
      ports:
        - { port: 53, protocol: UDP }
        - { port: 53, protocol: TCP }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: pincite-gateway
spec:
  podSelector:
    matchLabels: { pincite/tier: gateway }
  policyTypes: [Ingress]
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: { pincite/client: "true" }
      ports: [{ port: 50051 }, { port: 8050 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: pincite-callers
spec:
  podSelector:
    matchExpressions:
      - { key: pincite/tier, operator: In, values: [gateway, worker, upkeep] }
  policyTypes: [Egress]
  egress:
    - to:
        - podSelector:
            matchLabels: { pincite/tier: service }
      ports: [{ port: 50052, endPort: 50057 }]
    - to:
        - namespaceSelector: {}
          podSelector:
            matchExpressions:
              - { key: pincite/backend, operator: Exists }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: pincite-services
spec:
  podSelector:
    matchLabels: { pincite/tier: service }
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - podSelector:
            matchExpressions:
              - { key: pincite/tier, operator: In, values: [gateway, worker] }
      ports: [{ port: 50052, endPort: 50057 }]
  egress:
    - to:
        - namespaceSelector: {}
          podSelector:
            matchExpressions:
              - { key: pincite/backend, operator: In, values: [s3, otlp] }
