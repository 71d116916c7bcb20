package io.wiredesk.work;

import java.time.Clock;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.LongStream;

/** What one queue's work came to on this node, minute by minute, for the last hour. */
final class Throughput {
  private static final int MINUTES = 60;

  private final Clock clock;
  private final NavigableMap<Long, Tally> minutes = new TreeMap<>();

  Throughput(Clock clock) {
    this.clock = clock;
  }

  synchronized void add(Tally tally) {
    minutes.merge(thisMinute(), tally, Tally::plus);
    if (minutes.size() > MINUTES) {
      minutes.pollFirstEntry();
    }
  }

  /** Oldest first. The last is the minute under way. */
  synchronized List<Tally> lastHour() {
    long now = thisMinute();
    return LongStream.rangeClosed(now - MINUTES + 1, now)
        .mapToObj(minute -> minutes.getOrDefault(minute, Tally.NONE))
        .toList();
  }

  private long thisMinute() {
    return clock.millis() / 60_000;
  }
}
