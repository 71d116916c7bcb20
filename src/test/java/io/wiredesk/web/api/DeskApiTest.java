package io.wiredesk.web.api;

import static org.assertj.core.api.Assertions.assertThat;

import io.wiredesk.testing.Installation;
import io.wiredesk.testing.Site;
import io.wiredesk.web.Client;
import io.wiredesk.web.Role;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class DeskApiTest {
  private static final String PAGE =
      """
      <html><body><article><h1>Harbour ferry returns</h1>
      <p>The harbour ferry returned to service on Monday after 14 months of repairs.</p>
      <p>A ticket for the ferry costs $4.50, and children under 12 ride free.</p>
      <p>The repairs to the hull and both engines cost the harbour authority $3.2 million.</p>
      </article></body></html>""";

  @AutoClose private final Site site = new Site();
  @AutoClose private final Installation wiredesk = new Installation();
  private final Client client =
      new Client(wiredesk, Client.newToken(wiredesk, "night desk", Role.EDITOR));

  @Test
  void anEditorTakesAnUndatedItemFromItsTopicToAnExportedDraft() throws IOException {
    String feed =
        "<rss><channel><item><title>Harbour ferry returns</title><link>%s</link></item></channel></rss>"
            .formatted(site.serve("/ferry", PAGE));
    wiredesk.sources("sources: [{url: '%s', primary: true}]".formatted(site.serve("/feed", feed)));
    wiredesk.write("wiredesk.yaml", "wiredesk.desk.sites: [blog]");
    wiredesk.serve();
    Client.engineer(wiredesk).post("/api/poll").json();
    Documented api = new Documented(client);

    long item = first(api, "/api/topics?topic=review").path("id").asLong();
    JsonNode decided = api.post("/api/items/" + item + "/decide", "{'decision': 'new'}");
    assertThat(decided.path("decidedBy").asString()).isEqualTo("night desk");

    JsonNode ready = first(api, "/api/briefs?status=ready,review");
    String brief = "/api/briefs/" + ready.path("id").asString();
    String read = "{'version': %d}".formatted(ready.path("version").asInt());
    api.post(brief + "/reject", "{'reason': 'Too local'}");
    assertThat(client.post(brief + "/accept").problem(409)).contains("rejected by night desk");
    api.post(brief + "/restore");
    api.post(brief + "/revise", "{'title': 'The ferry is back'}");
    assertThat(client.post(brief + "/accept", read).problem(409)).contains("Read it again");
    assertThat(client.post(brief + "/accept?version=1").problem(400)).contains("version");
    assertThat(api.get("/api/drafts").path("items")).isEmpty();
    api.post(brief + "/accept");
    api.post(brief + "/accept");

    String draft = "/api/drafts/" + first(api, "/api/drafts?status=saved").path("id").asString();
    assertThat(api.get("/api/drafts").path("items")).hasSize(1);
    assertThat(api.get(brief))
        .isEqualTo(
            wiredesk
                .command("briefs", "show", ready.path("id").asString(), "--json")
                .json()
                .get(0));
    assertThat(client.get(draft + "/text").text()).contains("The ferry is back", "draft: true");

    Path content = Files.createDirectories(wiredesk.root.resolve("blog/content"));
    String order = "{'site': 'hugo', 'folder': '%s', 'date': '2026-10-01', 'yes': %s}";
    assertThat(client.post(draft + "/export", order.formatted(content, false)).problem(400))
        .contains("nothing was exported")
        .doesNotContain("--yes");
    Files.createSymbolicLink(content.resolveSibling("link"), wiredesk.root);
    for (String outside : List.of("routes", "exports/..", "blog/link", "blog-two")) {
      assertThat(client.post(draft + "/export", order.formatted(outside, true)).problem(400))
          .contains("wiredesk.desk.sites");
    }
    api.post(draft + "/export", order.formatted("exports", true));
    assertThat(wiredesk.root.resolve("exports/the-ferry-is-back.md")).exists();
    assertThat(content).isEmptyDirectory();
    api.post(draft + "/export", order.formatted(content, true));
    assertThat(content.resolve("the-ferry-is-back.md")).content().contains("2026-10-01");
    assertThat(api.get(draft).path("status").asString()).isEqualTo("exported");
  }

  private static JsonNode first(Documented api, String list) {
    return api.await(list, page -> !page.path("items").isEmpty()).at("/items/0");
  }
}
