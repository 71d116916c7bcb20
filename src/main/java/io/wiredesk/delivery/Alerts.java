package io.wiredesk.delivery;

import io.wiredesk.base.Times;
import io.wiredesk.store.Database;
import io.wiredesk.store.Sql;
import io.wiredesk.work.WorkQueue;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Stores alerts, for the alerts stage to announce and for the console to list. */
public final class Alerts {
  /** An alert as it was stored. */
  public record Raised(
      long id,
      String kind,
      String subject,
      String message,
      @Nullable String owner,
      String raisedAt) {}

  private static final int LONGEST_TEXT = 2000;

  private final Database db;
  private final Clock clock;
  private final WorkQueue queue;

  public Alerts(Database db, Clock clock) {
    this.db = db;
    this.clock = clock;
    this.queue = new WorkQueue(db, clock, "alerts", "alert");
  }

  public WorkQueue queue() {
    return queue;
  }

  /** Inside a transaction, the alert commits with it. */
  public void raise(Alert alert) {
    db.write(
        () -> {
          db.jdbc()
              .update(
                  "insert into alert (event_id, kind, subject, message, owner, raised_at, due_at)"
                      + " values (?, ?, ?, ?, ?, ?, ?)",
                  Ids.newEvent(),
                  alert.kind(),
                  Sql.text(alert.subject(), LONGEST_TEXT),
                  Sql.text(alert.message(), LONGEST_TEXT),
                  Sql.text(alert.owner(), LONGEST_TEXT),
                  clock.millis(),
                  clock.millis());
          queue.signal();
        });
  }

  /** The same, unless one of this kind and subject was raised within the period. */
  public void raiseOnceIn(Duration period, Alert alert) {
    db.write(
        () -> {
          long recent =
              db.sql()
                  .sql(
                      "select count(*) from alert where kind = ? and raised_at > ? and subject = ?")
                  .params(alert.kind(), clock.millis() - period.toMillis())
                  .param(Sql.text(alert.subject(), LONGEST_TEXT))
                  .query(Long.class)
                  .single();
          if (recent == 0) {
            raise(alert);
          }
        });
  }

  /** The newest first. {@code before} is the last id of the page before. */
  public List<Raised> list(@Nullable Long before, int limit) {
    return db.jdbc()
        .query(
            "select * from alert where id < ? order by id desc limit ?",
            (row, n) ->
                new Raised(
                    row.getLong("id"),
                    row.getString("kind"),
                    row.getString("subject"),
                    row.getString("message"),
                    row.getString("owner"),
                    Times.iso(row.getLong("raised_at"))),
            before == null ? Long.MAX_VALUE : before,
            limit);
  }
}
