# yaml-language-server: $schema=sources.schema.json
# Two invented feeds. Replace them with yours: a url is all that a source needs.
sources:
  - id: ferry-company
    url: file:samples/ferry.xml
    primary: true # it speaks for itself
    exclude: [sponsored]
    to: [desk, "direct:announce"] # or a webhook: "https://example.com/hooks/feed"
  - id: coast-courier
    url: file:samples/courier.xml
