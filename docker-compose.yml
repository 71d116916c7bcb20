# Two nodes on one PostgreSQL. See docs/operations.md.
#
#   printf 'POSTGRES_PASSWORD=%s\nWIREDESK_TOKEN=%s\n' $(openssl rand -hex 24) $(openssl rand -hex 24) > .env
#   docker compose up --build -d                     # add --profile kafka for a broker
name: wiredesk

x-node: &node
  build: .
  restart: unless-stopped
  stop_grace_period: 60s
  mem_limit: 1g
  depends_on:
    postgres: {condition: service_healthy}
  env_file: # also what the sources files read with {{env:NAME}}
    - {path: .env, required: false}
  environment:
    WIREDESK_DB: "jdbc:postgresql://postgres/wiredesk?user=wiredesk&password=${POSTGRES_PASSWORD:?set it in .env, to letters and digits}"
    WIREDESK_TOKEN: "${WIREDESK_TOKEN:?set it in .env}"
    KAFKA_BROKERS: kafka:9092
  volumes:
    - home:/wiredesk # shared, so that each node sees every draft
    - ./routes:/wiredesk/routes:ro

services:
  node1:
    <<: *node
    ports: ["127.0.0.1:8080:8080"]

  node2:
    <<: *node
    ports: ["127.0.0.1:8081:8080"]

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: wiredesk
      POSTGRES_PASSWORD: "${POSTGRES_PASSWORD:?set it in .env, to letters and digits}"
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=wiredesk]
      interval: 5s
      retries: 12

  # One broker, which only the other services can reach. See routes/examples.
  kafka:
    image: apache/kafka:4.1.0
    profiles: [kafka]
    restart: unless-stopped
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: CONTROLLER:PLAINTEXT,PLAINTEXT:PLAINTEXT
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_LOG_DIRS: /var/lib/kafka/data
    volumes: ["kafka:/var/lib/kafka/data"]

volumes:
  home:
  postgres:
  kafka:
