package io.wiredesk.feed;

import static io.wiredesk.feed.Feeds.atom;
import static io.wiredesk.feed.Feeds.json;
import static io.wiredesk.feed.Feeds.parse;
import static io.wiredesk.feed.Feeds.rss;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.wiredesk.base.InputException;
import io.wiredesk.base.Limits;
import io.wiredesk.testing.Site;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefusalsTest {
  private static final Limits SMALL = new Limits(1000, 1000, 2, 5, 1, 1000);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      ' '                                           | the body is empty
      Too many requests                             | starts "Too many requests"
      ```json {"content_html": "<p>a</p>"}          | neither XML nor JSON
      <opml/>                                       | the root element is <opml>
      <rdf:RDF></rdf:RDF>                           | no channel and no items
      {"error": "quota"}                            | no JSON Feed version
      [1]                                           | no JSON Feed version
      {"version": "1", "items": [}                  | not valid JSON at line 1
      <?xml version="1.0" encoding="Nope"?><rss/>   | unknown charset NOPE
      <html><title>Just a moment</title>            | HTML page ("Just a moment"), which announces no feed
      """)
  void whatIsNoFeedIsNamed(String body, String cause) {
    assertRefused(body, Limits.DEFAULT, cause);
  }

  @Test
  void aPageNamesTheFeedsThatItAnnounces() {
    assertRefused(
        "<!DOCTYPE html><link rel=alternate type=application/rss+xml href=/rss>",
        Limits.DEFAULT,
        "announces these feeds: https://host.example/rss");
  }

  @Test
  void aTypeThatTheBodyContradictsIsNamed() {
    assertThatThrownBy(() -> parse(json("").getBytes(UTF_8), null, FeedType.XML))
        .hasMessageContaining("the body is JSON");
    assertThatThrownBy(() -> parse(rss("").getBytes(UTF_8), null, FeedType.JSON))
        .hasMessageContaining("the body is XML");
  }

  @Test
  void aBodyThatIsCutAnywhereBeforeItsEndIsRefused() {
    String rss =
        rss("<item><link>https://a/b</link><x y='z'/><d><![CDATA[e]]><!-- f --></d></item>");
    String atom = atom("<entry><link href='https://a/b'/></entry>");
    String json = json("{\"id\": 12, \"url\": \"https://a/\\u0062\"}");

    for (String body :
        List.of(rss.replace("></rss>", ""), atom.substring(0, atom.length() - 1), json)) {
      for (int length = 5; length < body.length(); length++) {
        assertRefused(body.substring(0, length), Limits.DEFAULT, "cut off");
      }
    }
  }

  @Test
  void entitiesThatMultiplyOrReferToThemselvesAreRefused() {
    StringBuilder entities = new StringBuilder("<!DOCTYPE rss [<!ENTITY e0 ''><!ENTITY me '&me;'>");
    for (int i = 1; i <= 10; i++) {
      entities.append("<!ENTITY e%d '%s'>".formatted(i, ("&e" + (i - 1) + ";").repeat(10)));
    }

    assertRefused(
        entities + "]>" + rss("<title>&e10;</title>"), Limits.DEFAULT, "entity expansion");
    assertRefused(entities + "]>" + rss("<title a='&me;'/>"), Limits.DEFAULT, "entity expansion");
  }

  @Test
  void externalEntitiesAreNeverLoaded() {
    try (Site site = new Site()) {
      String url = site.serve("/entity", "secret");
      String doctype =
          "<!DOCTYPE rss SYSTEM 'URL' [<!ENTITY e SYSTEM 'URL'><!ENTITY % p SYSTEM 'URL'>%p;]>";

      assertThat(parse(doctype.replace("URL", url) + rss("<title>&e;</title>")).title())
          .isEqualTo("&e;");
      assertThat(site.requests()).isEmpty();
    }
  }

  @Test
  void eachLimitAdmitsItsValueAndRefusesOneMoreByName() {
    for (String start : List.of("", "</stray>")) {
      assertThat(parse(rss(start + "<item/><item><a><b/></a></item>"), SMALL).items()).hasSize(2);
      assertRefused(rss(start + "<item/>".repeat(3)), SMALL, "2 items (wiredesk.limits.items)");
      assertRefused(rss(start + "<item><a><b><c/></b></a></item>"), SMALL, "nesting limit of 5");
    }
    assertThat(parse(json("{}, {\"a\": [[1]]}"), SMALL).items()).hasSize(2);
    assertRefused(json("{}, {}, {}"), SMALL, "wiredesk.limits.items");
    assertRefused(json("{\"a\": [[[1]]]}"), SMALL, "wiredesk.limits.nesting");
    assertRefused(rss(" ".repeat(1000)), SMALL, "1000 bytes (wiredesk.limits.feed-size)");
  }

  @Test
  void markupThatWouldFillTheMemoryIsRefused() {
    assertRefused("<rss></stray>" + "<a>".repeat(100_000), Limits.DEFAULT, "nesting limit of 512");
    assertRefused(
        rss(("<item/>" + "<a b='c'/>".repeat(100)).repeat(1001)),
        Limits.DEFAULT,
        "200000 elements");
    assertRefused(rss("<!>".repeat(2_200_000)), Limits.DEFAULT, "200000 elements");
    assertRefused(json("1,".repeat(200_001)), Limits.DEFAULT, "200000 elements");
  }

  private static void assertRefused(String body, Limits limits, String cause) {
    assertThatThrownBy(() -> parse(body, limits), "%.200s", body)
        .as("%.200s", body)
        .isInstanceOf(InputException.class)
        .hasMessageContaining(cause);
  }
}
