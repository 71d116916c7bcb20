package io.wiredesk.work;

import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;

/** A delay that doubles with each failure, up to a cap. */
public record Backoff(Duration first, Duration longest) {
  /** The wait after so many failures in a row, less up to a fifth so that retries spread out. */
  public Duration after(int failures) {
    double full =
        Math.min((double) longest.toMillis(), first.toMillis() * Math.pow(2, failures - 1));
    return Duration.ofMillis(Math.round(full * ThreadLocalRandom.current().nextDouble(0.8, 1)));
  }
}
