package io.wiredesk.camel.feed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.wiredesk.action.News;
import io.wiredesk.testing.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Runs the files of docs/examples, with their addresses on loopback and their schedules quick. */
class ExamplesTest extends RouteFixture {
  private void saveExample(String name) throws IOException {
    save(
        Files.readString(Path.of("docs/examples", name + ".camel.yaml"))
            .replace("https://example.com/feed.xml", url)
            .replace("https://example.com", url)
            .replace("0 0 7 ? * MON-FRI", "* * * * * ?")
            .replace("delay: 60000", "delay: 50"));
  }

  private void awaitPolls(int count) {
    await().atMost(Duration.ofMinutes(1)).until(() -> site.requests(path).size() >= count);
    save("");
  }

  @Test
  void theDigestIsPostedAgainAfterAFailureAndThenNoMore() throws IOException {
    site.serve(path, News.of("Release1", "Weather"));
    site.answer(path + "/hooks/digest", 503, 200);
    saveExample("daily-digest");
    awaitPolls(3);

    assertThat(site.requests(path + "/hooks/digest"))
        .extracting(Site.Received::body)
        .hasSize(2)
        .allSatisfy(
            body -> assertThat(body).contains("\"title\":\"Release1\"").doesNotContain("Weather"));
  }

  @Test
  void anRssRouteEntersAdmitWithItsSourcesFiltersAndMemory() throws IOException {
    site.serve(
        path,
        """
        <feed xmlns="http://www.w3.org/2005/Atom"><title>News</title>
          <entry><id>1</id><title type="html">&lt;b>Ships&lt;/b> are back</title>
            <updated>2026-08-15T09:00:00Z</updated><summary>1 &lt; 2</summary>
            <author><name>Desk</name></author><category term="Ports"/></entry>
          <entry><id>2</id><title>Weather</title></entry>
        </feed>""");
    String hook = site.answer(path + "/hook", 200);
    home.sources(
        "sources: [{id: legacy, url: '%s', every: manual, keywords: ships, to: '%s'}]"
            .formatted(url, hook));
    saveExample("rss-to-admit");
    awaitPolls(3);
    home.runOnce();

    List<JsonNode> items = home.command("items", "list", "--json").json();
    assertThat(items)
        .extracting(item -> item.get("title").asString() + ": " + item.get("status").asString())
        .containsExactlyInAnyOrder("Ships are back: delivered", "Weather: filtered");
    assertThat(site.requests(path + "/hook"))
        .singleElement()
        .extracting(Site.Received::body)
        .asString()
        .contains(
            "\"contentSnippet\":\"1 < 2\"",
            "\"author\":\"Desk\"",
            "[\"Ports\"]",
            "\"isoDate\":\"2026-08-15T09:00:00.000Z\"");
  }
}
