package io.wiredesk.delivery;

import io.wiredesk.work.Backoff;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * The deliver route's settings.
 *
 * @param longestProbe the longest wait between probes of a destination that is down
 * @param alertAfter how long a destination may fail before that raises an alert
 * @param giveUpAfter how long a delivery may fail before it is dead
 */
record RetryPolicy(
    Backoff backoff, Duration longestProbe, Duration alertAfter, Duration giveUpAfter) {

  /** When to try again after a failure, or null to give up. */
  @Nullable Long retryAt(long failingSince, int failures, long now) {
    return isOver(failingSince, now) ? null : now + backoff.after(failures).toMillis();
  }

  boolean isOver(long failingSince, long now) {
    return now - failingSince >= giveUpAfter.toMillis();
  }
}
