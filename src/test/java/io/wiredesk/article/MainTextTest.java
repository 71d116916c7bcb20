package io.wiredesk.article;

import static io.wiredesk.article.Samples.FIRST;
import static io.wiredesk.article.Samples.SECOND;
import static io.wiredesk.article.Samples.STORY;
import static io.wiredesk.article.Samples.TEXT;
import static io.wiredesk.article.Samples.article;
import static io.wiredesk.article.Samples.page;
import static io.wiredesk.article.Samples.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.wiredesk.base.UsageException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MainTextTest {
  private static final String OTHER =
      "Something else entirely is said here, at such length that it might pass for an article.";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<nav><a href=/>Home</a> <a href=/sport>Sport</a></nav>",
        "<div class=ad-slot>" + OTHER + "</div>",
        "<div id=cookieBanner><p>We use cookies to improve this site.<button>Accept all</div>",
        "<section class=comments><p>" + OTHER + "<p>" + OTHER + "<p>" + OTHER + "</section>",
        "<aside><p>" + OTHER + "</aside>",
        "<p style='display: none'>" + OTHER,
        "<p>Advertisement",
        "<p>Read more: <a href=/other>Another story that is worth the time</a>",
        "<script>document.write('" + OTHER + "')</script>"
      })
  void furnitureIsLeftOutWithinTheArticleAndAroundIt(String furniture) {
    String within = article("<p>" + FIRST + "</p>" + furniture + "<p>" + SECOND);
    String around = page("<div>" + furniture + "</div><div>" + STORY + "</div>" + furniture);

    assertThat(read(within).text()).isEqualTo(TEXT);
    assertThat(read(around).text()).isEqualTo(TEXT);
  }

  @Test
  void cardsThatLeadToOtherStoriesAreLeftOut() {
    String card = "<div><h3><a href=/other>Another story</a></h3><p>" + OTHER + "</div>";

    assertThat(read(page("<div>" + STORY + "</div><div>" + card.repeat(5))).text()).isEqualTo(TEXT);
  }

  @Test
  void aWrapperNamedLikeFurnitureDoesNotHideTheArticle() {
    assertThat(read(page("<div class=sidebar-layout><form>" + STORY)).text()).isEqualTo(TEXT);
  }

  @Test
  void aTextSplitIntoPartsIsKeptWhole() {
    String parts = "<div class=article-body>%s</div><hr><div class=article-body><p>%s</div>";

    assertThat(read(article(parts.formatted(STORY, OTHER))).text()).isEqualTo(TEXT + "\n" + OTHER);
  }

  @Test
  void theRepliesOfAThreadAreItsText() {
    String thread =
        "<div itemscope itemtype=https://schema.org/DiscussionForumPosting><div><p>%s</div>%s</div>"
            .formatted(OTHER, ("<div class=comment>" + STORY + "</div>").repeat(2));

    assertThat(read(page(thread)).text()).startsWith(OTHER).endsWith(SECOND);
  }

  @Test
  void theWordsAreThePagesOwn() {
    String typed = "“Fer&shy;ries” cost&nbsp;€5 &amp; <b>run</b>, <i>to</i>day\n   at 9*2_a.";

    assertThat(read(article(STORY + "<p>" + typed)).text())
        .endsWith("\n“Ferries” cost €5 & run, today at 9*2_a.");
  }

  @Test
  void blocksKnowTheirKind() {
    String blocks =
        """
        <h2>Fares</h2><ul><li>Adults</ul><blockquote><p>At last.</blockquote><pre>a\n  b</pre>
        <table><caption>Berths</caption><tr><th>North<th>12</table>""";

    assertThat(read(article("<p>" + FIRST + blocks)).blocks())
        .containsExactly(
            new Block(Block.Kind.PARAGRAPH, FIRST),
            new Block(Block.Kind.HEADING, "Fares"),
            new Block(Block.Kind.LIST_ITEM, "Adults"),
            new Block(Block.Kind.QUOTE, "At last."),
            new Block(Block.Kind.CODE, "a\n  b"),
            new Block(Block.Kind.CAPTION, "Berths"),
            new Block(Block.Kind.TABLE, "North\t12"));
  }

  @Test
  void linksAreThoseOfTheMainTextMadeAbsolute() {
    String links =
        """
        <p>The <a href=../report>engineers' report</a> gives the cost, in these two documents:
        <ul><li><a href=/costs>Costs</a><li><a href=/plan>Plan</a></ul>
        <p>Source: <a href=https://port.example/notice>the notice of the port authority</a></p>
        <footer><a href=/about>About</a></footer>""";

    assertThat(read(article(STORY + links)).links())
        .extracting(Link::url, Link::text)
        .containsExactly(
            tuple("https://news.example/report", "engineers' report"),
            tuple("https://news.example/costs", "Costs"),
            tuple("https://news.example/plan", "Plan"),
            tuple("https://port.example/notice", "the notice of the port authority"));
  }

  @Test
  void aHeadingThatLinksToItselfIsAPlainHeading() {
    String heading = "<h2 id=a><a href=#a>Fares</a><a href=#a>#</a></h2>";

    assertThat(read(article(heading + STORY)).markdown()).startsWith("## Fares\n\n");
  }

  @Test
  void selectorsKeepAndRemoveWhatTheRulesWouldNot() {
    String html =
        article(STORY + "<aside id=a><p>Kept.<p class=x>Removed.<p><a href=/b>B</a></aside>");

    assertThat(read(html, List.of("#a", "#a p"), List.of(".x")).markdown())
        .isEqualTo("Kept.\n\n[B](https://news.example/b)");
  }

  @Test
  void aKeepSelectorThatMatchesNothingLeavesItToTheRules() {
    assertThat(read(article(STORY), List.of(".gone"), List.of()).text()).isEqualTo(TEXT);
  }

  @Test
  void aBadSelectorIsNamed() {
    assertThatThrownBy(() -> Extractor.checkSelector("p:nope"))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("'p:nope' is not a CSS selector");
  }

  @Test
  void aHoverCardIsLeftOutAndItsWordStays() {
    String card =
        "<span class=rollover-people><a class=rollover-people-link href=/mayor>The mayor</a>"
            + "<span class=rollover-people-block><a href=/other>Mayor opens school</a></span></span>";
    String tip = "<span class=tooltip>quay<span class=tooltiptext>A landing place</span></span>";

    assertThat(
            read(article(STORY + "<p>" + card + " walked along the " + tip + " at noon.")).text())
        .isEqualTo(TEXT + "\nThe mayor walked along the quay at noon.");
  }
}
