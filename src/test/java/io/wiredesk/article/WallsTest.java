package io.wiredesk.article;

import static io.wiredesk.article.Samples.FIRST;
import static io.wiredesk.article.Samples.STORY;
import static io.wiredesk.article.Samples.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WallsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "CHALLENGE | <title>Just a moment...</title><script src=/c.js></script>",
        "CHALLENGE | <h1>news.example</h1><p>Verify you are human by completing the action below.",
        "CONSENT | <h1>Before you continue</h1><p>We use cookies and data to deliver our services"
            + " and to show personalised ads.<form><button>Accept all</button></form>",
        "CONSENT | <div class=consent><p>Wir und unsere Partner verwenden Cookies, um Werbung"
            + " anzuzeigen.<button>Alle akzeptieren</button></div>",
        "PAYWALL | <article><p>" + FIRST + "</article><div>Subscribe to continue reading.</div>",
        "PAYWALL | <p>" + FIRST + "<div class=paywall><h2>This post is for paid subscribers</div>",
        "PAYWALL | <script type=application/ld+json>{\"@type\": \"NewsArticle\","
            + " \"isAccessibleForFree\": false}</script><p>"
            + FIRST,
        "SCRIPT_SHELL | <div id=root></div><script src=/app.js></script>",
        "SCRIPT_SHELL | <noscript>You need to enable JavaScript to run this app.</noscript>",
        "SCRIPT_SHELL | <div id=app>Loading…</div><footer>All rights reserved by News.</footer>"
      })
  void aWallIsReportedAsItsKind(WallException.Kind kind, String html) {
    assertThatExceptionOfType(WallException.class)
        .isThrownBy(() -> read(html))
        .extracting(WallException::kind)
        .isEqualTo(kind);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<div class=cookie-banner>We use cookies on this site. <button>Accept all</button></div>",
        "<footer>Already a subscriber? <a href=/in>Sign in</a></footer>",
        "<noscript>Please enable JavaScript to view the comments.</noscript>",
        "<p>The port's own site now says “subscribe to continue reading”, to some dismay.",
        "<p>Its booking form asks “are you a robot?” of every passenger who opens it."
      })
  void aShortArticleBesideAWallsWordsIsAnArticle(String beside) {
    assertThat(read(Samples.article(STORY) + beside).text()).contains(FIRST);
  }
}
