package io.wiredesk.web.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SafeHtmlTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "javascript:alert(1)",
        " JaVaScRiPt:alert(1)",
        "java\tscript:alert(1)",
        "data:text/html,hello",
        "file:///notes.txt",
        "//other.example/page",
        "/logout"
      })
  void onlyAWebAddressBecomesALink(String url) {
    assertThat(new Show(Instant.EPOCH).isWeb(url)).isFalse();
    assertThat(SafeHtml.of("<a href='" + url + "'>words</a>")).isEqualTo("words");
    assertThat(SafeHtml.of("<img src='" + url + "'>")).isEqualTo("[Image]");
    assertThat(SafeHtml.ofMarkdown("[words](<" + url + ">)")).doesNotContain("<a");
  }

  @Test
  void nothingIsLeftThatRunsLoadsOrPassesForPartOfThePage() {
    String html =
        """
        <h1 id=keys class=note style='color:red' data-key=a onclick=go()>Title</h1><script>go()</script>\
        <iframe src=https://a.example></iframe><video poster=https://a.example/p></video>\
        <form action=/logout><input name=chosen></form><svg><image href=https://a.example/i /></svg>""";
    assertThat(SafeHtml.of(html)).isEqualTo("<h3>Title</h3>");
  }

  @Test
  void anImageBecomesALinkToIt() {
    var link = Jsoup.parse(SafeHtml.ofMarkdown("![A map](https://a.example/map.png)")).select("a");
    assertThat(link.text()).isEqualTo("[Image: A map]");
    assertThat(link.attr("href")).isEqualTo("https://a.example/map.png");
    assertThat(link.attr("rel")).contains("noreferrer");
  }

  @Test
  void deepNestingKeepsItsWords() {
    assertThat(SafeHtml.of("<div>".repeat(20_000) + "words")).contains("words");
    assertThat(SafeHtml.ofMarkdown(">".repeat(20_000) + "words")).contains("words");
    assertThat(SafeHtml.ofMarkdown("*".repeat(20_000) + "words" + "*".repeat(20_000)))
        .contains("words");
  }

  @Test
  void aSiteIsNamedByItsHostWhateverComesBeforeIt() {
    Show show = new Show(Instant.EPOCH);
    assertThat(show.site("https://trusted.example@www.other.example/a@b"))
        .isEqualTo("other.example");
  }
}
