# Sends each item to a Kafka topic as JSON, keyed by its source, with the event's id in a header.
#
# Copy this file to routes/, set KAFKA_BROKERS (host:port), and give sources
#   to: ["direct:items-to-kafka"]
- route:
    id: items-to-kafka
    description: The item is delivered once every in-sync replica has it. Until then the outbox keeps it.
    errorHandler: {noErrorHandler: {}} # the outbox records failures, and retries
    from:
      uri: direct:items-to-kafka
      steps:
        - setHeaders:
            id: kafka-key-and-id
            description: One source stays in one partition, in order. Consumers drop repeats by event-id.
            headers:
              - {name: CamelKafkaKey, expression: {simple: {expression: "${body[source]}"}}}
              - {name: event-id, expression: {simple: {expression: "${body[id]}"}}}
        - marshal: {id: kafka-json, json: {library: Jackson, contentTypeHeader: false}}
        - to:
            id: send-to-kafka
            uri: "kafka:{{kafka.topic:wiredesk.items}}"
            parameters:
              brokers: "{{kafka.brokers}}"
              valueSerializer: org.apache.kafka.common.serialization.ByteArraySerializer
              requestRequiredAcks: all
              lingerMs: 0
              maxBlockMs: "{{kafka.timeout-ms:15000}}"
              requestTimeoutMs: "{{kafka.timeout-ms:15000}}"
              deliveryTimeoutMs: "{{kafka.timeout-ms:15000}}"
