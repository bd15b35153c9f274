# gRPC keeps its connections, so a cluster IP would send all of a caller's work to one pod. These
# names have an address for each pod instead, and callers go round them.
apiVersion: v1
kind: Service
metadata:
  name: pincite-gateway
spec:
  clusterIP: None
  selector: { app: pincite-gateway }
  ports:
    - { name: grpc, port: 50051 }
    - { name: http, port: 8050 }
    - { name: metrics, port: 9090 }
---
apiVersion: v1
kind: Service
metadata:
  name: pincite-parser
spec:
  clusterIP: None
  selector: { app: pincite-parser }
  ports:
    - { name: grpc, port: 50052 }
    - { name: metrics, port: 9090 }
---
apiVersion: v1
kind: Service
metadata:
  name: pincite-ocr
spec:
  clusterIP: None
  selector: { app: pincite-ocr }
  ports:
    - { name: grpc, port: 50053 }
    - { name: metrics, port: 9090 }
---
apiVersion: v1
kind: Service
metadata:
  name: pincite-structurer
spec:
  clusterIP: None
  selector: { app: pincite-structurer }
  ports:
    - { name: grpc, port: 50054 }
    - { name: metrics, port: 9090 }
---
apiVersion: v1
kind: Service
metadata:
  name: pincite-inference
spec:
  clusterIP: None
  selector: { app: pincite-inference }
  ports:
    - { name: grpc, port: 50055 }
    - { name: metrics, port: 9090 }
---
apiVersion: v1
kind: Service
metadata:
  name: pincite-knowledge
spec:
  clusterIP: None
  selector: { app: pincite-knowledge }
  ports:
    - { name: grpc, port: 50056 }
    - { name: metrics, port: 9090 }
---
apiVersion: v1
kind: Service
metadata:
  name: pincite-worker
spec:
  clusterIP: None
  selector: { pincite/tier: worker }
  ports:
    - { name: metrics, port: 9090 }
