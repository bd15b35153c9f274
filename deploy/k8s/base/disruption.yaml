apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: pincite-gateway
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app: pincite-gateway }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: pincite-parser
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app: pincite-parser }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: pincite-ocr
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app: pincite-ocr }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: pincite-structurer
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app: pincite-structurer }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: pincite-inference
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app: pincite-inference }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: pincite-knowledge
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app: pincite-knowledge }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: pincite-worker
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { pincite/tier: worker }
