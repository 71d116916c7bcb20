# Copies items into a table in a database of your own, with camel-jdbc.
#
# Make the table:
#   create table feed_item (id text primary key, source text, title text, link text, published text, snippet text)
# Copy this file to routes/, set ITEMS_DATABASE to its JDBC URL (PostgreSQL or SQLite), and give a
# source    to: ["direct:items-to-table"]
- beans:
    - name: itemsDatabase
      type: org.springframework.jdbc.datasource.DriverManagerDataSource
      properties:
        url: "{{items.database}}"

- route:
    id: items-to-table
    description: Inserts a row an item. The key is the event's id, so a repeated delivery adds none.
    from:
      uri: direct:items-to-table
      steps:
        - setHeaders:
            id: item-columns
            description: Feed text is bound as parameters, and never becomes part of the statement.
            headers:
              - {name: id, expression: {simple: {expression: "${body[id]}"}}}
              - {name: source, expression: {simple: {expression: "${body[source]}"}}}
              - {name: title, expression: {simple: {expression: "${body[item][title]}"}}}
              - {name: link, expression: {simple: {expression: "${body[item][link]}"}}}
              - {name: published, expression: {simple: {expression: "${body[item][isoDate]}"}}}
              - {name: snippet, expression: {simple: {expression: "${body[item][contentSnippet]}"}}}
        - setBody:
            id: insert-statement
            expression:
              constant:
                expression: >-
                  insert into feed_item (id, source, title, link, published, snippet)
                  values (:?id, :?source, :?title, :?link, :?published, :?snippet)
                  on conflict do nothing
        - to: {id: insert-item, uri: "jdbc:itemsDatabase?useHeadersAsParameters=true"}
