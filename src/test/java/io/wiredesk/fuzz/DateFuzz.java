package io.wiredesk.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.wiredesk.feed.Dates;
import java.time.Instant;
import java.time.ZoneId;

/** Any text is no date or one of a four-digit year, and spaces around it change nothing. */
public final class DateFuzz {
  private static final ZoneId ZONE = ZoneId.of("Asia/Kolkata");

  private DateFuzz() {}

  public static void fuzzerTestOneInput(byte[] bytes) {
    String text = new String(bytes, UTF_8);
    Instant date = Dates.parse(text, ZONE);
    if (date != null) {
      assertThat(date)
          .isBetween(
              Instant.parse("0999-12-30T00:00:00Z"), Instant.parse("+10000-01-03T00:00:00Z"));
    }
    if (text.length() < 100) {
      assertThat(Dates.parse(" " + text, ZONE)).isEqualTo(date);
    }
  }
}
