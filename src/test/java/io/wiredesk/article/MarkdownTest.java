package io.wiredesk.article;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MarkdownTest {
  private static String markdown(String html) {
    return Markdown.of(html, "https://news.example/a/b");
  }

  @Test
  void headingsParagraphsAndEmphasisAreKept() {
    assertThat(
            markdown(
                "<h2>Fares</h2><p>A <b>low </b>and <em>fair</em> one.<br>Use <code>a*b</code>"))
        .isEqualTo("## Fares\n\nA **low** and *fair* one.  \nUse `a*b`");
  }

  @Test
  void listsKeepTheirNumbersAndNesting() {
    assertThat(markdown("<ol start=9><li>a<ul><li>b<li>c</ul><li><p>d<p>e</ol><p>f"))
        .isEqualTo("9. a\n   - b\n   - c\n10. d\n\n    e\n\nf");
  }

  @Test
  void aListPlacedDirectlyInAListIsNestedInTheItemBeforeIt() {
    assertThat(markdown("<ul><li>a</li><ul><li>b</li></ul><li>c</li></ul>"))
        .isEqualTo("- a\n  - b\n- c");
  }

  @Test
  void quotesHoldOtherBlocks() {
    assertThat(markdown("<blockquote><p>a<ul><li>b</ul><blockquote>c</blockquote></blockquote>"))
        .isEqualTo("> a\n>\n> - b\n>\n> > c");
  }

  @Test
  void codeKeepsItsLinesAndLanguageAndCannotCloseItsFence() {
    assertThat(markdown("<pre><code class=language-sh>a &lt;b&gt;\n\n  ```\n</code></pre>"))
        .isEqualTo("````sh\na <b>\n\n  ```\n````");
  }

  @Test
  void tablesKeepTheirColumns() {
    assertThat(
            markdown(
                "<table><thead><tr><th colspan=2>Quay<th>Use<tbody><tr><td><td>a|b<td><p>c<p>d"
                    + "<tr><td><a href=/e>e</a><td><code>f|g</code><td></table>"))
        .isEqualTo(
            """
            | Quay |  | Use |
            | --- | --- | --- |
            |  | a\\|b | c d |
            | [e](https://news.example/e) | `f\\|g` |  |""");
  }

  @Test
  void aCellThatSpansRowsKeepsTheColumnsBesideItInPlace() {
    assertThat(markdown("<table><tr><th>a<th>b<tr><td rowspan=2>c<td>d<tr><td>e</table>"))
        .endsWith("| c | d |\n|  | e |");
  }

  @Test
  void aTableThatOnlyLaysOutIsItsParagraphs() {
    assertThat(markdown("<table><tr><td><p>a<p>b</table>")).isEqualTo("a\n\nb");
  }

  @Test
  void linksAndImagesAreAbsoluteAndTrackingPixelsAreDropped() {
    assertThat(markdown("<a href='c (1)'>d</a> <img src=/e.png alt='[f]'><img src=/t width=1>"))
        .isEqualTo(
            "[d](https://news.example/a/c%20%281%29) ![\\[f\\]](https://news.example/e.png)");
  }

  @Test
  void codeInALinkCannotMakeALinkDefinition() {
    assertThat(markdown("<a href=/c><code>]:</code></a>"))
        .isEqualTo("[\\]:](https://news.example/c)");
  }

  @Test
  void withoutABaseARelativeLinkIsItsWords() {
    assertThat(Markdown.of("<a href=/c>d</a>", null)).isEqualTo("d");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"javascript:go()", " JaVa&#9;Script:go()", "data:text/html,x", "file:///notes"})
  void aLinkThatIsNotToTheWebIsItsWords(String href) {
    assertThat(markdown("<a href='%s'>d</a><img src='%s'>".formatted(href, href))).isEqualTo("d");
  }

  @Test
  void deepNestingAndLongAddressesCostNoMoreThanTheirSize() {
    String deep = "<blockquote>a".repeat(50_000);
    String linked = "<a href=/" + "x".repeat(100_000) + ">" + "<p>a</p>".repeat(10_000);

    assertThat(markdown(deep).length()).isLessThan(4 * deep.length());
    assertThat(markdown(linked).length()).isLessThan(10 * linked.length());
  }

  @Property(seed = "2", tries = 2000)
  void aRendererShowsTheSameTextAndNoElementThatThePageLacked(
      @ForAll("pieces") List<String> pieces) {
    String html = String.join("", pieces);
    String markdown = markdown(html);
    Element shown =
        Jsoup.parse(HtmlRenderer.builder().build().render(Parser.builder().build().parse(markdown)))
            .body();

    assertThat(shown.text().replaceAll("\\s", ""))
        .as(markdown)
        .isEqualTo(Jsoup.parseBodyFragment(html).text().replaceAll("\\s", ""));
    assertThat(shown.select("img, hr, script, h1, a:not([href^=https://news.example])")).isEmpty();
  }

  @Provide
  Arbitrary<List<String>> pieces() {
    String pieces =
        """
        a,é,1,2., , ,*,**,_,`,```,~,#,-,+,=,!,[,],(,),\\,|,.,:,;,",&amp;,amp;,&lt;,&gt;,&lt;script&gt;,\
        [a](javascript:b),<b>,</b>,<i>,</i>,<code>,</code>,<a href=/x>,</a>,<br>,<p>,<h2>,</h2>,\
        <ul><li>,<ol><li>,<li>,</ul>,<blockquote>,</blockquote>,<pre>,</pre>""";
    return Arbitraries.of(pieces.split(",", -1)).list().ofMaxSize(14);
  }
}
