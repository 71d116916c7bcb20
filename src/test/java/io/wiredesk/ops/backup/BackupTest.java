package io.wiredesk.ops.backup;

import static io.wiredesk.testing.Pipeline.item;
import static org.assertj.core.api.Assertions.assertThat;

import io.wiredesk.store.Database;
import io.wiredesk.testing.Cli;
import io.wiredesk.testing.Installation;
import io.wiredesk.testing.Pipeline;
import io.wiredesk.testing.Postgres;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class BackupTest {
  private final Pipeline pipeline = new Pipeline();
  private final Installation home = pipeline.home;
  private final Installation other = new Installation();
  private final Path archive = home.root.resolve("saved/backup.zip");

  @AfterEach
  void close() {
    pipeline.close();
    other.close();
  }

  @Test
  void aRestoredHomeSendsWhatWasWaitingUnderItsIdAndNothingAgain() throws IOException {
    String waiting = sendOneAndLeaveOneWaiting();
    home.write("drafts/edited.md", "An editor's changes");
    assertThat(home.command("backup", archive.toString()).out()).contains("2 items");
    assertThat(home.command("restore", "--replace", archive.toString()).err()).contains("Stop it");

    assertThat(other.command("restore", archive.toString()).exit()).isZero();
    assertThat(other.root.resolve("drafts/edited.md")).hasContent("An editor's changes");
    carriesOn(other, waiting);
  }

  @Test
  void afterAMigrationNothingFiresAgain() {
    String target =
        Postgres.isInUse() ? Postgres.newSchema() : "jdbc:sqlite:" + other.root.resolve("new.db");
    home.variables.remove("WIREDESK_DB");
    assertThat(home.command("migrate", "--to", target).err()).contains("nothing to move");
    String waiting = sendOneAndLeaveOneWaiting();
    assertThat(home.command("migrate", "--to", target).err()).contains("Stop it");
    home.stop();
    assertThat(home.command("migrate", "--to", target).out()).contains("2 items");
    assertThat(home.command("migrate", "--to", target).err()).contains("not empty");
    home.variables.put("WIREDESK_DB", target);
    carriesOn(home, waiting);
  }

  @Test
  void aBackupBesideAWriterIsOfOneMoment() {
    AtomicBoolean writing = new AtomicBoolean(true);
    store(home.database(), 0);
    CompletableFuture<Void> writer =
        CompletableFuture.runAsync(
            () -> {
              for (long id = 1; writing.get(); id++) {
                store(home.database(), id);
              }
            });
    Cli backup = home.command("backup", archive.toString());
    writing.set(false);
    writer.join();
    assertThat(backup.exit()).isZero();
    other.command("restore", archive.toString());
    assertThat(ids("select id from item order by id"))
        .isNotEmpty()
        .isEqualTo(ids("select item_id from item_body order by item_id"));
  }

  @Test
  void nothingIsOverwrittenUnasked() {
    store(home.database(), 1);
    home.write("drafts/a.md", "saved");
    home.command("backup", archive.toString());
    assertThat(home.command("backup", archive.toString()).err()).contains("--replace");
    store(other.database(), 2);
    other.write("drafts/a.md", "edited since");
    assertThat(other.command("restore", archive.toString()).exit()).isEqualTo(2);
    assertThat(ids("select id from item")).containsExactly(2L);
    assertThat(other.command("restore", "--replace", archive.toString()).out())
        .contains("kept drafts/a.md");
    assertThat(ids("select id from item")).containsExactly(1L);
    assertThat(other.root.resolve("drafts/a.md")).hasContent("edited since");
  }

  @Test
  void aDamagedForeignOrNewerBackupIsRefusedAndChangesNothing() throws IOException {
    home.command("backup", archive.toString());
    byte[] whole = Files.readAllBytes(archive);
    Files.write(archive, Arrays.copyOf(whole, whole.length / 2));
    isRefused("damaged");
    whole[whole.length / 2] ^= 0x55;
    Files.write(archive, whole);
    isRefused("damaged");

    Path file = home.root.resolve("newer.db");
    try (Database newer = Database.open(file)) {
      newer.jdbc().update("update flyway_schema_history set version = '999' where version = '1'");
    }
    Archive.pack(Map.of("wiredesk.db", file, "drafts/a.md", file), archive);
    isRefused("newer wiredesk");
    Archive.pack(Map.of("wiredesk.db", file, "../../stray", file), archive);
    isRefused("outside the home");
    Archive.pack(Map.of("holiday.jpg", file), archive);
    isRefused("not a backup");
  }

  private void isRefused(String why) {
    other
        .database()
        .jdbc()
        .update("insert into seen values (1, 1, 1, null, null) on conflict do nothing");
    Cli restore = other.command("restore", "--replace", archive.toString());
    assertThat(restore.exit()).isPositive();
    assertThat(restore.err()).contains(why);
    assertThat(ids("select hash from seen")).containsExactly(1L);
    assertThat(other.root.resolve("drafts")).doesNotExist();
  }

  /** Gives the id of the one that waits. */
  private String sendOneAndLeaveOneWaiting() {
    pipeline.source("");
    pipeline.publish(item("Sent"));
    assertThat(pipeline.runAndReceive()).containsExactly("Sent");
    pipeline.site.answer("/hook", 503);
    pipeline.publish(item("Waiting"), item("Sent"));
    assertThat(pipeline.runAndReceive()).containsExactly("Waiting");
    return pipeline.received().get(0).path("id").asString();
  }

  private void carriesOn(Installation copy, String waiting) {
    pipeline.site.answer("/hook", 204);
    pipeline.site.forgetRequests();
    pipeline.publish(item("New"), item("Waiting"), item("Sent"));
    copy.runOnce();
    assertThat(pipeline.received())
        .extracting(payload -> payload.path("title").asString())
        .containsExactlyInAnyOrder("Waiting", "New");
    assertThat(pipeline.received()).anyMatch(sent -> sent.path("id").asString().equals(waiting));
  }

  private List<Long> ids(String query) {
    return other.database().jdbc().queryForList(query, Long.class);
  }

  private static void store(Database db, long id) {
    db.write(
        () -> {
          db.jdbc()
              .update(
                  "insert into item (id, source_id, seen_at, wording, status) values (?, 1, 0, 0, 'stored')",
                  id);
          db.jdbc().update("insert into item_body values (?, ?)", id, new byte[] {0, 1});
        });
  }
}
