package io.wiredesk.article;

import static io.wiredesk.article.Samples.STORY;
import static io.wiredesk.article.Samples.article;
import static io.wiredesk.article.Samples.read;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MetadataTest {
  @Test
  void metaTagsDescribeTheArticle() {
    Article article =
        read(
            """
            <html lang=en-GB><title>News - Harbour reopens</title>
            <meta property=og:site_name content=News><meta name=author content="Port desk">
            <link rel=canonical href=/harbour>"""
                + STORY);

    assertThat(article.title()).isEqualTo("Harbour reopens");
    assertThat(article.author()).isEqualTo("Port desk");
    assertThat(article.canonicalUrl()).isEqualTo("https://news.example/harbour");
    assertThat(article.language()).isEqualTo("en-GB");
  }

  @Test
  void linkedDataDescribesTheArticleThroughItsGraph() {
    Article article =
        read(
            """
            <script type=application/ld+json>{"@graph": [
              {"@type": ["NewsArticle"], "headline": "Quay &amp; harbour", "inLanguage": "de",
               "datePublished": "2026-08-15T11:00:00+02:00",
               "author": [{"@id": "#desk"}, {"name": "Wire service"}]},
              {"@type": "Person", "@id": "#desk", "name": "Port desk"}]}</script>"""
                + STORY);

    assertThat(article.title()).isEqualTo("Quay & harbour");
    assertThat(article.author()).isEqualTo("Port desk, Wire service");
    assertThat(article.published()).isEqualTo("2026-08-15T09:00:00Z");
    assertThat(article.language()).isEqualTo("de");
  }

  @Test
  void brokenLinkedDataCostsNothingElse() {
    String script = "<script type=application/ld+json>" + "[".repeat(100_000) + "</script>";

    assertThat(read(article(script + STORY)).title()).isEqualTo("Harbour reopens");
  }

  @ParameterizedTest
  @CsvSource({
    "2026-08-15, 2026-08-15T00:00:00Z",
    "2026-08-15 09:30, 2026-08-15T09:30:00Z",
    "2026-08-15T09:30:05.250Z, 2026-08-15T09:30:05.250Z",
    "2026-08-15T09:30:00-0400, 2026-08-15T13:30:00Z",
    "2026-02-30, null",
    "yesterday, null"
  })
  void aDateIsReadInItsIsoFormsAndOtherwiseAbsent(String written, String expected) {
    String meta = "<meta property=article:published_time content='" + written + "'>";

    assertThat(String.valueOf(read(meta + STORY).published())).isEqualTo(expected);
  }

  @Test
  void aCanonicalAddressThatIsNotOnTheWebIsIgnored() {
    assertThat(read("<link rel=canonical href=javascript:go()>" + STORY).canonicalUrl()).isNull();
  }
}
