# A trigger of your own: it runs once for each new item of a source that sends to direct:announce.
- route:
    id: announce
    from:
      uri: direct:announce
      steps:
        - log:
            logName: announce
            message: "Trigger fired for ${body[source]}: ${body[item][title]}"
