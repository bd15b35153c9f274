# The parser and OCR size their pools by their CPU limits. OCR's replicas are the autoscaler's.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: pincite-gateway
  labels: { pincite/tier: gateway }
spec:
  replicas: 2
  selector:
    matchLabels: { app: pincite-gateway }
  template:
    metadata:
      labels: { app: pincite-gateway, pincite/tier: gateway }
    spec:
      containers:
        - name: main
          image: pincite-gateway
          args: [run, gateway, --listen, "0.0.0.0:50051"]
          ports:
            - { name: grpc, containerPort: 50051 }
            - { name: http, containerPort: 8050 }
          envFrom:
            - configMapRef: { name: pincite }
            - secretRef: { name: pincite-record }
            - secretRef: { name: pincite-s3 }
            - secretRef: { name: pincite-operator }
          resources:
            requests: { cpu: 250m, memory: 256Mi }
            limits: { memory: 1Gi }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: pincite-parser
  labels: { pincite/tier: service }
spec:
  replicas: 2
  selector:
    matchLabels: { app: pincite-parser }
  template:
    metadata:
      labels: { app: pincite-parser, pincite/tier: service }
    spec:
      containers:
        - name: main
          image: pincite-parser
          args: [run, parser, --listen, "0.0.0.0:50052"]
          ports:
            - { name: grpc, containerPort: 50052 }
          envFrom:
            - configMapRef: { name: pincite }
            - secretRef: { name: pincite-s3 }
          resources:
            requests: { cpu: 500m, memory: 512Mi }
            limits: { cpu: "2", memory: 2560Mi }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: pincite-ocr
  labels: { pincite/tier: service }
spec:
  selector:
    matchLabels: { app: pincite-ocr }
  template:
    metadata:
      labels: { app: pincite-ocr, pincite/tier: service }
    spec:
      containers:
        - name: main
          image: pincite-ocr
          args: [run, ocr, --listen, "0.0.0.0:50053"]
          ports:
            - { name: grpc, containerPort: 50053 }
          envFrom:
            - configMapRef: { name: pincite }
          resources:
            requests: { cpu: "2", memory: 768Mi }
            limits: { cpu: "2", memory: 2Gi }
          volumeMounts:
            - { name: models, mountPath: /models, readOnly: true }
      volumes:
        - name: models
          persistentVolumeClaim: { claimName: pincite-models, readOnly: true }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: pincite-structurer
  labels: { pincite/tier: service }
spec:
  replicas: 2
  selector:
    matchLabels: { app: pincite-structurer }
  template:
    metadata:
      labels: { app: pincite-structurer, pincite/tier: service }
    spec:
      containers:
        - name: main
          image: pincite-structurer
          args: [run, structurer, --listen, "0.0.0.0:50054"]
          ports:
            - { name: grpc, containerPort: 50054 }
          envFrom:
            - configMapRef: { name: pincite }
            - secretRef: { name: pincite-s3 }
          resources:
            requests: { cpu: 500m, memory: 384Mi }
            limits: { memory: 2Gi }
          env:
            - { name: PINCITE_PACKS, value: /packs }
            - { name: PINCITE_PACKS_LAST_GOOD, value: /tmp/last-good-packs }
          volumeMounts:
            - { name: packs, mountPath: /packs, readOnly: true }
      volumes:
        - name: packs
          configMap: { name: pincite-packs }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: pincite-inference
  labels: { pincite/tier: service }
spec:
  replicas: 2
  selector:
    matchLabels: { app: pincite-inference }
  template:
    metadata:
      labels: { app: pincite-inference, pincite/tier: service }
    spec:
      containers:
        - name: main
          image: pincite-inference
          args: [run, inference, --listen, "0.0.0.0:50055"]
          ports:
            - { name: grpc, containerPort: 50055 }
          envFrom:
            - configMapRef: { name: pincite }
            - secretRef: { name: pincite-s3 }
          resources:
            requests: { cpu: 100m, memory: 256Mi }
            limits: { memory: 1536Mi }
          volumeMounts:
            - { name: models, mountPath: /models, readOnly: true }
      volumes:
        - name: models
          persistentVolumeClaim: { claimName: pincite-models, readOnly: true }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: pincite-knowledge
  labels: { pincite/tier: service }
spec:
  replicas: 2
  selector:
    matchLabels: { app: pincite-knowledge }
  template:
    metadata:
      labels: { app: pincite-knowledge, pincite/tier: service }
    spec:
      containers:
        - name: main
          image: pincite-knowledge
          args: [run, knowledge, --listen, "0.0.0.0:50056"]
          ports:
            - { name: grpc, containerPort: 50056 }
          envFrom:
            - configMapRef: { name: pincite }
            - secretRef: { name: pincite-s3 }
          resources:
            requests: { cpu: 500m, memory: 768Mi }
            limits: { memory: 2Gi }
