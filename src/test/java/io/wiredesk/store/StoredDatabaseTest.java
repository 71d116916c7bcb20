package io.wiredesk.store;

import static io.wiredesk.store.StoredDatabase.succeed;
import static org.assertj.core.api.Assertions.assertThat;

import io.wiredesk.testing.Installation;
import io.wiredesk.testing.Postgres;
import io.wiredesk.testing.Site;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** The database of each version so far opens whole, and carries on where it stopped. */
class StoredDatabaseTest {
  private final Installation home = new Installation();
  private final Installation fresh = new Installation();
  private final Site crm = new Site();

  static File[] versions() {
    return StoredDatabase.FOLDER.toFile().listFiles();
  }

  @AfterEach
  void close() {
    List.of(home, fresh).forEach(Installation::close);
    crm.close();
  }

  @ParameterizedTest
  @MethodSource("versions")
  void itOpensWholeAndCarriesOn(File stored) throws IOException {
    StoredDatabase.prepare(home, crm.answer("/hook", 204));
    Path file = home.home().data().resolve("wiredesk.db");
    StoredDatabase.unpack(stored.toPath(), file);
    try (Database old = Database.open(file)) {
      assertThat(columnsOf(old))
          .as("a released migration must not change. If it is unreleased, run .ci/store-database")
          .isEqualTo(columnsOf(fresh.database()));
      assertThat(old.sql().sql("pragma integrity_check").query(String.class).single())
          .isEqualTo("ok");
    }
    if (Postgres.isInUse()) {
      String target = Postgres.newSchema();
      succeed(home.command("migrate", "--to", target));
      home.variables.put("WIREDESK_DB", target);
    }

    assertThat(showEach("items")).hasSize(5).anyMatch(item -> item.contains("Sponsored"));
    assertThat(showEach("briefs")).hasSize(2).anyMatch(brief -> brief.contains("240 passengers"));
    assertThat(list("drafts")).singleElement().asString().contains("saved");
    assertThat(list("tokens")).singleElement().asString().contains("night-desk");
    List<String> waiting =
        home.database()
            .jdbc()
            .queryForList("select event_id from delivery where status = 'pending'", String.class);
    assertThat(waiting).hasSize(2);

    // Without validators the feeds are read again, and only the stored keys keep them from firing.
    home.database()
        .jdbc()
        .update("update source set etag = null, last_modified = null, digest = null");
    JsonNode run = home.runOnce();
    assertThat(run.path("sources"))
        .hasSize(2)
        .allMatch(
            source ->
                source.path("status").asString().equals("ok") && source.path("new").asInt() == 0);
    assertThat(crm.requests())
        .extracting(sent -> sent.header("webhook-id"))
        .containsExactlyInAnyOrderElementsOf(waiting);
    assertThat(run.path("drafts").asInt()).isZero();
  }

  private List<JsonNode> list(String kind) {
    return succeed(home.command(kind, "list", "--json")).json();
  }

  private List<String> showEach(String kind) {
    List<String> shown = new ArrayList<>();
    for (JsonNode line : list(kind)) {
      shown.add(succeed(home.command(kind, "show", line.path("id").asString())).out());
    }
    return shown;
  }

  private static Map<String, List<String>> columnsOf(Database db) {
    Map<String, List<String>> columns = new TreeMap<>();
    db.tables().forEach(table -> columns.put(table, db.columns(table)));
    return columns;
  }
}
