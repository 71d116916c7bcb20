package io.wiredesk.feed;

import static io.wiredesk.feed.Feeds.atom;
import static io.wiredesk.feed.Feeds.entry;
import static io.wiredesk.feed.Feeds.item;
import static io.wiredesk.feed.Feeds.json;
import static io.wiredesk.feed.Feeds.parse;
import static io.wiredesk.feed.Feeds.rss;
import static org.assertj.core.api.Assertions.assertThat;

import io.wiredesk.item.Feed;
import io.wiredesk.item.Item;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FormatsTest {
  private static final Instant NINE = Instant.parse("2026-08-15T09:00:00Z");

  @Test
  void rssGivesEveryFieldAndKeepsTheRestInRaw() {
    Feed feed =
        parse(
            """
        <rss version="2.0" xmlns:d="http://purl.org/dc/elements/1.1/"
             xmlns:c="http://purl.org/rss/1.0/modules/content/" xmlns:x="urn:x">
        <channel><title>News</title><link>https://site.example/</link>
          <description>All of it</description><ttl>30</ttl><image><title>Logo</title></image>
          <item>
            <x:title lang="de">Hafen</x:title><title>Harbour</title>
            <link>https://site.example/a</link><guid isPermaLink="false"> 7 </guid>
            <pubDate>Sat, 15 Aug 2026 09:00:00 GMT</pubDate><d:creator>Desk</d:creator>
            <description>Short</description><c:encoded><![CDATA[<p>A &amp; B</p>]]></c:encoded>
            <category>Ports</category><category domain="place">North</category>
            <enclosure url="https://site.example/a.mp3" type="audio/mpeg" length="24500"/>
            <x:tag>a</x:tag><x:tag>b</x:tag>
          </item>
        </channel></rss>
        """);

    Item item =
        new Item(
            "Harbour",
            "https://site.example/a",
            "Sat, 15 Aug 2026 09:00:00 GMT",
            NINE,
            "7",
            "Short",
            "<p>A &amp; B</p>",
            "Desk",
            List.of("Ports", "North"),
            new Item.Enclosure("https://site.example/a.mp3", "audio/mpeg", "24500"),
            Map.of(
                "x:title",
                Map.of("@lang", "de", "#text", "Hafen"),
                "guid",
                Map.of("@isPermaLink", "false"),
                "category",
                Map.of("@domain", "place", "#text", "North"),
                "x:tag",
                List.of("a", "b")));
    assertThat(feed)
        .isEqualTo(
            new Feed(
                "News",
                "https://site.example/",
                "All of it",
                Duration.ofMinutes(30),
                Map.of("@version", "2.0", "ttl", "30", "image", Map.of("title", "Logo")),
                List.of(item)));
  }

  @Test
  void whatAnItemLacksIsAbsent() {
    assertThat(item("<title> </title>"))
        .isEqualTo(
            new Item(
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                List.of(),
                null,
                Map.of("title", "")));
  }

  @Test
  void rdfItemsFollowTheChannelAndItsListOfThemIsNotRaw() {
    Feed feed =
        parse(
            """
        <rdf:RDF xmlns="http://purl.org/rss/1.0/"
                 xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
          <channel><title>News</title><items><rdf:Seq><rdf:li rdf:resource="a"/></rdf:Seq></items></channel>
          <item rdf:about="https://site.example/a"><dc:date>2026-08-15T09:00Z</dc:date>
            <dc:subject>Ports</dc:subject></item>
        </rdf:RDF>
        """);

    assertThat(feed.title()).isEqualTo("News");
    assertThat(feed.raw()).isEmpty();
    assertThat(feed.items().get(0))
        .extracting(Item::guid, Item::link, Item::published, Item::categories)
        .containsExactly(
            "https://site.example/a", "https://site.example/a", NINE, List.of("Ports"));
  }

  @Test
  void atomLinksAreChosenByRelationAndType() {
    Item entry =
        entry(
            """
        <link rel="self" href="/self"/><link type="application/pdf" href="/a.pdf"/>
        <link rel="alternate" type="text/html" href="/a"/><link rel="enclosure" href="/a.mp3"/>
        """);

    assertThat(entry.link()).isEqualTo("https://host.example/a");
    assertThat(entry.enclosure().url()).isEqualTo("https://host.example/a.mp3");
    assertThat(entry.raw().toString()).contains("/self", "/a.pdf");
  }

  @Test
  void atomTextIsReadByItsType() {
    assertThat(entry("<title>a &lt;b> c</title>").title()).isEqualTo("a <b> c");
    assertThat(entry("<title type='html'>a &lt;b>&amp;amp; c</title>").title()).isEqualTo("a & c");
    assertThat(entry("<summary>1 &lt; 2 &amp; 3</summary>").description())
        .isEqualTo("1 &lt; 2 &amp; 3");
    assertThat(entry("<content mode='base64' type='text/html'>PGI+YTwvYj4=</content>").content())
        .isEqualTo("<b>a</b>");
  }

  @Test
  void xhtmlLosesItsWrapperAndPrefixes() {
    Item entry =
        entry(
            """
        <content type="xhtml" xmlns:h="http://www.w3.org/1999/xhtml">
          <h:div><h:b title='"'>1 &lt; 2</h:b> <h:i>c</h:i><h:br/></h:div></content>
        """);

    assertThat(entry.content()).isEqualTo("<b title=\"&quot;\">1 &lt; 2</b> <i>c</i><br>");
  }

  @Test
  void atomIsKnownUnderAPrefixInVersion03AndAsALoneEntry() {
    assertThat(
            List.of(
                "<a:feed xmlns:a='http://www.w3.org/2005/Atom'><a:entry><a:published>2026-08-15T09:00:00Z</a:published></a:entry></a:feed>",
                "<feed xmlns='http://purl.org/atom/ns#'><entry><issued>2026-08-15T09:00:00Z</issued></entry></feed>",
                "<entry><updated>2026-08-15T09:00:00Z</updated></entry>"))
        .allSatisfy(
            body ->
                assertThat(parse(body).items()).extracting(Item::published).containsExactly(NINE));
  }

  @Test
  void anEntryWithoutAnAuthorHasThatOfItsFeed() {
    Feed feed =
        parse(
            atom(
                "<entry/><entry><author><name>Guest</name></author></entry><author><name>Desk</name></author>"));

    assertThat(feed.items()).extracting(Item::author).containsExactly("Desk", "Guest");
  }

  @Test
  void anAuthorIsTheNameBesideTheAddress() {
    assertThat(item("<author>desk@site.example (The Desk)</author>").author())
        .isEqualTo("The Desk");
    assertThat(item("<author>The Desk &lt;desk@site.example></author>").author())
        .isEqualTo("The Desk");
    assertThat(item("<author>desk@site.example</author>").author()).isEqualTo("desk@site.example");
  }

  @Test
  void anRssTitleLosesRealMarkupAndKeepsAMentionOfIt() {
    assertThat(item("<title><![CDATA[<em>AT&amp;T</em> wins]]></title>").title())
        .isEqualTo("AT&T wins");
    assertThat(item("<title>The &lt;dialog> tag&amp;#8217;s\n use</title>").title())
        .isEqualTo("The <dialog> tag’s use");
  }

  @Test
  void onlyAPermalinkStandsInForAMissingLink() {
    assertThat(item("<guid>https://site.example/a</guid>").link())
        .isEqualTo("https://site.example/a");
    assertThat(item("<guid isPermaLink='false'>https://site.example/a</guid>").link()).isNull();
    assertThat(item("<guid>1234</guid>").link()).isNull();
  }

  @Test
  void anUnreadableDateIsKeptAsWrittenUnlessAnotherCanBeRead() {
    assertThat(item("<pubDate>soon</pubDate>"))
        .extracting(Item::pubDate, Item::published)
        .containsExactly("soon", null);
    assertThat(item("<pubDate>soon</pubDate><dc:date>2026-08-15T09:00:00Z</dc:date>").published())
        .isEqualTo(NINE);
  }

  @Test
  void videosAndPodcastsFillInFromTheirOwnFields() {
    Item video =
        entry(
            "<media:group><media:description>A & B</media:description><media:content url='/v.mp4'/></media:group>");
    Item episode =
        item(
            "<itunes:summary>Talk</itunes:summary><itunes:author>Host</itunes:author><itunes:duration>9</itunes:duration>");

    assertThat(video.description()).isEqualTo("A &amp; B");
    assertThat(video.enclosure().url()).isEqualTo("https://host.example/v.mp4");
    assertThat(episode)
        .extracting(Item::description, Item::author, Item::raw)
        .containsExactly("Talk", "Host", Map.of("itunes:duration", "9"));
  }

  @Test
  void anItemInsideAnothersFieldIsNotAnItem() {
    assertThat(parse(rss("<item><related><item>b</item></related></item>")).items())
        .extracting(Item::raw)
        .containsExactly(Map.of("related", Map.of("item", "b")));
  }

  @Test
  void jsonFeedGivesEveryFieldAndKeepsTheRestInRaw() {
    Item item =
        parse(
                json(
                    """
        {"id": 7, "url": "/a", "title": "Harbour", "summary": "1 < 2", "content_html": "<p>A</p>",
         "date_modified": "2026-08-15T09:00:00Z", "authors": [{"name": "Desk"}], "tags": "Ports",
         "_rank": {"top": true}}
        """))
            .items()
            .get(0);

    assertThat(item)
        .isEqualTo(
            new Item(
                "Harbour",
                "https://host.example/a",
                "2026-08-15T09:00:00Z",
                NINE,
                "7",
                "1 &lt; 2",
                "<p>A</p>",
                "Desk",
                List.of("Ports"),
                null,
                Map.of("_rank", Map.of("top", true))));
  }

  @Test
  void jsonFeedOneHasASingleAuthorAndAttachments() {
    Item item =
        parse(
                """
        {"items": [{"attachments": [{"url": "a.mp3", "mime_type": "audio/mpeg", "size_in_bytes": 9}]}],
         "author": {"name": "Desk"}, "version": "https://jsonfeed.org/version/1"}
        """)
            .items()
            .get(0);

    assertThat(item.author()).isEqualTo("Desk");
    assertThat(item.enclosure())
        .isEqualTo(new Item.Enclosure("https://host.example/feeds/a.mp3", "audio/mpeg", "9"));
  }
}
