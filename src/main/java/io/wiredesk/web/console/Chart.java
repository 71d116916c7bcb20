package io.wiredesk.web.console;

import io.wiredesk.work.Tally;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;

/** Tallies by the minute, oldest first, as the bars of a chart. */
public record Chart(List<Tally> minutes) {
  /** The sum of these, minute by minute. */
  static Chart of(Collection<Chart> charts) {
    int length = charts.stream().mapToInt(chart -> chart.minutes.size()).max().orElse(0);
    return new Chart(
        IntStream.range(0, length)
            .mapToObj(
                minute ->
                    charts.stream()
                        .map(chart -> chart.minutes.get(minute))
                        .reduce(Tally.NONE, Tally::plus))
            .toList());
  }

  public Tally sum() {
    return minutes.stream().reduce(Tally.NONE, Tally::plus);
  }

  /** The top of the scale: a round, even number that no bar passes. */
  public long top() {
    long peak = minutes.stream().mapToLong(Tally::total).max().orElse(0);
    long step = Math.max(2, (long) Math.pow(10, Long.toString(peak).length() - 1));
    return Math.max(10, (peak + step - 1) / step * step);
  }
}
