# Pincite on a single server. docs/deployment.md says how to start it.
name: pincite

x-settings: &settings
  PINCITE_OBJECTS: /objects
  PINCITE_ALLOW_PLAINTEXT: "true" # on a network that never leaves this machine
x-gateway-settings: &gateway-settings
  <<: *settings
  PINCITE_DATABASE_URL: postgresql://pincite:${DATABASE_PASSWORD:?}@postgres/pincite
  PINCITE_REDIS_URL: redis://:${REDIS_PASSWORD:?}@valkey
  PINCITE_SECRET_KEY: ${PINCITE_SECRET_KEY:?}
  PINCITE_PARSER_ADDRESS: parser:50052
  PINCITE_OCR_ADDRESS: ocr:50053
  PINCITE_STRUCTURER_ADDRESS: structurer:50054
  PINCITE_INFERENCE_ADDRESS: inference:50055
  PINCITE_KNOWLEDGE_ADDRESS: knowledge:50056
  PINCITE_COLLECTOR_ADDRESS: collector:50057

x-service: &service
  restart: unless-stopped
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 30s
  networks: [inside]
  volumes: ["objects:/objects"]
  environment: *settings
x-worker: &worker
  <<: *service
  build: { context: .., dockerfile: deploy/Dockerfile, target: gateway }
  environment: *gateway-settings

services:
  gateway:
    <<: *worker
    command: [run, gateway, --listen, "0.0.0.0:50051"]
    environment:
      <<: *gateway-settings
      PINCITE_API_KEY: ${PINCITE_API_KEY:?}
      PINCITE_HTTP_LISTEN: 0.0.0.0:8050
      PINCITE_CRAWL_HOSTS: ${PINCITE_CRAWL_HOSTS:-}
    networks: [inside, published]
    ports: ["127.0.0.1:50051:50051", "127.0.0.1:8050:8050"]
    depends_on: [postgres, valkey]
  parser:
    <<: *service
    build: { context: .., dockerfile: deploy/Dockerfile, target: parser }
    command: [run, parser, --listen, "0.0.0.0:50052"]
  ocr:
    <<: *service
    build: { context: .., dockerfile: deploy/Dockerfile, target: ocr }
    command: [run, ocr, --listen, "0.0.0.0:50053"]
    volumes: ["${PINCITE_MODELS:?}:/models:ro"]
  structurer:
    <<: *service
    build: { context: .., dockerfile: deploy/Dockerfile, target: structurer }
    command: [run, structurer, --listen, "0.0.0.0:50054"]
  inference:
    <<: *service
    build: { context: .., dockerfile: deploy/Dockerfile, target: inference }
    command: [run, inference, --listen, "0.0.0.0:50055"]
    volumes: ["objects:/objects", "${PINCITE_MODELS:?}:/models:ro"]
  knowledge:
    <<: *service
    build: { context: .., dockerfile: deploy/Dockerfile, target: knowledge }
    command: [run, knowledge, --listen, "0.0.0.0:50056"]
    environment: { <<: *settings, PINCITE_INDEX: /index }
    volumes: ["objects:/objects", "index:/index"]
  collector:
    <<: *service
    profiles: [collector] # it reaches the web, so it starts only when asked for
    build: { context: .., dockerfile: deploy/Dockerfile, target: collector }
    command: [run, collector, --listen, "0.0.0.0:50057"]
    networks: [inside, published]
    volumes: []
  worker-triage: { <<: *worker, command: [run, worker, --lane, triage] }
  worker-fast: { <<: *worker, command: [run, worker, --lane, fast] }
  worker-priority: { <<: *worker, command: [run, worker, --lane, priority], scale: 2 }
  worker-bulk: { <<: *worker, command: [run, worker, --lane, bulk] }
  worker-summary: { <<: *worker, command: [run, worker, --lane, summary] }
  postgres:
    image: postgres:15
    restart: unless-stopped
    networks: [inside]
    environment:
      POSTGRES_USER: pincite
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?}
    volumes: ["database:/var/lib/postgresql/data"]
  valkey:
    image: valkey/valkey:9
    restart: unless-stopped
    networks: [inside]
    command: [valkey-server, --save, "", --requirepass, "${REDIS_PASSWORD:?}"]

networks:
  inside: { internal: true }
  published: {}

volumes:
  database: {}
  index: {}
  objects: {}
