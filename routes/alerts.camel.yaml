# Alerts: a source or destination that fails or recovers, held items, dead deliveries, failed
# briefs, a spent budget. To change what happens to them, edit direct:alerts.
- route:
    id: take-alerts
    description: Hands each stored alert to direct:alerts, and again later if that fails.
    from:
      uri: work:alerts
      parameters:
        attempts: 10
      steps:
        - bean: {id: read-alert, ref: announcer, method: payload}
        - to: {id: announce-alert, uri: "direct:alerts"}

- route:
    id: alerts
    description: Logs an alert and queues it for alerts.to. The body is a map of id, event, timestamp, kind, subject, message and owner.
    from:
      uri: direct:alerts
      steps:
        - log:
            id: log-alert
            logName: io.wiredesk.alerts
            loggingLevel: WARN
            message: "${body[kind]}: ${body[message]}"
        - bean: {id: forward-alert, ref: announcer, method: forward}
