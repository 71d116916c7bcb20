package io.wiredesk.delivery;

import io.wiredesk.work.Job;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Deliveries of one lane, and what came of each. They are sent one after another, and recorded
 * together.
 */
public final class Batch implements Iterable<Object> {
  /** {@code failure} is null if it was delivered. */
  record Outcome(Parcel parcel, long at, @Nullable Failure failure) {}

  /** The sender and receiver that a batch's deliveries have in common. */
  record Way(Envelope envelope, Receiver receiver) {}

  /** After this long a batch is recorded, so that a crash repeats little and lanes take turns. */
  private static final long TURN_NANOS = Duration.ofSeconds(1).toNanos();

  final Job job;
  final List<Outcome> outcomes = new ArrayList<>();
  final boolean singleRun;
  final Outage outageBefore;
  int roomTaken;
  private final long began = System.nanoTime();
  private final List<Parcel> parcels;
  private final @Nullable Way way;
  private Outage outage;
  private @Nullable Parcel underWay;
  private boolean routeStopped;

  Batch(Job job, List<Parcel> parcels, @Nullable Way way, Outage outage, boolean singleRun) {
    this.job = job;
    this.parcels = parcels;
    this.way = way;
    this.outageBefore = outage;
    this.outage = outage;
    this.singleRun = singleRun;
  }

  /** A batch of nothing, for a job that has been ended. */
  static Batch none(Job job) {
    return new Batch(job, List.of(), null, Outage.NONE, false);
  }

  @Override
  public Iterator<Object> iterator() {
    return List.<Object>copyOf(parcels).iterator();
  }

  boolean isPutOff() {
    return way == null;
  }

  boolean isEmpty() {
    return parcels.isEmpty();
  }

  String destination() {
    return job.text("destination");
  }

  Way way() {
    return Objects.requireNonNull(way);
  }

  /** Starts an attempt, unless the delivery is better left for a later batch. */
  boolean begin(Parcel parcel, long now) {
    boolean enough =
        routeStopped
            || (!outcomes.isEmpty()
                && (outage.isDown()
                    || outage.notBefore() > now
                    || System.nanoTime() - began > TURN_NANOS));
    underWay = enough ? null : parcel;
    return !enough;
  }

  /** Ends the attempt that was begun, if one was. */
  void end(@Nullable Failure failure, long now) {
    if (underWay != null) {
      Outcome outcome = new Outcome(underWay, now, failure);
      outcomes.add(outcome);
      outage = after(outage, outcome);
      underWay = null;
    }
  }

  /** Ends the attempt as if it had not been made. */
  void endAtStoppedRoute() {
    routeStopped = true;
    underWay = null;
  }

  boolean metStoppedRoute() {
    return routeStopped;
  }

  Outage after(Outage before, Outcome outcome) {
    Failure failure = outcome.failure();
    return failure == null
        ? before.afterSuccess(outcome.at())
        : before.afterFailure(failure, outcome.parcel().failures() == 0, singleRun, outcome.at());
  }

  @Override
  public String toString() {
    return parcels.size() + " deliveries to " + destination();
  }
}
