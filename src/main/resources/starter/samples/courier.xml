<?xml version="1.0" encoding="UTF-8"?>
<rss version="2.0">
  <channel>
    <title>Coast Courier</title>
    <description>An invented feed, written as a sample for wiredesk.</description>
    <item>
      <title>Volunteers wanted to restore the Gannet Point lighthouse</title>
      <link>lighthouse.html</link>
      <guid isPermaLink="false">lighthouse</guid>
      <description>The trust that owns the lighthouse is looking for 25 volunteers to repaint the tower.</description>
    </item>
    <item>
      <title>Skerrow Ferries launches the Petrel, its first electric ferry</title>
      <link>courier-ferry.html</link>
      <guid isPermaLink="false">courier-ferry</guid>
      <pubDate>Mon, 17 Aug 2026 11:30:00 GMT</pubDate>
      <description>Skerrow Ferries has launched the Petrel, its first electric ferry, between Port Ansel and Skerrow Island. It carries 240 passengers and crosses in 38 minutes.</description>
    </item>
  </channel>
</rss>
