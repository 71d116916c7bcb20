package io.wiredesk.desk.brief;

import io.wiredesk.base.Json;
import io.wiredesk.base.Times;
import io.wiredesk.base.UsageException;
import io.wiredesk.store.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Reads briefs, for the commands, the API and the console. {@link Review} changes them. */
public final class Briefs {
  /**
   * One page of briefs.
   *
   * @param next pass it as {@code after} for the following page; null on the last
   */
  public record Listing(List<Brief> briefs, @Nullable String next) {}

  private static final String SELECT =
      """
      select b.*, v.content,
        (select coalesce(sum(c.tokens), 0) from model_call c where c.brief_id = b.id) as tokens
      from brief b join brief_version v on v.brief_id = b.id and v.version = b.version
      """;
  static final String PAGE =
      SELECT
          + "where b.status = ? and (b.place, b.id) < (?, ?) order by b.place desc, b.id desc limit ?";
  private static final Pattern CURSOR = Pattern.compile("(\\d{1,18})-(\\w+)");

  private final JdbcClient db;

  public Briefs(JdbcClient db) {
    this.db = db;
  }

  /** The briefs that wait for an editor, one a story, by independent sources and recency. */
  public Listing queue(@Nullable String after, int size) {
    return list(Status.OPEN, after, size);
  }

  /**
   * Briefs of these statuses, in the queue's order. A page costs the same however many there are.
   */
  public Listing list(Collection<Status> statuses, @Nullable String after, int size) {
    Matcher cursor = CURSOR.matcher(after == null ? "9".repeat(18) + "-z" : after);
    if (!cursor.matches() || size < 1) {
      throw new UsageException(
          "a page needs a size above 0, and 'after' as the page before gave it");
    }
    // One walk of the index for each status, since no database merges them without sorting all.
    List<Brief> found =
        statuses.stream()
            .distinct()
            .flatMap(
                status ->
                    db
                        .sql(PAGE)
                        .params(
                            status.toString(),
                            Long.parseLong(cursor.group(1)),
                            cursor.group(2),
                            size + 1L)
                        .query(Briefs::brief)
                        .list()
                        .stream())
            .sorted(Comparator.comparingLong(Brief::rank).thenComparing(Brief::id).reversed())
            .toList();
    if (found.size() <= size) {
      return new Listing(found, null);
    }
    return new Listing(found.subList(0, size), after(found.get(size - 1)));
  }

  /** The {@code after} of a list that starts just below this brief. */
  public static String after(Brief brief) {
    return brief.rank() + "-" + brief.id();
  }

  /** How many briefs have each status. */
  public Map<Status, Long> counts() {
    Map<Status, Long> counts = new EnumMap<>(Status.class);
    Stream.of(Status.values()).forEach(status -> counts.put(status, 0L));
    db.sql("select status, count(*) from brief group by status")
        .query(
            (ResultSet row) -> {
              counts.put(Status.of(row.getString(1)), row.getLong(2));
            });
    return counts;
  }

  /** How many wait for an editor, up to {@code most}. */
  public long countOpen(int most) {
    return Sql.countUpTo(db, "brief where status in ('ready', 'review', 'failed')", most);
  }

  /** The brief, or an {@link UnknownIdException}. */
  public Brief get(String id) {
    return db.sql(SELECT + "where b.id = ?")
        .param(id)
        .query(Briefs::brief)
        .optional()
        .orElseThrow(() -> new UnknownIdException("brief", id));
  }

  /** The newest brief of a story. */
  public Optional<Brief> latestOf(String story) {
    return db.sql(SELECT + "where b.story_id = cast(? as bigint) order by b.ordinal desc limit 1")
        .param(story)
        .query(Briefs::brief)
        .optional();
  }

  /** The first brief that was written from an item or, if none was, the newest of its story. */
  public Optional<Brief> ofItem(long item) {
    List<Brief> ofStory =
        db.sql(
                SELECT
                    + "where b.story_id = (select story_id from lead where id = ?) order by b.ordinal")
            .param(item)
            .query(Briefs::brief)
            .list();
    return ofStory.stream()
        .filter(brief -> brief.covers(Long.toString(item)))
        .findFirst()
        .or(() -> ofStory.stream().reduce((older, newer) -> newer));
  }

  public History history(String id) {
    List<History.Version> versions =
        db.sql("select * from brief_version where brief_id = ? order by version")
            .param(id)
            .query(
                (row, n) ->
                    new History.Version(
                        row.getInt("version"),
                        row.getString("author"),
                        Times.iso(row.getLong("created_at")),
                        content(row)))
            .list();
    List<History.Event> events =
        db.sql(
                """
                select happened_at, 1 as turn, seq, who, action, version, detail from brief_event where brief_id = :id
                union all
                select happened_at, 0, 0, model, 'asked for the ' || task, null, coalesce(failure, tokens || ' tokens')
                from model_call where brief_id = :id
                order by happened_at, turn, seq""")
            .param("id", id)
            .query(
                (row, n) ->
                    new History.Event(
                        Times.iso(row.getLong("happened_at")),
                        row.getString("who"),
                        row.getString("action"),
                        row.getObject("version") == null ? null : row.getInt("version"),
                        row.getString("detail")))
            .list();
    return new History(versions, events);
  }

  private static Brief brief(ResultSet row, int number) throws SQLException {
    return new Brief(
        row.getString("id"),
        row.getString("story_id"),
        row.getInt("ordinal"),
        Status.of(row.getString("status")),
        row.getInt("version"),
        row.getInt("sources"),
        row.getLong("place"),
        row.getString("flag"),
        row.getString("note"),
        row.getInt("rewrite") == 1,
        row.getString("covered").lines().toList(),
        row.getLong("tokens"),
        row.getLong("touched_at"),
        content(row));
  }

  private static Content content(ResultSet row) throws SQLException {
    return Json.MAPPER.readValue(row.getString("content"), Content.class);
  }
}
