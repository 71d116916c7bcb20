# The desk's first stage: is an item a new story, an update, a repeat, or a case for an editor?
# `wiredesk topics replay FILE` tries the rules of the choice "topic-decision" on a stream of items.
- route:
    id: desk
    description: Keeps one record of each item sent to the desk, and answers with its status.
    from:
      uri: direct:desk
      steps:
        - bean: {id: record-lead, ref: leads, method: "record(${body}, ${variable.itemId})"}
        - filter:
            id: edited-item
            description: Has the briefs that cite it flagged, or a skip decided again.
            expression: {simple: {expression: "${body[event]} == 'updated'"}}
            steps:
              - bean: {id: revise-lead, ref: leads, method: "revise(${body}, ${variable.itemId})"}
        - bean: {id: lead-status, ref: leads, method: "status(${variable.itemId})"}

- route:
    id: triage-leads
    description: Decides the topic of each lead, in order, before any page or model is called.
    from:
      uri: work:leads?concurrency=1&batch=1&retryDelay=5s&maxRetryDelay=1h&attempts=10
      steps:
        - to: {id: know-what-is-published, uri: direct:refresh-inventory}
        - setBody: {id: undecided, expression: {simple: {expression: "false", resultType: java.lang.Boolean}}}
        - loop:
            id: until-recorded
            description: Goes round again if another node or an editor changed a story meanwhile.
            doWhile: true
            expression: {simple: {expression: "${body} == false"}}
            steps:
              - split:
                  id: each-waiting-lead
                  description: Up to 100 leads share one commit.
                  stopOnException: true
                  expression: {method: {ref: triage, method: "gather(${exchange}, 100)"}}
                  steps:
                    - bean: {id: assess-lead, ref: triage, method: assess}
                    - choice:
                        id: topic-decision
                        description: The likeness is the chance, from 0 to 1, that the lead belongs to its closest story.
                        when:
                          - id: not-for-the-audience
                            expression: {simple: {expression: "${body.relevant} == false"}}
                            steps:
                              - bean: {id: skip-irrelevant, ref: triage, method: asSkip}
                          - id: undated-in-known-story
                            expression: {simple: {expression: "${body.dated} == false && ${body.likeness} >= 0.6"}}
                            steps:
                              - bean: {id: review-in-story, ref: triage, method: asReviewOfStory}
                          - id: undated
                            expression: {simple: {expression: "${body.dated} == false"}}
                            steps:
                              - bean: {id: review-undated, ref: triage, method: asReview}
                          - id: certain-repeat
                            expression: {simple: {expression: "${body.likeness} >= 0.895 && ${body.addsFacts} == false && ${body.newAngle} == false && ${body.published} == false"}}
                            steps:
                              - bean: {id: skip-repeat, ref: triage, method: asSkip}
                          - id: same-story
                            expression: {simple: {expression: "${body.likeness} >= 0.6"}}
                            steps:
                              - bean: {id: update-story, ref: triage, method: asUpdate}
                          - id: perhaps-same-story
                            expression: {simple: {expression: "${body.likeness} >= 0.33"}}
                            steps:
                              - bean: {id: review-doubtful, ref: triage, method: asReview}
                          - id: perhaps-published
                            expression: {simple: {expression: "${body.inventoryRead} == false"}}
                            steps:
                              - bean: {id: review-without-inventory, ref: triage, method: asReview}
                        otherwise:
                          steps:
                            - bean: {id: open-story, ref: triage, method: asNew}
              - bean: {id: commit-decisions, ref: triage, method: commit}
