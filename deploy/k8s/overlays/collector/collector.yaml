apiVersion: apps/v1
kind: Deployment
metadata:
  name: pincite-collector
  labels: { pincite/tier: service }
spec:
  replicas: 1
  selector:
    matchLabels: { app: pincite-collector }
  template:
    metadata:
      labels: { app: pincite-collector, pincite/tier: service }
    spec:
      containers:
        - name: main
          image: pincite-collector
          args: [run, collector, --listen, "0.0.0.0:50057"]
          ports:
            - { name: grpc, containerPort: 50057 }
          envFrom:
            - configMapRef: { name: pincite }
          resources:
            requests: { cpu: 100m, memory: 256Mi }
            limits: { memory: 1536Mi }
---
apiVersion: v1
kind: Service
metadata:
  name: pincite-collector
spec:
  clusterIP: None
  selector: { app: pincite-collector }
  ports:
    - { name: grpc, port: 50057 }
    - { name: metrics, port: 9090 }
---
# The one way out of the cluster: from this pod, to public addresses.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: pincite-collector
spec:
  podSelector:
    matchLabels: { app: pincite-collector }
  policyTypes: [Egress]
  egress:
    - to:
        - ipBlock:
            cidr: 0.0.0.0/0
            except: [10.0.0.0/8, 100.64.0.0/10, 169.254.0.0/16, 172.16.0.0/12, 192.168.0.0/16]
      ports: [{ port: 80 }, { port: 443 }]
