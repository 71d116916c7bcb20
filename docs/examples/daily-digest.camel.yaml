# Posts a feed's new items to a webhook each weekday morning. Copy it to the home's routes folder.
- route:
    id: daily-digest
    description: If the post fails, nothing is marked seen, and the next run has the items again.
    from:
      uri: quartz:daily-digest
      parameters:
        cron: "0 0 7 ? * MON-FRI"
      steps:
        - to:
            id: fetch-new-items
            uri: feed:https://example.com/feed.xml
            parameters:
              limit: 10
              keywords: release
              format: compact
        - filter:
            id: any-new
            expression: {simple: {expression: "${body.size} > 0"}}
            steps:
              - marshal: {id: as-json, json: {}}
              - removeHeaders: {id: drop-headers, pattern: "*"}
              - setHeader:
                  id: say-json
                  name: Content-Type
                  expression: {constant: {expression: application/json}}
              - to:
                  id: post-digest
                  uri: https://example.com/hooks/digest
                  parameters: {httpMethod: POST, httpClientConfigurer: "#noHttpRetries", responseTimeout: 15000}
