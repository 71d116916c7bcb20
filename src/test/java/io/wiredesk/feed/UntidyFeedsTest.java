package io.wiredesk.feed;

import static io.wiredesk.feed.Feeds.item;
import static io.wiredesk.feed.Feeds.json;
import static io.wiredesk.feed.Feeds.parse;
import static io.wiredesk.feed.Feeds.rss;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.wiredesk.item.Feed;
import io.wiredesk.item.Item;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class UntidyFeedsTest {
  private static final String CAFE =
      rss("<title>Café</title>\n<item><description>a\nb</description></item>");

  @Test
  void bareAmpersandsStayAndHtmlEntitiesAreRead() {
    Item item =
        item(
            "<title>Fish & chips &mdash; it&#146;s &odd; <3</title><link>https://a/?x=1&copy=2&amp;y</link>");

    assertThat(item.title()).isEqualTo("Fish & chips — it’s &odd; <3");
    assertThat(item.link()).isEqualTo("https://a/?x=1&copy=2&y");
  }

  @Test
  void aLongEscapedTextIsDecodedWhole() {
    assertThat(
            item("<description>"
                    + "&lt;p&gt;é &amp;amp; b&lt;/p&gt;".repeat(9000)
                    + "</description>")
                .description())
        .isEqualTo("<p>é &amp; b</p>".repeat(9000));
  }

  @Test
  void controlCharactersAreDropped() {
    assertThat(item("<guid>a\0b\u0008c&#1;&#0;d\u007f</guid>").guid()).isEqualTo("abcd");
    assertThat(parse(json("{\"id\": \"a\\u0000b\"}")).items().get(0).guid()).isEqualTo("ab");
  }

  @Test
  void internalEntitiesAreExpanded() {
    String doctype = "<!DOCTYPE rss [<!ENTITY a 'Port'> <!ENTITY b \"&a; <Ives>\">]>";

    assertThat(parse(doctype + rss("<title>&b;</title>")).title()).isEqualTo("Port <Ives>");
  }

  @Test
  void whatSurroundsTheRootElementChangesNothing() {
    String declaration = "<?xml version='1.0'?>";
    assertThat(
            List.of(
                "\ufeff" + declaration + CAFE,
                "\n \n" + declaration + CAFE,
                CAFE.replace("\n", "\r\n"),
                "<!-- <html> " + "x".repeat(5000) + " -->" + CAFE,
                "<br /><b>Warning</b>: old function<br />" + declaration + CAFE,
                CAFE + "<script>count()</script> cached",
                CAFE.replace("</rss>", "</rss"),
                CAFE.replace("</rss>", "")))
        .allSatisfy(body -> assertThat(parse(body)).isEqualTo(parse(CAFE)));
  }

  @Test
  void theCharsetIsTheDocumentsOwnOrElseTheHeaders() {
    String latin = "\n<?xml version='1.0' encoding='ISO-8859-1'?>" + CAFE;
    String wide = "\ufeff<?xml version='1.0' encoding='UTF-16'?>" + CAFE;

    assertThat(
            List.of(
                parse(latin.getBytes(ISO_8859_1), "text/xml", FeedType.AUTO),
                parse(CAFE.getBytes(UTF_8), "text/xml", FeedType.AUTO),
                parse(
                    CAFE.getBytes(ISO_8859_1), "text/html; Charset=\"iso-8859-1\"", FeedType.AUTO),
                parse(
                    latin.getBytes(ISO_8859_1),
                    "application/rss+xml; charset=utf-8",
                    FeedType.AUTO),
                parse(("\ufeff" + CAFE).getBytes(UTF_8), "text/xml; charset=utf-8", FeedType.AUTO),
                parse(wide.getBytes(UTF_16LE), "text/xml; charset=utf-16", FeedType.AUTO)))
        .extracting(Feed::title)
        .containsOnly("Café");
  }

  @Test
  void aWholeNumberWrittenWithAPointIsTheSameId() {
    assertThat(parse(Feeds.json("{\"id\": 12.0}, {\"id\": 1.5}")).items())
        .extracting(Item::guid)
        .containsExactly("12", "1.5");
  }

  @Test
  void anUnclosedElementSwallowsNoItem() {
    String body =
        rss(
            "<atom:link href='a'><item><title>1</title><item><title>2</title></item><item><title>3</title></item>");

    assertThat(parse(body).items()).extracting(Item::title).containsExactly("1", "2", "3");
  }

  @Test
  void unescapedHtmlIsKeptAsHtml() {
    String lines = "<b>a</b> &amp; b<br>".repeat(600);

    assertThat(item("<description>" + lines + "</description>").description()).isEqualTo(lines);
  }

  @Property(seed = "3", tries = 200)
  void aStrayEndTagChangesNothingThoughItTakesTheLenientReader(@ForAll("fields") String fields) {
    String items = "<item>" + fields + "</item>";

    assertThat(parse(rss("</stray>" + items))).isEqualTo(parse(rss(items)));
  }

  @Provide
  Arbitrary<String> fields() {
    Arbitrary<String> content =
        Arbitraries.of(
                "word",
                " ",
                "\r\n",
                "é😀",
                "&",
                "&amp;",
                "&lt;i>",
                "&nbsp;",
                "&#x41;",
                "<!-- c -->",
                "<?p i?>",
                "<![CDATA[<p>&amp;\r\n</p>]]>",
                "<b c='1\r\n&amp;\t2'>d</b>",
                "<br/>",
                "<script>e</script>")
            .list()
            .ofMaxSize(6)
            .map(pieces -> String.join("", pieces));
    return Arbitraries.of("title", "link", "description", "category", "author", "Other")
        .flatMap(name -> content.map(text -> "<" + name + ">" + text + "</" + name + ">"))
        .list()
        .ofMaxSize(5)
        .map(all -> String.join("\n", all));
  }
}
