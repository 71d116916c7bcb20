package io.wiredesk.desk.brief;

import io.wiredesk.work.Job;
import java.time.Clock;
import java.time.Duration;
import java.time.temporal.ChronoUnit;

/** Ends a story's job, and says when the story is to be looked at again. */
public final class Revisits {
  private final Clock clock;

  public Revisits(Clock clock) {
    this.clock = clock;
  }

  public void afterMinutes(Job job, int minutes) {
    job.finish(clock.instant().plus(Duration.ofMinutes(minutes)), () -> {});
  }

  /** At midnight UTC, when the model's budget starts anew. */
  public void tomorrow(Job job) {
    job.finish(clock.instant().truncatedTo(ChronoUnit.DAYS).plus(Duration.ofDays(1)), () -> {});
  }
}
