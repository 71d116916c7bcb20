package io.wiredesk.config;

import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Durations as people write them. A bare number is refused: it could be of any unit. */
final class Durations {
  static final String FORM = "a duration with its unit, such as 15s, 500ms or 1h30m";

  private static final Duration LONGEST = Duration.ofDays(366);
  private static final Pattern PART =
      Pattern.compile("(\\d{1,12}(?:\\.\\d{1,9})?)\\h*+([a-z]++)\\h*+");

  private Durations() {}

  /** The duration, or null unless it is from a millisecond to a year. */
  static @Nullable Duration parse(String written) {
    String text = written.toLowerCase(Locale.ROOT);
    Duration duration = text.startsWith("p") ? iso(text) : parts(text);
    return duration == null
            || duration.compareTo(LONGEST) > 0
            || duration.isNegative()
            || duration.toMillis() < 1
        ? null
        : duration;
  }

  private static @Nullable Duration iso(String text) {
    try {
      return Duration.parse(text);
    } catch (DateTimeParseException e) {
      return null;
    }
  }

  private static @Nullable Duration parts(String text) {
    double millis = 0;
    Matcher part = PART.matcher(text);
    for (int at = 0; at < text.length(); at = part.end()) {
      if (!part.region(at, text.length()).lookingAt() || unit(part.group(2)) == 0) {
        return null;
      }
      millis += Double.parseDouble(part.group(1)) * unit(part.group(2));
    }
    return Duration.ofMillis(Math.round(millis));
  }

  private static long unit(String name) {
    return switch (name) {
      case "ms", "millis", "milliseconds" -> 1;
      case "s", "sec", "secs", "second", "seconds" -> 1_000;
      case "m", "min", "mins", "minute", "minutes" -> 60_000;
      case "h", "hr", "hrs", "hour", "hours" -> 3_600_000;
      case "d", "day", "days" -> 86_400_000;
      case "w", "week", "weeks" -> 604_800_000;
      default -> 0;
    };
  }
}
