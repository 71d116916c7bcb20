package io.wiredesk.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScheduleTest {
  private static final Instant THURSDAY = Instant.parse("2026-10-01T09:00:00Z");

  @Test
  void aDurationSpreadsSourcesEvenlyAndKeepsEachOnesPace() {
    int[] dueInSecond = new int[60];
    for (int n = 0; n < 6_000; n++) {
      Instant due = Schedule.DEFAULT.next(THURSDAY, "feed-" + n);
      assertThat(due).isAfter(THURSDAY).isBeforeOrEqualTo(THURSDAY.plusSeconds(60));
      assertThat(Schedule.DEFAULT.next(due, "feed-" + n)).isEqualTo(due.plusSeconds(60));
      dueInSecond[(int) (due.getEpochSecond() % 60)]++;
    }
    assertThat(Arrays.stream(dueInSecond)).allMatch(count -> count > 60 && count < 140);
  }

  @ParameterizedTest
  @CsvSource({
    "*/5 * * * *,     UTC,           2026-10-01T09:05:00Z",
    "30 */5 * * * ?,  UTC,           2026-10-01T09:00:30Z",
    "0 7 * * MON,     Europe/Madrid, 2026-10-05T05:00:00Z",
    "0 7 15 * 5,      UTC,           2026-10-02T07:00:00Z",
    "@daily,          UTC,           2026-10-02T00:00:00Z",
    "Manual,          UTC,"
  })
  void cronHasFiveOrSixFields(String text, ZoneId zone, Instant next) {
    assertThat(Schedule.parse(text, zone).next(THURSDAY, "any")).isEqualTo(next);
  }

  @Test
  void aScheduleThatCannotFireIsRefused() {
    assertThatThrownBy(() -> Schedule.parse("0 0 30 2 *", ZoneOffset.UTC))
        .hasMessageContaining("never comes");
    assertThatThrownBy(() -> Schedule.parse("60", ZoneOffset.UTC))
        .hasMessageContaining("such as 5m");
  }
}
