<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE rss [<!ENTITY town "Port &amp; Ives">]>
<rss version="2.0" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:content="http://purl.org/rss/1.0/modules/content/" xmlns:media="http://search.yahoo.com/mrss/">
<channel><title>&town; News</title><link>https://site.example/</link><ttl>60</ttl>
<item><title>Harbour &#x26; quay &eacute;</title><link>/a?x=1&copy=2</link><guid isPermaLink="false">1</guid>
<pubDate>Sat, 15 Aug 2026 09:00:00 GMT</pubDate><author>desk@site.example (Desk)</author><category domain="d">Ports</category>
<description>Open <b>now</b></description><content:encoded><![CDATA[<p><img src="../a.png">Hi &amp; bye</p>]]></content:encoded>
<enclosure url="a.mp3" type="audio/mpeg" length="1"/><media:group><media:content url="v.mp4"/><media:description>Film</media:description></media:group></item>
</channel></rss>
