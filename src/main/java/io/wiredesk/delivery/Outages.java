package io.wiredesk.delivery;

import io.wiredesk.store.Database;
import java.util.concurrent.ThreadLocalRandom;

/** Stores each destination's {@link Outage}, and holds back or releases its lanes as a whole. */
final class Outages {
  /** Lanes that were held back fall due in a random order within so many milliseconds. */
  static final int SPREAD = 100;

  private final Outbox outbox;
  private final Database db;

  Outages(Outbox outbox) {
    this.outbox = outbox;
    this.db = outbox.db;
  }

  Outage of(String destination) {
    return db
        .jdbc()
        .query(
            "select * from outage where destination = ?",
            (row, n) ->
                new Outage(
                    row.getLong("since"),
                    row.getInt("failures"),
                    row.getInt("doubt"),
                    row.getInt("unreachable") == 1,
                    row.getString("error"),
                    row.getLong("probe_at"),
                    row.getLong("not_before"),
                    row.getInt("alerted") == 1),
            destination)
        .stream()
        .findFirst()
        .orElse(Outage.NONE);
  }

  /** Within a transaction: the outage, which no other can change until this one ends. */
  Outage lock(String destination) {
    db.dialect().lock(db.sql(), "outage " + destination);
    return of(destination);
  }

  void save(String destination, Outage outage) {
    db.jdbc().update("delete from outage where destination = ?", destination);
    if (!outage.equals(Outage.NONE)) {
      db.jdbc()
          .update(
              "insert into outage (destination, since, failures, doubt, unreachable, error,"
                  + " probe_at, not_before, alerted) values (?, ?, ?, ?, ?, ?, ?, ?, ?)",
              destination,
              outage.since(),
              outage.failures(),
              outage.doubt(),
              outage.unreachable() ? 1 : 0,
              outage.error(),
              outage.probeAt(),
              outage.notBefore(),
              outage.alerted() ? 1 : 0);
    }
  }

  /** Whether this caller gets to send the probe that is due. No other does before {@code until}. */
  boolean claimProbe(String destination, long until) {
    return db.call(
        () -> {
          boolean won =
              db.jdbc()
                      .update(
                          "update outage set probe_at = ? where destination = ? and probe_at <= ?",
                          until,
                          destination,
                          outbox.clock.millis())
                  > 0;
          if (won) {
            holdBack(destination, until);
          }
          return won;
        });
  }

  /** Lets the next delivery through, as a probe if the destination is down. */
  void probeNow(String destination) {
    db.jdbc().update("update outage set probe_at = 0 where destination = ?", destination);
  }

  /** Treats the destination as up until it fails again. */
  void reopen(String destination) {
    db.jdbc()
        .update("update outage set doubt = 0, probe_at = 0 where destination = ?", destination);
  }

  /** Moves the destination's waiting lanes to a time, so that they cost nothing until then. */
  void holdBack(String destination, long until) {
    db.jdbc()
        .update(
            "update lane set due_at = ? + (id * ?) % 9973 % ? where id in (select id from lane"
                + " where destination = ? and lease is null and due_at is not null"
                + db.dialect().skipLocked()
                + ")",
            until,
            ThreadLocalRandom.current().nextLong(1, 9973),
            SPREAD,
            destination);
  }

  /** Makes everything that waits for the destination due now, in its first order. */
  void release(String destination) {
    db.write(
        () -> {
          outbox.lanes().wakeWhere("destination = ? and due_at is not null", destination);
          db.jdbc()
              .update(
                  "update delivery set due_at = 0 where due_at > 0"
                      + " and lane_id in (select id from lane where destination = ?)",
                  destination);
        });
  }
}
