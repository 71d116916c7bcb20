package io.wiredesk.desk;

import static io.wiredesk.desk.Desk.REPAIRS;
import static io.wiredesk.desk.Desk.RETURNED;
import static io.wiredesk.desk.Desk.TICKET;
import static io.wiredesk.desk.Desk.TITLE;
import static org.assertj.core.api.Assertions.assertThat;

import io.wiredesk.desk.brief.Brief;
import io.wiredesk.desk.brief.Briefs;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class FeedToDraftTest {
  @Test
  void anItemBecomesOneBriefAndOneDraftAndItsLaterEditFlagsTheBrief() throws IOException {
    try (Desk desk = new Desk()) {
      String page = desk.page(RETURNED, TICKET, REPAIRS);
      String feed = desk.site.serve("/feed", feed(page, RETURNED));
      desk.home.sources(
          "sources: [{id: harbour, url: '%s', primary: true, updates: true}]".formatted(feed));
      assertThat(counts(desk.home.runOnce())).isEqualTo("1 briefs, 0 drafts");
      Brief brief = desk.home.bean(Briefs.class).queue(null, 10).briefs().get(0);
      desk.review().accept(brief.id(), 1, "editor");

      desk.home.stop();
      assertThat(counts(desk.home.runOnce())).isEqualTo("0 briefs, 1 drafts");

      desk.site.serve("/feed", feed(page, "Correction: the ferry returned on Tuesday."));
      assertThat(counts(desk.home.runOnce())).isEqualTo("0 briefs, 0 drafts");
      assertThat(desk.again(brief).flag()).contains("edited");
      assertThat(desk.onlyDraftOf(brief)).contains(TICKET, page);

      String item =
          desk.home.command("items", "list", "--json").json().get(0).path("id").asString();
      JsonNode shown = desk.home.command("items", "show", item, "--json").json().get(0);
      assertThat(shown.path("title").asString()).isEqualTo(TITLE);
      assertThat(shown.at("/desk/feedUrl").asString()).isEqualTo(feed);
      assertThat(shown.at("/desk/evidence/0").asString()).isEqualTo(page);
      assertThat(shown.at("/desk/draftStatus").asString()).isEqualTo("saved");
    }
  }

  private static String counts(JsonNode run) {
    return run.path("briefs") + " briefs, " + run.path("drafts") + " drafts";
  }

  private static String feed(String link, String summary) {
    return """
        <rss version="2.0"><channel><title>Harbour</title><item><title>%s</title><link>%s</link>
        <description>%s</description><pubDate>Mon, 05 Oct 2026 09:00:00 GMT</pubDate></item></channel></rss>"""
        .formatted(TITLE, link, summary);
  }
}
