# Publishes the items that pass your sources' filters as one RSS feed, with camel-rss.
#
# Copy this file to routes/, set PICKS_FOLDER to a folder that your web server serves and PICKS_LINK
# to your site's address, and give sources their filters and    to: ["direct:republish"]
- route:
    id: republish
    description: Adds an item to the latest 50, and replaces picks.xml in one move.
    from:
      uri: direct:republish
      steps:
        - throttle:
            id: one-writer-of-picks
            description: Or an older list could overwrite a newer one.
            mode: ConcurrentRequests
            expression: {constant: {expression: "1"}}
        - to:
            id: make-picks-table
            uri: >-
              sql:create table if not exists pick
              (item bigint primary key, guid text, title text, link text, summary text, published text)?noop=true
        - to:
            id: keep-pick
            uri: >-
              sql:insert into pick (item, guid, title, link, summary, published)
              values (:#${variable.itemId}, :#id, :#${body[title]}, :#${body[link]}, :#${body[item][contentSnippet]}, :#${body[item][isoDate]})
              on conflict (item) do update set title = excluded.title, summary = excluded.summary
        - to:
            id: drop-old-picks
            uri: sql:delete from pick where item not in (select item from pick order by item desc limit 50)
        - to: {id: latest-picks, uri: "sql:select * from pick order by item desc"}
        - bean:
            id: picks-as-feed
            ref: outboundFeeds
            method: "of(*, 'Our picks', '{{picks.link}}')"
        - marshal: {id: picks-as-rss, rss: {}}
        - removeHeaders: {id: no-headers-for-picks, pattern: "*"}
        - to:
            id: write-picks
            uri: "file:{{picks.folder}}?fileName=picks.xml&tempPrefix=.&eagerDeleteTargetFile=false"
