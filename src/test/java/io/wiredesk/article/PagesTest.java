package io.wiredesk.article;

import static io.wiredesk.article.Samples.STORY;
import static io.wiredesk.article.Samples.TEXT;
import static org.assertj.core.api.Assertions.assertThat;

import io.wiredesk.base.Limits;
import io.wiredesk.base.Secret;
import io.wiredesk.fetch.Access;
import io.wiredesk.fetch.Fetcher;
import io.wiredesk.fetch.Reach;
import io.wiredesk.testing.Site;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Phaser;
import org.apache.hc.client5.http.SystemDefaultDnsResolver;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class PagesTest {
  private static final String PAGE = Samples.article(STORY);

  @AutoClose private final Site site = new Site();
  @AutoClose private final Site other = new Site();

  @Test
  void eachLinkGivesItsArticleOrItsErrorInOrder() {
    String good = site.serve("/good", PAGE, "text/html");
    String pdf = site.serve("/report", "%PDF-1.7", "application/pdf");

    List<Map<String, Object>> articles =
        read(List.of(), Access.DEFAULT, good, site.answer("/gone", 404), null, pdf, good);

    assertThat(articles.get(0))
        .containsOnlyKeys("title", "text", "markdown")
        .containsEntry("text", TEXT)
        .isEqualTo(articles.get(4));
    assertThat(articles.subList(1, 4))
        .extracting(article -> article.get("error"))
        .containsExactly(
            "the server answered HTTP 404 Not Found",
            "the item has no link",
            "this is a PDF, not a web page");
    assertThat(site.requests("/good")).hasSize(1);
  }

  @Test
  void pagesAreFetchedSideBySide() {
    Phaser bothAsked = new Phaser(2);
    String url =
        site.answer(
            "/page",
            exchange -> {
              bothAsked.arriveAndAwaitAdvance();
              Site.reply(exchange, 200, PAGE);
            });

    assertThat(read(List.of(), Access.DEFAULT, url + "?a", url + "?b"))
        .extracting(article -> article.get("text"))
        .containsExactly(TEXT, TEXT);
  }

  @Test
  void aChallengeSentAsARefusalIsStillNamed() {
    String url =
        site.answer(
            "/page", exchange -> Site.reply(exchange, 403, "<title>Just a moment...</title>"));

    assertThat(read(List.of(), Access.DEFAULT, url, site.answer("/plain", 403)))
        .extracting(article -> String.valueOf(article.get("error")))
        .satisfiesExactly(
            error -> assertThat(error).contains("bot challenge"),
            error -> assertThat(error).contains("HTTP 403"));
  }

  @Test
  void aFeedsCredentialsGoOnlyToItsOwnOrigin() {
    Access access = new Access(Duration.ofSeconds(15), Map.of(), Secret.plain("Bearer key"), null);

    read(List.of("127.0.0.1"), access, site.serve("/a", PAGE), other.serve("/b", PAGE));

    assertThat(site.requests().get(0).header("Authorization")).isEqualTo("Bearer key");
    assertThat(other.requests().get(0).header("Authorization")).isNull();
  }

  @Test
  void aLinkToAnotherPrivateAddressIsNotFollowed() {
    assertThat(read(List.of(), Access.DEFAULT, other.serve("/b", PAGE)).get(0))
        .containsOnlyKeys("error");
    assertThat(other.requests()).isEmpty();
  }

  private List<Map<String, Object>> read(List<String> allowed, Access access, String... links) {
    try (Fetcher fetcher =
        new Fetcher(Limits.DEFAULT, allowed, SystemDefaultDnsResolver.INSTANCE)) {
      return new Pages(fetcher, new Extractor(Limits.DEFAULT))
          .articles(
              Arrays.asList(links), access, Reach.ledBy(site.url("/feed")), List.of(), List.of());
    }
  }
}
