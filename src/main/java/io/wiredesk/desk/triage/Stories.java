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
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The stories that leads belong to, and the queue of those whose brief should be looked at. */
public final class Stories {
  // A story that runs for weeks is read by how it began and by its latest news.
  private static final int FIRST_LEADS = 10;
  private static final int LATEST_LEADS = 30;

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

  /** The story of a job from {@code work:stories}, without its skipped leads. */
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
                "select * from lead where id in (%s limit %d) or id in (%s desc limit %d) order by id"
                    .formatted(read, FIRST_LEADS, read, LATEST_LEADS))
            .param("story", story)
            .query(Stories::lead)
            .list());
  }

  /** Makes a story due, within the caller's transaction if there is one. */
  public void wake(long story) {
    queue.wake(List.of(story));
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

  /** A new story or, for a published article, the one story of its updates. Take a turn first. */
  long open(@Nullable Related article, boolean due) {
    List<Long> known =
        article == null
            ? List.of()
            : db.jdbc()
                .query(
                    "select id from story where article_url = ?",
                    (row, n) -> row.getLong(1),
                    article.url());
    if (!known.isEmpty()) {
      if (due) {
        wake(known.get(0));
      }
      return known.get(0);
    }
    queue.signal();
    return Objects.requireNonNull(
        db.jdbc()
            .queryForObject(
                "insert into story (article_url, article_title, created_at, due_at) values (?, ?, ?, ?) returning id",
                Long.class,
                article == null ? null : article.url(),
                article == null ? null : article.title(),
                clock.millis(),
                due ? clock.millis() : null));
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
