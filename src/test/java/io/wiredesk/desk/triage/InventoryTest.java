package io.wiredesk.desk.triage;

import static io.wiredesk.desk.triage.Wire.TEXT;
import static io.wiredesk.desk.triage.Wire.TITLE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.wiredesk.delivery.Alerts;
import io.wiredesk.testing.Cli;
import io.wiredesk.testing.Installation;
import io.wiredesk.testing.Site;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Leads against a site's feed, sitemap and folder. Each test has a subject of its own. */
class InventoryTest {
  private static final String SITEMAPS = "xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'";

  private static Site site;
  private static Installation home;
  private static Wire wire;

  @BeforeAll
  static void start() throws IOException {
    site = new Site();
    publish(TITLE, TEXT);
    String pages =
        "<urlset %s><url><loc>%s</loc></url></urlset>"
            .formatted(SITEMAPS, site.url("/blog/2026-03-01-postgres-adds-native-vector-search/"));
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (GZIPOutputStream out = new GZIPOutputStream(packed)) {
      out.write(pages.getBytes(UTF_8));
    }
    String part = site.serve("/pages.xml.gz", packed.toByteArray(), "application/gzip");
    String sitemap =
        site.serve(
            "/sitemap.xml",
            "<sitemapindex %s><sitemap><loc>%s</loc></sitemap></sitemapindex>"
                .formatted(SITEMAPS, part));
    home =
        new Installation()
            .write(
                "posts/ferry.md", "+++\ntitle = \"Electric ferries cross the Oslo fjord\"\n+++\n")
            .write(
                "posts/unready.md", "---\ntitle: Otters return to the Thames\ndraft: true\n---\n")
            .write(
                "wiredesk.yaml",
                "wiredesk: {desk: {inventory: ['%s', '%s', posts]}}"
                    .formatted(site.url("/feed"), sitemap));
    wire = new Wire(home.wiredesk());
    assertThat(site.requests()).as("nothing is read until a lead comes").isEmpty();
    wire.decide("first", "Snow closes alpine passes", "");
  }

  @AfterAll
  static void stop() {
    home.close();
    site.close();
  }

  private static void publish(String title, String text) {
    site.serve(
        "/feed",
        "<rss><channel><item><title>%s</title><link>%s</link><description>%s</description></item></channel></rss>"
            .formatted(title, site.url("/" + title.length()), text));
  }

  private static void later() {
    home.clock.advance(Duration.ofMinutes(11));
  }

  @Test
  void aMatchProposesOneUpdateToTheArticleEvenAfterItLeftTheFeed() {
    publish("Bees learn to count", "");
    later();
    long first = wire.send("wire", TITLE, TEXT + " It costs $49 a month.");
    long copy = wire.send("blog", TITLE, TEXT + " It costs $49 a month.");
    DeskRecord lead = wire.decided(first);
    assertThat(lead.topic()).isEqualTo(Decision.UPDATE);
    assertThat(lead.explanation()).contains("the published article “" + TITLE, "$49");
    assertThat(home.bean(Stories.class).get(lead.story()).article().url())
        .isEqualTo(site.url("/" + TITLE.length()));
    assertThat(wire.decided(copy).story()).isEqualTo(lead.story());
    assertThat(wire.decide("wire", "Bees learn to count", "").topic()).isEqualTo(Decision.UPDATE);
  }

  @Test
  void aSitemapsAddressesStandInForTitles() {
    DeskRecord lead =
        wire.decide(
            "wire",
            "Postgres adds native vector search",
            "The database now indexes embeddings without an extension, its developers said.");
    assertThat(lead.topic()).isEqualTo(Decision.UPDATE);
    assertThat(lead.article().url()).endsWith("native-vector-search/");
  }

  @Test
  void aFolderCountsWhatIsPublishedNow() throws IOException {
    assertThat(wire.decide("wire", "Electric ferries cross the Oslo fjord", "").article().url())
        .isEqualTo("ferry.md");
    assertThat(wire.decide("wire", "Otters return to the Thames", "").topic())
        .isEqualTo(Decision.NEW);
    home.write("posts/a.md", "# Lisbon bans diesel taxis\n")
        .write("posts/b.md", "# Kelp farms feed cattle");
    later();
    assertThat(wire.decide("wire", "Lisbon bans diesel taxis", "").topic())
        .isEqualTo(Decision.UPDATE);
    Files.delete(home.root.resolve("posts/b.md"));
    later();
    assertThat(wire.decide("wire", "Kelp farms feed cattle", "").topic()).isEqualTo(Decision.NEW);
  }

  @Test
  void anInventoryNeverReadSendsNewsToReviewAndOneReadBeforeOutlastsAnOutage() {
    try (Installation other = new Installation()) {
      other.write("wiredesk.yaml", "wiredesk.desk.inventory: " + site.answer("/down", 500));
      Wire cold = new Wire(other.wiredesk());
      DeskRecord unsure = cold.decide("wire", "Cacao prices halve", "");
      assertThat(unsure.topic()).isEqualTo(Decision.REVIEW);
      assertThat(unsure.explanation()).contains("/down could not be read");
      assertThat(other.bean(Alerts.class).list(null, 9))
          .singleElement()
          .satisfies(alert -> assertThat(alert.message()).contains("/down", "500"));

      site.serve(
          "/down",
          "<rss><channel><item><title>Owls nest in stadium</title></item></channel></rss>");
      other.clock.advance(Duration.ofMinutes(2));
      assertThat(cold.decide("wire", "Tin mine reopens", "").topic()).isEqualTo(Decision.NEW);

      site.answer("/down", 500);
      other.stop();
      Wire restarted = new Wire(other.wiredesk());
      assertThat(restarted.decide("wire", "Owls nest in stadium", "").topic())
          .isEqualTo(Decision.UPDATE);
      assertThat(restarted.decide("blog", "Tin mine reopens", "").topic()).isEqualTo(Decision.SKIP);
    }
  }

  @Test
  void checkNamesAWrongAddress() {
    try (Installation other = new Installation()) {
      Cli check =
          other
              .write("wiredesk.yaml", "wiredesk.desk.inventory: site.example/feed")
              .command("check");
      assertThat(check.exit()).isEqualTo(2);
      assertThat(check.err()).contains("wiredesk.desk.inventory", "https://");
    }
  }
}
