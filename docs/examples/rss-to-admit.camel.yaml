# Lets an existing rss: route enter admit, as this entry of routes/sources.yaml:
#   - {id: legacy, url: "https://example.com/feed.xml", every: manual}
- route:
    id: legacy-rss
    description: The source's filters, memory and destinations apply to what camel-rss fetched.
    from:
      uri: rss:https://example.com/feed.xml
      parameters:
        splitEntries: false # admit takes a whole feed, and knows which items are new
        delay: 60000
      steps:
        - convertBodyTo: {id: from-rome, type: io.wiredesk.item.Feed}
        - bean: {id: as-source, ref: intakes, method: "ofFeed(*, 'legacy')"}
        - to: {id: admit-legacy, uri: direct:admit}
