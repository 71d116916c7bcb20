package io.wiredesk.delivery;

import io.wiredesk.delivery.Batch.Outcome;
import io.wiredesk.store.Database;
import io.wiredesk.work.Backoff;
import io.wiredesk.work.Tally;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.camel.Variable;
import org.jspecify.annotations.Nullable;

/** Records what came of a batch, in one commit that also ends the lane's job. */
public final class Ledger {
  private static final long STOPPED_ROUTE_PAUSE = 1000;

  private final Outbox outbox;
  private final Database db;
  private final Clock clock;
  private final Outages outages;
  private final Lookout lookout;
  private final DeliveryRun run;

  public Ledger(Outbox outbox, Alerts alerts, DeliveryRun run) {
    this.outbox = outbox;
    this.db = outbox.db;
    this.clock = outbox.clock;
    this.outages = new Outages(outbox);
    this.lookout = new Lookout(outbox, alerts);
    this.run = run;
  }

  /** See {@link RetryPolicy} for the durations. */
  public void record(
      @Variable("batch") Batch batch,
      @Variable("firstRetry") Duration firstRetry,
      @Variable("longestRetry") Duration longestRetry,
      @Variable("longestProbe") Duration longestProbe,
      @Variable("alertAfter") Duration alertAfter,
      @Variable("giveUpAfter") Duration giveUpAfter) {
    if (batch.isPutOff()) {
      return;
    }
    RetryPolicy policy =
        new RetryPolicy(
            new Backoff(firstRetry, longestRetry), longestProbe, alertAfter, giveUpAfter);
    List<Parcel> delivered =
        batch.outcomes.stream()
            .filter(each -> each.failure() == null)
            .map(Outcome::parcel)
            .toList();
    AtomicBoolean recovered = new AtomicBoolean();
    batch.job.countAs(new Tally(delivered.size(), batch.outcomes.size() - delivered.size()));
    batch.job.finish(
        null,
        () -> {
          Outage outage = Outage.NONE;
          if (delivered.size() < batch.outcomes.size() || !batch.outageBefore.equals(Outage.NONE)) {
            Outage before = outages.lock(batch.destination());
            outage = lookout.update(batch, before, policy);
            recovered.set(before.isDown() && !outage.isDown());
          }
          Set<Long> items = new HashSet<>();
          recordSuccesses(batch, delivered, items);
          recordFailures(batch, policy, items);
          if (outage.isDown()) {
            items.addAll(lookout.giveUpOnOverdue(batch.destination(), outage, policy));
          }
          outbox.restate(items);
          dropSpentArticles(delivered);
          schedule(batch, outage);
        });
    run.count(delivered.size());
    if (recovered.get()) {
      outages.release(batch.destination());
    }
  }

  private void recordSuccesses(Batch batch, List<Parcel> delivered, Set<Long> items) {
    if (delivered.isEmpty()) {
      return;
    }
    List<Long> ids = new ArrayList<>();
    for (Parcel parcel : delivered) {
      ids.add(parcel.id());
      if (parcel.itemId() != null) {
        items.add(parcel.itemId());
      }
    }
    db.jdbc()
        .update(
            "update delivery set status = 'delivered', due_at = null, error = null, body = null,"
                + " ended_at = ? where id in "
                + Ids.list(ids),
            batch.outcomes.get(batch.outcomes.size() - 1).at());
  }

  private void recordFailures(Batch batch, RetryPolicy policy, Set<Long> items) {
    String lastFatal = null;
    for (Outcome outcome : batch.outcomes) {
      Failure failure = outcome.failure();
      if (failure != null) {
        Parcel parcel = outcome.parcel();
        long since = parcel.failures() == 0 ? outcome.at() : parcel.failingSince();
        Long retry = policy.retryAt(since, parcel.failures() + 1, outcome.at());
        recordFailure(outcome, failure.error(), since, retry);
        if (retry == null && parcel.itemId() != null) {
          items.add(parcel.itemId());
          lastFatal = failure.error();
        }
      }
    }
    if (lastFatal != null) {
      lookout.reportDead(batch.destination(), lastFatal);
    }
  }

  private void recordFailure(Outcome outcome, String error, long since, @Nullable Long retry) {
    long id = outcome.parcel().id();
    db.jdbc()
        .update(
            "insert into failed_attempt (delivery_id, happened_at, error) values (?, ?, ?)",
            id,
            outcome.at(),
            error);
    db.jdbc()
        .update(
            "update delivery set status = ?, due_at = ?, failures = failures + 1, failing_since = ?,"
                + " error = ?, ended_at = ? where id = ? and status <> 'delivered'",
            retry == null ? "dead" : "pending",
            retry,
            since,
            error,
            retry == null ? outcome.at() : null,
            id);
  }

  private void dropSpentArticles(List<Parcel> delivered) {
    for (Parcel parcel : delivered) {
      if (parcel.withArticle()) {
        db.jdbc()
            .update(
                "delete from full_text where event_id = ? and not exists (select 1 from delivery d"
                    + " where d.item_id = full_text.item_id and d.event_id = full_text.event_id"
                    + " and d.status || '' <> 'delivered')",
                parcel.eventId());
      }
    }
  }

  private void schedule(Batch batch, Outage outage) {
    long now = clock.millis();
    long closedUntil =
        Math.max(outage.closedUntil(), batch.metStoppedRoute() ? now + STOPPED_ROUTE_PAUSE : 0);
    if (closedUntil > now) {
      outages.holdBack(batch.destination(), run.nextLook(closedUntil));
    }
    Long due =
        db.jdbc()
            .queryForObject(
                "select min(due_at) from delivery where lane_id = ? and due_at is not null",
                Long.class,
                batch.job.id());
    if (due == null) {
      return;
    }
    long next;
    if (outage.isDown()) {
      next =
          closedUntil + Outages.SPREAD; // after the other lanes, so that the next probe is theirs
    } else if (batch.isEmpty() && due == 0) {
      next = now + Courier.LOOK_AGAIN.toMillis(); // it waits for an article, which will wake it
    } else {
      next = closedUntil > now ? Math.max(due, closedUntil) : due;
    }
    // A lane that was woken while it ran is due already.
    db.jdbc()
        .update(
            "update lane set due_at = coalesce(due_at, ?), last_error = ? where id = ?",
            run.nextLook(next),
            batch.metStoppedRoute() ? "its route is not running" : null,
            batch.job.id());
  }
}
