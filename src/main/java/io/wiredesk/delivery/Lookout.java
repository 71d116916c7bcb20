package io.wiredesk.delivery;

import io.wiredesk.base.Times;
import io.wiredesk.delivery.Batch.Outcome;
import io.wiredesk.store.Database;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Follows a destination's health from its batches, and raises its alerts. Call in a transaction.
 */
final class Lookout {
  private static final Logger LOG = LoggerFactory.getLogger(Lookout.class);
  private static final Duration BETWEEN_REMINDERS = Duration.ofDays(1);

  private final Database db;
  private final Clock clock;
  private final Outages outages;
  private final Alerts alerts;

  Lookout(Outbox outbox, Alerts alerts) {
    this.db = outbox.db;
    this.clock = outbox.clock;
    this.outages = new Outages(outbox);
    this.alerts = alerts;
  }

  /** Stores and returns the outage that is left after a batch. */
  Outage update(Batch batch, Outage before, RetryPolicy policy) {
    String name = batch.destination();
    long now = clock.millis();
    Outage after = before;
    for (Outcome outcome : batch.outcomes) {
      after = batch.after(after, outcome);
    }
    after = after.scheduled(now, policy.longestProbe().toMillis());
    if (after.isDown() && !before.isDown()) {
      LOG.warn("Destination {} is down, and its deliveries wait: {}", name, after.error());
    } else if (after.failures() > 0 && before.failures() == 0) {
      LOG.info("A delivery to {} failed, and will be retried: {}", name, after.error());
    }
    if (before.alerted() && !after.alerted()) {
      raise(
          "destination-recovered",
          name,
          "Destination %s accepts deliveries again.".formatted(name));
    }
    // A receiver that takes items but not alerts would else keep raising alerts about alerts.
    boolean telling = batch.job.number("source_id") != Outbox.NO_SOURCE || after.isDown();
    if (telling && after.deservesAlert(now, policy.alertAfter().toMillis())) {
      after = after.withAlert();
      raise(
          "destination-failing",
          name,
          "Destination %s has been failing since %s: %s. Its deliveries are kept and retried."
              .formatted(name, Times.iso(after.since()), after.error()));
    }
    outages.save(name, after);
    return after;
  }

  /**
   * Ends the deliveries that have waited out a whole retry period of an outage. Gives their items.
   */
  List<Long> giveUpOnOverdue(String name, Outage outage, RetryPolicy policy) {
    long now = clock.millis();
    if (!policy.isOver(outage.since(), now)) {
      return List.of();
    }
    List<Long> items =
        db
            .jdbc()
            .query(
                "update delivery set status = 'dead', due_at = null, error = ?, ended_at = ?"
                    + " where due_at is not null and coalesce(replayed_at, created_at) <= ?"
                    + " and lane_id in (select id from lane where destination = ?) returning item_id",
                (row, n) -> row.getLong(1),
                outage.error(),
                now,
                now - policy.giveUpAfter().toMillis(),
                name)
            .stream()
            .filter(item -> item != 0)
            .toList();
    if (!items.isEmpty()) {
      reportDead(name, outage.error());
    }
    return items;
  }

  void reportDead(String name, String error) {
    alerts.raiseOnceIn(
        BETWEEN_REMINDERS,
        new Alert(
            "deliveries-dead",
            name,
            "Gave up on deliveries to %s: %s. Send them again with: deliveries replay --destination '%1$s'"
                .formatted(name, error),
            null));
  }

  void reportMissing(String name) {
    alerts.raiseOnceIn(
        BETWEEN_REMINDERS,
        new Alert(
            "destination-missing",
            name,
            ("Deliveries wait for %s, which no sources file has. Put it back, or move them with:"
                    + " deliveries replay --all --destination '%1$s' --to NAME")
                .formatted(name),
            null));
  }

  private void raise(String kind, String name, String message) {
    alerts.raise(new Alert(kind, name, message, null));
  }
}
