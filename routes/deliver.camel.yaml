# Sends what is in the outbox. A lane is what one source has for one destination. Stop this route
# over JMX and deliveries wait in the database until it is started again.
- route:
    id: deliver
    description: Sends a lane's due deliveries, oldest first, and records them in one commit.
    # Retries are scheduled in the database, and Camel's own log of a failure could show a secret.
    errorHandler: {noErrorHandler: {}}
    streamCache: false
    from:
      uri: work:deliveries
      parameters:
        concurrency: 32
        perGroup: 4 # requests at once to one destination, so that a slow one leaves room for others
        batch: 16
        maxRetryDelay: 1m
      steps:
        - bean:
            id: take-deliveries
            description: Up to 50, or a single probe while the destination is down.
            ref: courier
            method: take(*, 50)
        - setVariable:
            id: keep-batch
            name: batch
            expression: {simple: {expression: "${body}"}}
        - split:
            id: each-delivery
            description: A delivery has succeeded if its steps end without an exception.
            aggregationStrategy: deliveryOutcomes
            expression: {variable: {expression: batch}}
            steps:
              - process:
                  id: open-delivery
                  description: >-
                    Sets the body to the payload, and the variables endpoint, eventId, itemId and
                    channel. The channel is "later" once the batch has taken a second, or its
                    destination is down or has asked for a pause.
                  ref: openDelivery
              - choice:
                  id: by-channel
                  when:
                    - id: to-webhook
                      expression: {simple: {expression: "${variable.channel} == 'webhook'"}}
                      steps:
                        - process: {id: sign-webhook, ref: signWebhook}
                        - toD:
                            id: post-webhook
                            description: camel-http, with no retries or redirects. Only 2xx succeeds.
                            uri: "${variable.endpoint}"
                            allowOptimisedComponents: false
                    - id: to-route
                      expression: {simple: {expression: "${variable.channel} == 'route'"}}
                      steps:
                        - process: {id: payload-as-map, ref: payloadAsMap}
                        - process: {id: route-headers, ref: destinationHeaders}
                        - toD:
                            id: call-route
                            description: While that route is stopped, deliveries wait and spend no attempts.
                            uri: "${variable.endpoint}"
                            allowOptimisedComponents: false
                    - id: to-endpoint
                      expression: {simple: {expression: "${variable.channel} == 'endpoint'"}}
                      steps:
                        - convertBodyTo: {id: payload-as-text, type: java.lang.String, charset: UTF-8}
                        - process: {id: endpoint-headers, ref: destinationHeaders}
                        - toD:
                            id: send-to-endpoint
                            uri: "${variable.endpoint}"
                            allowOptimisedComponents: false
        - setVariables:
            id: retry-policy
            variables:
              # A failed delivery waits twice as long each time, with jitter.
              - {name: firstRetry, expression: {constant: {expression: 1s}}}
              - {name: longestRetry, expression: {constant: {expression: 1h}}}
              - {name: giveUpAfter, expression: {constant: {expression: 3d}}}
              # A destination that is down gets one delivery at a time, at least this often.
              - {name: longestProbe, expression: {constant: {expression: 5m}}}
              - {name: alertAfter, expression: {constant: {expression: 30s}}}
        - bean: {id: record-outcomes, ref: ledger, method: record}
