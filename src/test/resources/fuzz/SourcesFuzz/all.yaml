defaults: {every: "*/5 7 1 * MON", zone: Europe/Madrid, timeout: 1m30s}
sources:
  - &first
    url: "https://me:pw@a.example/feed?key={{env:KEY}}"
    keywords: [envío, release]
    regex: '(?i)v[\d]{1,3}(a|b)+'
    since: 2026-10-01T09:00:00Z
    to: [desk, crm, "direct:a"]
  - {<<: *first, id: b, every: 5m, auth: "Bearer {{env:KEY}}", keep: "div.a > p:nth-child(2)", limit: 5}
  - file:feeds/a%20b.xml
destinations:
  crm: {uri: "https://crm.example/{{a.b:hook}}", secret: [whsec_AQID], headers: {X-Key: "{{env:KEY}}"}}
alerts: {to: crm}
toolkit: {feeds: [./a.xml], allow: any, chars: 2000, block: list_feeds}
