package io.wiredesk.feed;

import static io.wiredesk.feed.Feeds.atom;
import static io.wiredesk.feed.Feeds.entry;
import static io.wiredesk.feed.Feeds.item;
import static io.wiredesk.feed.Feeds.parse;
import static io.wiredesk.feed.Feeds.rss;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinksTest {
  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
      g, http://a/b/c/g
      /g, http://a/g
      //g, http://g
      ?y, http://a/b/c/d;p?y
      '#s', http://a/b/c/d;p?q#s
      '', http://a/b/c/d;p?q
      ., http://a/b/c/
      ../.., http://a/
      ../../../g, http://a/g
      /./g, http://a/g
      g.., http://a/b/c/g..
      g?y/../x, http://a/b/c/g?y/../x
      g h[1], http://a/b/c/g h[1]
      g:h, g:h
      """)
  void referencesResolveByRfc3986(String reference, String expected) {
    assertThat(entry("<link xml:base='http://a/b/c/d;p?q' href='" + reference + "'/>").link())
        .isEqualTo(expected);
  }

  @Test
  void relativeBasesNestUnderTheFeedsAddress() {
    String body = atom("<entry xml:base='../news/'><link xml:base='2026/' href='a'/></entry>");

    assertThat(parse(body).items().get(0).link()).isEqualTo("https://host.example/news/2026/a");
  }

  @Test
  void anAbsoluteChannelLinkIsTheBaseEvenWhenItComesLast() {
    String item = "<item><link>a</link></item>";

    assertThat(parse(rss(item + "<link>https://site.example</link>")).items().get(0).link())
        .isEqualTo("https://site.example/a");
    assertThat(parse(rss(item + "<link>/home/</link>")).items().get(0).link())
        .isEqualTo("https://host.example/feeds/a");
  }

  @Test
  void linksInAnItemsHtmlResolveAgainstItsPage() {
    String kept = "<a href=\"#note\">1</a> <code>&lt;a href=\"b\"&gt;</code>";
    String fields =
        "<link>https://site.example/2026/a</link><description><![CDATA[<img src='b.png'>"
            + kept
            + "]]></description>";

    assertThat(item(fields).description())
        .isEqualTo("<img src='https://site.example/2026/b.png'>" + kept);
  }

  @Test
  void aBaseCannotEndTheAttributeThatItIsCopiedInto() {
    assertThat(
            entry("<content type='html' xml:base='https://a/\"x/'>&lt;a href=\"b\"></content>")
                .content())
        .isEqualTo("<a href=\"https://a/%22x/b\">");
  }
}
