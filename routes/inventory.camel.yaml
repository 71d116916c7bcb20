# The site's own articles, from the places in the setting wiredesk.desk.inventory.
- route:
    id: keep-inventory-fresh
    description: Looks between leads too, since a feed shows only its latest articles.
    from:
      uri: timer:inventory?delay=15m&period=15m
      steps:
        - to: {id: refresh-on-time, uri: direct:refresh-inventory}

- route:
    id: refresh-inventory
    description: Reads each place that is older than ten minutes. One that fails keeps its articles.
    from:
      uri: direct:refresh-inventory
      steps:
        - split:
            id: each-stale-place
            expression: {method: {ref: inventory, method: "olderThan(10)"}}
            steps:
              - bean: {id: read-place, ref: inventory, method: refresh}
              - filter:
                  id: place-failed
                  expression: {simple: {expression: "${body.error} != null"}}
                  steps:
                    - bean: {id: alert-place-failed, ref: inventory, method: alert}
