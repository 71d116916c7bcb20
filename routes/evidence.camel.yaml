# A story falls due when it gains an item, one of its items is edited, or an editor asks for another
# version. A failed request to the model is retried from here too, with these delays and attempts.
- route:
    id: gather-evidence
    description: Reads the pages behind a story's items, keeps their quotes, and hands them to the brief.
    from:
      uri: work:stories
      parameters: {concurrency: 4, batch: 4, retryDelay: 1m, maxRetryDelay: 6h, attempts: 10}
      steps:
        - setVariable:
            id: load-story
            name: story
            expression: {method: {ref: stories, method: load}}
        - split:
            id: each-edited-item
            stopOnException: true
            expression: {method: {ref: readings, method: "edited(${variable.story})"}}
            steps:
              - bean: {id: flag-citing-briefs, ref: briefStore, method: "flagEdit(${variable.story}, ${body})"}
        - split:
            id: each-unread-item
            stopOnException: true
            expression: {method: {ref: readings, method: "due(${variable.story})"}}
            steps:
              - enrich:
                  id: add-linked-page
                  expression: {constant: {expression: "direct:read-linked-page"}}
              - choice:
                  id: cites-an-announcement
                  when:
                    - id: second-hand
                      expression: {simple: {expression: "${body.citesAnAnnouncement}"}}
                      steps:
                        - enrich:
                            id: add-announcement
                            expression: {constant: {expression: "direct:read-announcement"}}
              - bean: {id: keep-quotes, ref: readings, method: keep}
        - bean: {id: collect-evidence, ref: readings, method: "dossier(${variable.story})"}
        - to: {id: to-brief, uri: "direct:write-brief"}
        - choice:
            id: come-back-later
            when:
              - id: decided-meanwhile
                description: An editor changed the brief while it was being written, so start again.
                expression: {simple: {expression: "${variable.stored} == false"}}
                steps:
                  - bean: {id: revisit-now, ref: revisits, method: "afterMinutes(${variable.job}, 0)"}
              - id: page-was-down
                expression: {method: {ref: readings, method: "awaitsAPage(${variable.story})"}}
                steps:
                  - bean: {id: revisit-soon, ref: revisits, method: "afterMinutes(${variable.job}, 20)"}
              - id: budget-was-spent
                expression: {simple: {expression: "${variable.paused} == true"}}
                steps:
                  - bean: {id: revisit-tomorrow, ref: revisits, method: "tomorrow(${variable.job})"}

- route:
    id: read-linked-page
    description: Quotes the page that an item links to. A wall, an excerpt or a ban in robots.txt is noted as a gap.
    from:
      uri: direct:read-linked-page
      steps:
        - bean: {id: quote-linked-page, ref: pageReader, method: readLinked}

- route:
    id: read-announcement
    description: Quotes the primary announcement that a report links to.
    from:
      uri: direct:read-announcement
      steps:
        - bean: {id: quote-announcement, ref: pageReader, method: readAnnouncement}
