package io.wiredesk.desk.triage;

import io.wiredesk.desk.evidence.Related;
import io.wiredesk.desk.evidence.Story;
import io.wiredesk.store.Database;
import io.wiredesk.store.Sql;
import io.wiredesk.work.Job;
import io.wiredesk.work.WorkQueue;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The stories that leads belong to, and the queue of those whose brief should be looked at. */
public final class Stories {
  // A story that runs for weeks is read by how it began and by its latest news.
  private static final int FIRST_LEADS = 10;
  private static final int LATEST_LEADS = 30;

  /** Neither one that an editor set aside, nor one that would be all there is to read. */
  private static final String FIRST_PRIMARY =
      """
      select id from lead p where story_id = :story and from_primary = 1 and exists (%s)
        and not (topic = 'skip' and exists (select 1 from correction where lead_id = p.id and was <> 'skip'))
      order by id limit 1""";

  private final Database db;
  private final Clock clock;
  private final WorkQueue queue;

  /** {@code queue} is the process's one {@link #queue}. */
  public Stories(Database db, Clock clock, WorkQueue queue) {
    this.db = db;
    this.clock = clock;
    this.queue = queue;
  }

  public static WorkQueue queue(Database db, Clock clock) {
    return new WorkQueue(db, clock, "stories", "story");
  }

  /**
   * The story of a job from {@code work:stories}, without its skipped leads. Its first lead from a
   * primary source is there even so, since the original often arrives after a copy.
   */
  public Story load(Job job) {
    return get(job.number("id"));
  }

  public Story get(long story) {
    String read = "select id from lead where story_id = :story and topic <> 'skip' order by id";
    return new Story(
        Long.toString(story),
        articleOf(story),
        db.sql()
            .sql(
                "select * from lead where id in (%s limit %d) or id in (%s desc limit %d) or id in (%s) order by id"
                    .formatted(
                        read, FIRST_LEADS, read, LATEST_LEADS, FIRST_PRIMARY.formatted(read)))
            .param("story", story)
            .query(Stories::lead)
            .list());
  }

  /** Makes a story due, within the caller's transaction if there is one. */
  public void wake(long story) {
    queue.wake(List.of(story));
  }

  void wake(Collection<Long> stories) {
    queue.wake(stories);
  }

  @Nullable Related articleOf(long story) {
    return db.sql()
        .sql("select * from story where id = ? and article_url is not null")
        .param(story)
        .query((row, n) -> Objects.requireNonNull(Rows.article(row)))
        .optional()
        .orElse(null);
  }

  /** Starts a change to what belongs where. Others wait until this transaction ends. */
  long nextTurn() {
    return Objects.requireNonNull(
        db.jdbc()
            .queryForObject("update topic_turn set turn = turn + 1 returning turn", Long.class));
  }

  /** The same, but only if it is this turn. */
  boolean takeTurn(long turn) {
    return db.jdbc().update("update topic_turn set turn = ? where turn = ?", turn, turn - 1) == 1;
  }

  /** The last turn that was committed. */
  long turn() {
    return db.sql().sql("select turn from topic_turn").query(Long.class).single();
  }

  /** A new story or, for a published article, the one story of its updates. Take a turn first. */
  long open(@Nullable Related article) {
    Optional<Long> known = article == null ? Optional.empty() : ofArticle(article.url());
    if (known.isPresent()) {
      return known.get();
    }
    long story = freeIds(1).get(0);
    insert(Collections.<Long, @Nullable Related>singletonMap(story, article));
    return story;
  }

  Optional<Long> ofArticle(String url) {
    return db.sql()
        .sql("select id from story where article_url = ?")
        .param(url)
        .query(Long.class)
        .optional();
  }

  /** Ids that stay free until the next turn is taken. */
  List<Long> freeIds(int count) {
    return db.dialect().nextIds(db.sql(), "story", count);
  }

  /** Stores stories by their ids, each with the article that it would update, if any. */
  void insert(Map<Long, @Nullable Related> stories) {
    List<@Nullable Object[]> rows = new ArrayList<>();
    stories.forEach(
        (id, article) ->
            rows.add(
                new @Nullable Object[] {
                  id,
                  article == null ? null : article.url(),
                  article == null ? null : article.title(),
                  clock.millis()
                }));
    db.jdbc()
        .batchUpdate(
            "insert into story (id, article_url, article_title, created_at) values (?, ?, ?, ?)",
            rows);
  }

  private static io.wiredesk.desk.evidence.Lead lead(ResultSet row, int number)
      throws SQLException {
    return new io.wiredesk.desk.evidence.Lead(
        row.getString("id"),
        row.getString("source"),
        row.getString("link"),
        row.getString("title"),
        row.getString("summary"),
        row.getString("topic"),
        row.getString("explanation"),
        Lead.time(Sql.longOrNull(row, "published"), row.getLong("retrieved")),
        row.getLong("edited_at"),
        Rows.article(row));
  }
}
