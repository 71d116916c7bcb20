package io.wiredesk.delivery;

import io.wiredesk.delivery.Failure.Kind;

/**
 * A destination's failures since its last success.
 *
 * @param doubt what those failures add up to. From {@link #DOWN}, the destination is only probed
 * @param unreachable whether the latest failure had nothing to do with its item
 * @param probeAt when the next probe may go out, if it is down
 * @param notBefore as the receiver's {@code Retry-After} asked
 */
record Outage(
    long since,
    int failures,
    int doubt,
    boolean unreachable,
    String error,
    long probeAt,
    long notBefore,
    boolean alerted) {
  static final int DOWN = 10;
  static final Outage NONE = new Outage(0, 0, 0, false, "", 0, 0, false);

  private static final long SHORTEST_PAUSE = 1000;
  private static final int FAILURES_BEFORE_ALERT = 3;

  boolean isDown() {
    return doubt >= DOWN;
  }

  /** Nothing is sent before this time. */
  long closedUntil() {
    return Math.max(probeAt, notBefore);
  }

  /** A {@code Retry-After} outlasts the success of a request that was already under way. */
  Outage afterSuccess(long now) {
    return notBefore > now ? new Outage(0, 0, 0, false, error, 0, notBefore, false) : NONE;
  }

  /**
   * Only an item's first failure is news about its destination, or one item that always fails would
   * hold up the rest. A single {@code run} must try every item that it can and must end, so there
   * only what makes it wait counts.
   */
  Outage afterFailure(Failure failure, boolean firstAttempt, boolean singleRun, long now) {
    Kind kind = failure.kind();
    boolean counts = kind == Kind.UNREACHABLE || (singleRun ? kind == Kind.STALLED : firstAttempt);
    if (failures == 0 && !counts && !firstAttempt && failure.notBefore() == 0) {
      return this;
    }
    return new Outage(
        failures == 0 ? now : since,
        failures + 1,
        kind == Kind.REFUSED ? 0 : Math.min(DOWN, doubt + (counts ? kind.doubt : 0)),
        kind == Kind.UNREACHABLE,
        failure.error(),
        0,
        Math.max(notBefore, failure.notBefore()),
        alerted);
  }

  /** If down, the next probe waits a quarter as long as the outage has lasted. */
  Outage scheduled(long now, long longestPause) {
    long pause = Math.max(SHORTEST_PAUSE, Math.min(longestPause, (now - since) / 4));
    long next = isDown() ? now + pause : 0;
    return new Outage(since, failures, doubt, unreachable, error, next, notBefore, alerted);
  }

  boolean deservesAlert(long now, long patience) {
    return !alerted && failures >= FAILURES_BEFORE_ALERT && now - since >= patience;
  }

  Outage withAlert() {
    return new Outage(since, failures, doubt, unreachable, error, probeAt, notBefore, true);
  }
}
