package io.wiredesk.work;

import static org.assertj.core.api.Assertions.assertThat;

import io.wiredesk.testing.MovableClock;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class ThroughputTest {
  @Test
  void keepsEachMinuteOfTheLastHourApart() {
    MovableClock clock = new MovableClock();
    clock.advance(Duration.ofMillis(60_000 - clock.millis() % 60_000));
    Throughput throughput = new Throughput(clock);
    throughput.add(new Tally(9, 9));
    clock.advance(Duration.ofMinutes(1));
    throughput.add(new Tally(5, 0));
    throughput.add(Tally.ONE_FAILED);
    clock.advance(Duration.ofMinutes(59));
    throughput.add(Tally.ONE_DONE);

    assertThat(throughput.lastHour())
        .hasSize(60)
        .startsWith(new Tally(5, 1))
        .endsWith(Tally.ONE_DONE);
    assertThat(throughput.lastHour().subList(1, 59)).containsOnly(Tally.NONE);
  }
}
