package io.wiredesk.source;

import io.wiredesk.config.Schedule;
import io.wiredesk.config.SourceSpec;
import io.wiredesk.fetch.Fetcher;
import io.wiredesk.store.Database;
import io.wiredesk.store.Rows;
import java.time.Clock;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the {@code source} table in step with the sources files. A row, and with it the memory of
 * what was seen, follows its URL to a new id and its id to a new URL, and is never deleted.
 */
final class SourceRegistry {
  private record Row(
      long id, String name, String url, String schedule, String reading, boolean active) {
    boolean describes(SourceSpec spec) {
      return active
          && name.equals(spec.id())
          && url.equals(spec.url().shown())
          && schedule.equals(spec.every().toString())
          && reading.equals(readingOf(spec));
    }
  }

  private static final Pattern INCIDENTAL = Pattern.compile("^https?://(?:www\\.)?|/$");

  private final Database db;
  private final Clock clock;

  SourceRegistry(Database db, Clock clock) {
    this.db = db;
    this.clock = clock;
  }

  void register(List<SourceSpec> specs) {
    db.write(
        () -> {
          db.dialect().lock(db.sql(), "sources");
          List<Row> rows = rows();
          Map<String, Row> matched = new HashMap<>();
          match(specs, rows, matched, s -> s.id() + "\n" + s.url(), r -> r.name + "\n" + r.url);
          match(specs, rows, matched, spec -> spec.url().shown(), Row::url);
          match(specs, rows, matched, SourceSpec::id, Row::name);
          // A move to https changes an id that follows from the URL, too.
          match(specs, rows, matched, s -> loosely(s.url().shown()), r -> loosely(r.url));
          write(specs, rows, matched);
        });
  }

  private static String loosely(String url) {
    return INCIDENTAL.matcher(url).replaceAll("");
  }

  /** Those in use first, then the newest. */
  private List<Row> rows() {
    return db.jdbc()
        .query(
            "select id, name, url, schedule, reading, active from source order by active desc, id desc",
            (row, n) ->
                new Row(
                    row.getLong(1),
                    row.getString(2),
                    row.getString(3),
                    row.getString(4),
                    row.getString(5),
                    row.getInt(6) == 1));
  }

  private static void match(
      List<SourceSpec> specs,
      List<Row> rows,
      Map<String, Row> matched,
      Function<SourceSpec, String> ofSpec,
      Function<Row, String> ofRow) {
    Set<Row> taken = new HashSet<>(matched.values());
    Map<String, Row> free =
        rows.stream()
            .filter(row -> !taken.contains(row))
            .collect(Collectors.toMap(ofRow, row -> row, (first, later) -> first));
    for (SourceSpec spec : specs) {
      matched.computeIfAbsent(spec.id(), id -> free.remove(ofSpec.apply(spec)));
    }
  }

  private void write(List<SourceSpec> specs, List<Row> rows, Map<String, Row> matched) {
    Set<Row> unchanged = new HashSet<>();
    Rows added =
        new Rows(
            "insert into source (name, url, host, schedule, reading, began_at, due_at) values (?, ?, ?, ?, ?, ?, ?)");
    Rows changed =
        new Rows(
            """
            update source set active = 1, name = ?, url = ?, host = ?, schedule = ?, reading = ?,
              due_at = case when lease is not null then due_at when paused = 0 then cast(? as bigint) end
            where id = ?""");
    // A poll under way would set the next one by the old schedule, which may be never.
    Rows overtaken =
        new Rows("update source set again = 1 where id = ? and lease is not null and paused = 0");
    Rows reread =
        new Rows("update source set etag = null, last_modified = null, digest = null where id = ?");
    for (SourceSpec spec : specs) {
      Row row = matched.get(spec.id());
      String url = spec.url().shown();
      String host = hostOf(spec);
      String every = spec.every().toString();
      if (row == null) {
        added.add(spec.id(), url, host, every, readingOf(spec), clock.millis(), firstDue(spec));
      } else if (row.describes(spec)) {
        unchanged.add(row);
      } else {
        changed.add(spec.id(), url, host, every, readingOf(spec), firstDue(spec), row.id);
        if (!(spec.every() instanceof Schedule.Manual)) {
          overtaken.add(row.id);
        }
        if (!row.reading.equals(readingOf(spec))) {
          reread.add(row.id);
        }
      }
    }
    // Changed rows step aside too, since two of them may be swapping names.
    Rows retired =
        new Rows(
            "update source set active = 0, answered = asked,"
                + " due_at = case when lease is not null then due_at end where id = ?");
    rows.stream()
        .filter(row -> row.active && !unchanged.contains(row))
        .forEach(row -> retired.add(row.id));
    List.of(retired, changed, overtaken, reread, added).forEach(batch -> batch.run(db));
  }

  /** When a new, changed or resumed source is polled: at once, unless it names its times. */
  @Nullable Long firstDue(SourceSpec spec) {
    Instant now = clock.instant();
    Instant due = spec.every() instanceof Schedule.Every ? now : spec.every().next(now, spec.id());
    return due == null ? null : due.toEpochMilli();
  }

  /** A host that comes from a placeholder may be the secret, so it is stored as a hash. */
  private static String hostOf(SourceSpec spec) {
    String host = Fetcher.host(spec.url().value());
    return spec.url().hidesSomething() && !spec.url().shown().contains(host)
        ? "#" + host.hashCode()
        : host;
  }

  /** Changes when stored validators no longer say anything about what a poll would read. */
  static String readingOf(SourceSpec spec) {
    return spec.options().type()
        + " "
        + spec.options().zone()
        + " "
        + spec.url().value().hashCode();
  }
}
