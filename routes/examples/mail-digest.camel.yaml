# Mails one digest a day of the items that arrived since the last one. A day with none sends nothing.
#
# Copy this file to routes/, give sources    to: ["direct:digest"]    and put this in wiredesk.yaml:
#   digest: {server: "smtps://mail.example.com?username=me&password=RAW(${MAIL_PASSWORD})", from: ..., to: ...}
# Items wait in a table, so a restart or a mail server that is down loses none.
- route:
    id: collect-for-digest
    description: Keeps an item for the next digest. A repeated delivery adds nothing.
    from:
      uri: direct:digest
      steps:
        - to: {id: digest-table-for-item, uri: "direct:digest-table"}
        - to:
            id: keep-for-digest
            uri: >-
              sql:insert into digest_item (id, source, queued, title, link)
              values (:#id, :#source, :#timestamp, coalesce(:#${body[title]}, '(no title)'), coalesce(:#${body[link]}, ''))
              on conflict do nothing

- route:
    id: daily-digest
    description: At seven each morning, in the server's time zone. With several nodes, run it on one.
    from:
      uri: quartz:daily-digest
      parameters:
        cron: "{{digest.cron:0 0 7 * * ?}}"
      steps:
        - to: {id: time-for-digest, uri: "direct:send-digest"}

- route:
    id: send-digest
    description: Mails the waiting items as plain text, and only then forgets them.
    from:
      uri: direct:send-digest
      steps:
        - to: {id: digest-table-for-mail, uri: "direct:digest-table"}
        - to: {id: close-digest, uri: "sql:update digest_item set closed = 1"}
        - filter:
            id: digest-has-items
            expression: {simple: {expression: "${header.CamelSqlUpdateCount} > 0"}}
            steps:
              - setBody:
                  id: digest-line-break
                  expression: {constant: {expression: "\n", trim: false}}
              - to:
                  id: write-digest
                  uri: >-
                    sql:select string_agg(source || ': ' || title || :#${body} || link, :#${body} || :#${body} order by source, queued, id)
                    from digest_item where closed = 1?outputType=SelectOne
              - removeHeaders: {id: no-headers-for-mail, pattern: "*"}
              - to:
                  id: mail-digest
                  uri: "{{digest.server}}"
                  parameters:
                    from: "{{digest.from}}"
                    to: "{{digest.to}}"
                    subject: Your feeds today
                    contentType: text/plain;charset=UTF-8
              - to: {id: forget-digest, uri: "sql:delete from digest_item where closed = 1"}

- route:
    id: digest-table
    description: Makes the table, in wiredesk's database.
    from:
      uri: direct:digest-table
      steps:
        - to:
            id: make-digest-table
            uri: >-
              sql:create table if not exists digest_item
              (id text primary key, source text, queued text, title text, link text, closed integer)?noop=true
