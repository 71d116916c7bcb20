package io.wiredesk.config;

import io.wiredesk.base.UsageException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import org.springframework.scheduling.support.CronExpression;

/** The {@code every} option: when a source is due. */
public sealed interface Schedule {
  Schedule MANUAL = new Manual();
  Schedule DEFAULT = new Every(Duration.ofMinutes(1));

  /**
   * The first due time later than {@code after}, or null if the source is only polled on demand.
   */
  @Nullable Instant next(Instant after, String sourceId);

  /** Reads a duration, {@code manual}, or a cron expression whose times are in this zone. */
  static Schedule parse(String text, ZoneId zone) {
    if (text.equalsIgnoreCase("manual")) {
      return MANUAL;
    }
    Duration period = Durations.parse(text);
    if (period != null) {
      return new Every(period);
    }
    try {
      Cron cron = new Cron(text, Cron.expressions(text), zone);
      if (cron.next(Instant.EPOCH, "") == null) {
        throw new UsageException(
            "the cron expression \"" + text + "\" names a day that never comes");
      }
      return cron;
    } catch (IllegalArgumentException e) {
      throw new UsageException(
          "\"%s\" is not a duration such as 5m, a cron expression such as \"0 7 * * MON-FRI\", or manual"
              .formatted(text),
          e);
    }
  }

  /** Never due. */
  record Manual() implements Schedule {
    @Override
    public @Nullable Instant next(Instant after, String sourceId) {
      return null;
    }

    @Override
    public String toString() {
      return "manual";
    }
  }

  /** Due once a period, at a point that follows from the id, so that sources are spread evenly. */
  record Every(Duration period) implements Schedule {
    @Override
    public Instant next(Instant after, String sourceId) {
      long length = period.toMillis();
      long phase = new SplittableRandom(sourceId.hashCode()).nextLong(length);
      long now = after.toEpochMilli();
      return Instant.ofEpochMilli(now + length - Math.floorMod(now - phase, length));
    }

    @Override
    public String toString() {
      return period.toString().substring(2).toLowerCase(Locale.ROOT);
    }
  }

  /** Due whenever one of the expressions says. */
  record Cron(String text, List<CronExpression> anyOf, ZoneId zone) implements Schedule {
    /** Five fields are a crontab's, where a day of the month and a weekday each suffice. */
    private static List<CronExpression> expressions(String text) {
      List<String> fields = List.of(text.split("\\s+", -1));
      if (fields.size() != 5) {
        return List.of(CronExpression.parse(String.join(" ", fields)));
      }
      String day = fields.get(2);
      String weekday = fields.get(4);
      String time = "0 " + fields.get(0) + " " + fields.get(1);
      String month = fields.get(3);
      return day.matches("[*?].*") || weekday.matches("[*?].*")
          ? List.of(CronExpression.parse(String.join(" ", time, day, month, weekday)))
          : List.of(
              CronExpression.parse(String.join(" ", time, day, month, "*")),
              CronExpression.parse(String.join(" ", time, "*", month, weekday)));
    }

    @Override
    public @Nullable Instant next(Instant after, String sourceId) {
      return anyOf.stream()
          .map(cron -> cron.next(after.atZone(zone)))
          .filter(Objects::nonNull)
          .map(ZonedDateTime::toInstant)
          .min(Comparator.naturalOrder())
          .orElse(null);
    }

    @Override
    public String toString() {
      return text;
    }
  }
}
