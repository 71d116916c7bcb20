# Sends each post to Slack as one message: its title, two or three sentences, and its link.
#
# Copy this file to routes/, set SLACK_WEBHOOK to a Slack incoming webhook's address, and give a
# source    to: ["direct:summarize-to-slack"]    and, for a better summary,    full: true
- route:
    id: summarize-to-slack
    description: Summarises a post and sends it to Slack. If that fails, the outbox tries again.
    # Camel's own log of a failure would show the webhook's address, which is its password.
    errorHandler: {noErrorHandler: {}}
    from:
      uri: direct:summarize-to-slack
      steps:
        - to: {id: summarize-post, uri: "direct:summarize"}
        - setBody:
            id: write-slack-text
            expression:
              simple:
                expression: |-
                  ${body[source]}: ${body[title]}
                  ${variable.summary}
                  ${body[link]}
        - bean:
            id: escape-for-slack
            description: Makes a message of plain text, which can neither ping anyone nor label a link.
            ref: slackMessages
            method: plain
        - marshal: {id: slack-json, json: {library: Jackson}}
        - removeHeaders: {id: no-headers-for-slack, pattern: "*"}
        - setHeader:
            id: slack-content-type
            name: Content-Type
            expression: {constant: {expression: application/json}}
        - to:
            id: post-to-slack
            uri: "{{slack.webhook}}?httpMethod=POST&httpClientConfigurer=#noHttpRetries&connectTimeout=15000&responseTimeout=15000"
