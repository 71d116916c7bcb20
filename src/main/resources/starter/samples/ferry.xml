<?xml version="1.0" encoding="UTF-8"?>
<rss version="2.0">
  <channel>
    <title>Skerrow Ferries news</title>
    <description>An invented feed, written as a sample for wiredesk.</description>
    <item>
      <title>Skerrow Ferries adds evening sailings for the Petrel electric ferry</title>
      <link>evening-sailings.html</link>
      <guid isPermaLink="false">evening-sailings</guid>
      <pubDate>Mon, 24 Aug 2026 10:00:00 GMT</pubDate>
      <description>Skerrow Ferries will add 4 evening sailings of the Petrel, its first electric ferry, between Port Ansel and Skerrow Island from 14 September, after it carried 18,400 passengers in its first week.</description>
    </item>
    <item>
      <title>Sponsored: ten picnic baskets for the crossing</title>
      <link>picnic.html</link>
      <guid isPermaLink="false">picnic</guid>
      <pubDate>Wed, 19 Aug 2026 08:00:00 GMT</pubDate>
      <description>A sponsored selection of baskets.</description>
    </item>
    <item>
      <title>Skerrow Ferries launches the Petrel, its first electric ferry</title>
      <link>electric-ferry.html</link>
      <guid isPermaLink="false">electric-ferry</guid>
      <pubDate>Mon, 17 Aug 2026 09:00:00 GMT</pubDate>
      <description>Skerrow Ferries has launched the Petrel, its first electric ferry, between Port Ansel and Skerrow Island. It carries 240 passengers and crosses in 38 minutes.</description>
    </item>
  </channel>
</rss>
