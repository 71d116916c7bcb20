package io.wiredesk.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.wiredesk.testing.Installation;
import io.wiredesk.testing.Node;
import io.wiredesk.testing.Postgres;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** After each kind of outage, the failure is named and transactions are whole again. */
class OutageTest {
  private final Installation home = new Installation();
  private final Path file = home.root.resolve("outage.db");

  @AfterEach
  void close() {
    home.close();
  }

  @Test
  void aFullSqliteFile() {
    try (Database db = Database.open("jdbc:sqlite:" + file + "?max_page_count=300")) {
      assertThatThrownBy(
              () ->
                  db.write(
                      () -> {
                        note(db, "lost");
                        db.jdbc().update("insert into item_body values (1, ?)", new byte[2 << 20]);
                      }))
          .matches(Faults::isOutage)
          .satisfies(failure -> assertThat(Sql.cause(failure)).contains("disk is full"));
      transactionsAreWhole(db);
    }
  }

  @Test
  void aLockedSqliteFile() throws SQLException {
    try (Database db = Database.open(file)) {
      db.jdbc().execute("pragma busy_timeout = 10");
      try (Connection other = DriverManager.getConnection("jdbc:sqlite:" + file);
          Statement statement = other.createStatement()) {
        statement.execute("begin immediate");
        assertThatThrownBy(() -> db.write(() -> note(db, "lost")))
            .matches(Faults::isOutage)
            .satisfies(failure -> assertThat(Sql.cause(failure)).contains("locked"));
      }
      transactionsAreWhole(db);
    }
  }

  @Test
  void aConnectionThatTheServerEnds() {
    Postgres.assume();
    Database db = home.database();
    AtomicInteger tries = new AtomicInteger();
    Runnable work =
        () -> {
          note(db, "try " + tries.incrementAndGet());
          if (tries.get() < 3) {
            db.jdbc().execute("select pg_terminate_backend(pg_backend_pid())");
          }
        };
    assertThatThrownBy(() -> db.write(work))
        .satisfies(failure -> assertThat(Sql.cause(failure)).contains("terminating connection"));
    db.writePatiently(Node.PATIENCE, work);
    assertThat(notes(db)).containsExactly("try 3");
  }

  @Test
  void theLoserOfADeadlockRunsAgain() {
    Postgres.assume();
    Database db = home.database();
    Phaser bothHoldOne = new Phaser(2);
    CompletableFuture<Void> other =
        CompletableFuture.runAsync(() -> lock(db, "a", "b", bothHoldOne));
    lock(db, "b", "a", bothHoldOne);
    other.join();
    assertThat(notes(db)).containsExactly("a", "b");
  }

  @Test
  void aNodeFrozenInATransactionLosesItsLocks() {
    Postgres.assume();
    Database db = home.database();
    assertThatThrownBy(
            () ->
                db.write(
                    () -> {
                      db.dialect().lock(db.sql(), "wanted");
                      note(db, "frozen");
                      CompletableFuture.runAsync(
                              () -> db.write(() -> db.dialect().lock(db.sql(), "wanted")))
                          .join();
                    }))
        .matches(Faults::isOutage);
    transactionsAreWhole(db);
  }

  private static void lock(Database db, String first, String second, Phaser bothHoldOne) {
    db.write(
        () -> {
          note(db, first);
          db.dialect().lock(db.sql(), first);
          if (bothHoldOne.getPhase() == 0) {
            bothHoldOne.arriveAndAwaitAdvance();
          }
          db.dialect().lock(db.sql(), second);
        });
  }

  private static void transactionsAreWhole(Database db) {
    assertThatThrownBy(
            () ->
                db.write(
                    () -> {
                      note(db, "undone");
                      throw new IllegalStateException("second thoughts");
                    }))
        .hasMessage("second thoughts");
    db.write(() -> note(db, "kept"));
    assertThat(notes(db)).containsExactly("kept");
  }

  private static void note(Database db, String name) {
    db.jdbc().update("insert into throttle values ('notes', ?, 0)", name);
  }

  private static List<String> notes(Database db) {
    return db.jdbc().queryForList("select name from throttle order by name", String.class);
  }
}
