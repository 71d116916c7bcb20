package io.wiredesk.desk;

import static io.wiredesk.desk.Desk.RETURNED;
import static io.wiredesk.desk.Desk.TITLE;
import static org.assertj.core.api.Assertions.assertThat;

import io.wiredesk.desk.brief.Brief;
import io.wiredesk.testing.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class DeskCommandsTest {
  private static final Desk desk = new Desk();

  @TempDir Path site;

  @AfterAll
  static void stop() {
    desk.close();
  }

  @Test
  void aBriefIsListedShownRevisedAndAcceptedWithoutAServer() throws IOException {
    Brief brief = desk.ferryBrief();
    String id = brief.id();
    JsonNode line =
        run("briefs", "list", "--status", "ready", "--json").json().stream()
            .filter(found -> found.path("id").asString().equals(id))
            .findFirst()
            .orElseThrow();
    assertThat(line.path("title").asString()).isEqualTo(TITLE);
    assertThat(line.at("/facts/0").propertyNames()).contains("text", "quote", "url");
    assertThat(line.path("questions").isArray()).isTrue();

    run(
        "briefs",
        "revise",
        id,
        "--title",
        "Back on the water",
        "--text",
        "It sails **again**.",
        "--editor",
        "night-desk");
    assertThat(run("briefs", "show", id).out())
        .contains("Back on the water", RETURNED, "primary", "night-desk: revised, version 2");

    JsonNode accepted = run("briefs", "accept", id, "--json").json().get(0);
    assertThat(accepted.path("status").asString()).isEqualTo("accepted");
    assertThat(desk.onlyDraftOf(brief))
        .contains("title: \"Back on the water\"", "It sails **again**.");
    assertThat(run("briefs", "accept", id, "--json").json()).containsExactly(accepted);
    assertThat(run("drafts", "list", "--json").json())
        .filteredOn(draft -> draft.path("brief").asString().equals(id))
        .singleElement()
        .satisfies(draft -> assertThat(draft.path("id")).isEqualTo(accepted.path("draft")));
  }

  @Test
  void aDecisionThatDoesNotFitSaysWhy() {
    String id = desk.ferryBrief().id();
    run("briefs", "reject", id, "--reason", "old news", "--editor", "night-desk");
    assertRefused(1, "was rejected by night-desk", "briefs", "accept", id);
    assertRefused(1, "there is no brief brf_0", "briefs", "show", "brf_0");
    assertRefused(2, "needs a note, a title or your own text", "briefs", "revise", id);
    assertRefused(2, "is not a status of a brief", "briefs", "list", "--status", "done");
    assertThat(run("briefs", "restore", id).out()).contains("as ready");
  }

  @Test
  void anExportNeedsTheEditorsWordAndDateAndReplacesNothing() throws IOException {
    String id = desk.accept(desk.ferryBrief()).id();
    assertRefused(2, "date is missing", export(id, "astro", "--yes"));
    assertRefused(2, "Astro publishes every file", export(id, "astro", "--date", "2026-10-01"));
    assertThat(site).isEmptyDirectory();

    String[] complete =
        export(id, "astro", "--date", "2026-10-01", "--set", "tags=[ferry, harbour]", "--yes");
    run(complete);
    run(complete);
    Path file = site.resolve("harbour-ferry-returns.md");
    assertThat(Files.readString(file))
        .contains(
            "pubDate: 2026-10-01T00:00:00Z\n",
            "tags:\n- \"ferry\"\n- \"harbour\"\n",
            "draft: true\n",
            RETURNED);
    assertThat(desk.drafts().get(id).status()).isEqualTo("exported");

    Files.writeString(file, "Edited in the site");
    assertRefused(1, "is left as it is", complete);
    assertThat(file).hasContent("Edited in the site");
  }

  @Test
  void anExportNamesARequiredFieldThatIsMissing() {
    String id = desk.accept(desk.ferryBrief()).id();
    desk.home.write("templates/hugo.yaml", "title: $title\ndate: $date\nsection: $section\n");
    assertRefused(
        2,
        "templates/hugo.yaml requires section",
        export(id, "hugo", "--date", "2026-10-01", "--yes"));
    assertRefused(
        2, "a slug has", export(id, "hugo", "--date", "2026-10-01", "--slug", "../up", "--yes"));
    assertThat(site).isEmptyDirectory();
  }

  @Test
  void checkRefusesIncompleteModelSettings() throws IOException {
    Files.writeString(site.resolve("wiredesk.yaml"), "wiredesk.model: {provider: anthropic}");
    Cli check = Cli.run(site, "check");
    assertThat(check.err()).contains("set wiredesk.model.name");
    assertThat(check.exit()).isEqualTo(2);
  }

  @Test
  void aTitleCannotMakeTheFoldersIndexPage() {
    String page = desk.page(RETURNED);
    String id = desk.accept(desk.briefOf(desk.story("harbour", "_Index", page))).id();
    assertRefused(2, "Choose a slug", export(id, "astro", "--date", "2026-10-01", "--yes"));
    assertThat(site).isEmptyDirectory();
  }

  private String[] export(String id, String kind, String... options) {
    return Stream.concat(
            Stream.of("drafts", "export", id, "--site", kind, "--to", site.toString()),
            Stream.of(options))
        .toArray(String[]::new);
  }

  private static Cli run(String... args) {
    Cli result = desk.home.command(args);
    assertThat(result.exit()).as(result.err()).isZero();
    return result;
  }

  private static void assertRefused(int exit, String cause, String... args) {
    Cli result = desk.home.command(args);
    assertThat(result.err()).contains(cause);
    assertThat(result.exit()).isEqualTo(exit);
  }
}
