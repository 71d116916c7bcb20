package io.wiredesk.config;

import io.wiredesk.article.Extractor;
import io.wiredesk.base.Secret;
import io.wiredesk.base.UsageException;
import io.wiredesk.feed.FeedType;
import io.wiredesk.fetch.Access;
import io.wiredesk.filter.Filter;
import io.wiredesk.filter.Regexes;
import io.wiredesk.item.Identity;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The one validator of {@link Options}. */
final class OptionReader {
  static final Names NAMES =
      Names.of(
          "type limit keywords exclude authors categories in regex since dedup key strip-params"
              + " full keep remove format timeout headers auth proxy zone");

  private OptionReader() {}

  static Options read(Values values) {
    ZoneId zone =
        values.<ZoneId>read(
            "zone",
            ZoneOffset.UTC,
            "a time zone, such as Europe/Madrid or +02:00",
            OptionReader::zone);
    return new Options(
        values.choice("type", FeedType.AUTO),
        limit(values),
        filter(values, zone),
        values.flag("dedup", true),
        new Identity(
            values.choice("key", Identity.Key.AUTO),
            values.has("strip-params")
                ? values.words("strip-params")
                : Identity.DEFAULT.stripParams()),
        values.flag("full", false),
        selectors(values, "keep"),
        selectors(values, "remove"),
        values.choice("format", Format.FULL),
        new Access(timeout(values), values.headers("headers"), auth(values), proxy(values)),
        zone);
  }

  static Duration timeout(Values values) {
    return values.read("timeout", Duration.ofSeconds(15), Durations.FORM, Durations::parse);
  }

  private static @Nullable Integer limit(Values values) {
    if (!values.has("limit") || "none".equalsIgnoreCase(values.text("limit"))) {
      return null;
    }
    return values.read(
        "limit",
        Integer.MAX_VALUE,
        "a number of items from 1, such as 5, or none",
        text -> Values.number(text, 1, Integer.MAX_VALUE));
  }

  private static Filter filter(Values values, ZoneId zone) {
    String regex = values.text("regex");
    Instant since =
        values.read(
            "since",
            Instant.MIN,
            "a date, such as 2026-10-01 or 2026-10-01T09:00:00Z",
            text -> instant(text, zone));
    Filter filter =
        new Filter(
            values.words("keywords"),
            values.words("exclude"),
            values.words("authors"),
            values.words("categories"),
            regex == null ? null : Values.about("regex", () -> Regexes.compile(regex)),
            since.equals(Instant.MIN) ? null : since,
            values.choice("in", Filter.Scope.ALL));
    return filter.equals(Filter.NONE) ? Filter.NONE : filter;
  }

  private static @Nullable Instant instant(String text, ZoneId zone) {
    try {
      if (text.indexOf(':') < 0) {
        return LocalDate.parse(text).atStartOfDay(zone).toInstant();
      }
      TemporalAccessor time =
          DateTimeFormatter.ISO_DATE_TIME.parseBest(
              text.replaceFirst(" ", "T").toUpperCase(Locale.ROOT),
              ZonedDateTime::from,
              LocalDateTime::from);
      return time instanceof LocalDateTime local
          ? local.atZone(zone).toInstant()
          : Instant.from(time);
    } catch (DateTimeException e) {
      return null;
    }
  }

  private static @Nullable ZoneId zone(String text) {
    try {
      return ZoneId.of(text).normalized();
    } catch (DateTimeException e) {
      return ZoneId.getAvailableZoneIds().stream()
          .filter(text::equalsIgnoreCase)
          .findFirst()
          .map(ZoneId::of)
          .orElse(null);
    }
  }

  private static List<String> selectors(Values values, String name) {
    List<String> selectors = values.entries(name);
    for (String selector : selectors) {
      try {
        Extractor.checkSelector(selector);
      } catch (UsageException e) {
        throw new OptionException(
            name, "\"" + selector + "\" is not a CSS selector, such as div.story or #comments");
      }
    }
    return selectors;
  }

  private static @Nullable Secret auth(Values values) {
    String written = values.written("auth");
    if (written == null) {
      return null;
    }
    Secret auth = values.hide("auth", written);
    if (auth.value().matches("(?i)bearer +\\S+")) {
      return new Secret(auth.shown(), auth.value().replaceFirst("(?i)bearer +", "Bearer "));
    }
    if (!auth.value().contains(":") && !auth.value().matches("Basic \\S+")) {
      throw new OptionException(
          "auth", "write it as \"user:{{env:PASSWORD}}\" or \"Bearer {{env:TOKEN}}\"");
    }
    return auth;
  }

  private static @Nullable Secret proxy(Values values) {
    String written = values.written("proxy");
    if (written == null) {
      return null;
    }
    boolean bare = !values.expand("proxy", written).value().contains("://");
    Secret proxy = values.expand("proxy", bare ? "http://" + written : written);
    if (!Addresses.isWeb(proxy.value())) {
      throw new OptionException(
          "proxy",
          Addresses.quote(proxy) + " is not an HTTP proxy, such as http://proxy.example:3128");
    }
    return proxy;
  }
}
