# Runs only when wiredesk.retention is set, on one node at a time.
- route:
    id: retention
    description: Drops the bodies of old items. Keys, evidence and undelivered work stay.
    from:
      uri: work:retention
      steps:
        - bean:
            id: drop-old-bodies
            description: Then looks again in an hour.
            ref: retention
            method: "dropOldBodies(*, '1h')"
