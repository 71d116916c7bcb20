package io.wiredesk.ops.upkeep;

import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAccumulator;

/**
 * A clock that remembers how far ahead anyone has seen it, however briefly. Its lead is its time
 * less the system's steady timer, which only a jump changes.
 */
public final class WatchedClock extends Clock {
  private final Clock clock;
  private final LongAccumulator greatestLead = new LongAccumulator(Math::max, Long.MIN_VALUE);

  public WatchedClock(Clock clock) {
    this.clock = clock;
  }

  static long steadyMillis() {
    return TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
  }

  /** Since the last call. */
  long takeGreatestLead() {
    return greatestLead.getThenReset();
  }

  @Override
  public Instant instant() {
    Instant now = clock.instant();
    greatestLead.accumulate(now.toEpochMilli() - steadyMillis());
    return now;
  }

  @Override
  public ZoneId getZone() {
    return clock.getZone();
  }

  @Override
  public Clock withZone(ZoneId zone) {
    return clock.withZone(zone);
  }
}
