apiVersion: apps/v1
kind: Deployment
metadata:
  name: pincite-structurer-canary
  labels: { pincite/tier: service }
spec:
  replicas: 1
  selector:
    matchLabels: { app: pincite-structurer, track: canary }
  template:
    metadata:
      labels: { app: pincite-structurer, pincite/tier: service, track: canary }
    spec:
      containers:
        - name: main
          image: pincite-structurer:next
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
