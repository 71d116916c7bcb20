package io.wiredesk.desk.draft;

import io.wiredesk.base.InputException;
import io.wiredesk.base.UsageException;
import io.wiredesk.desk.brief.Brief;
import io.wiredesk.desk.brief.Briefs;
import io.wiredesk.desk.brief.RefusedException;
import io.wiredesk.desk.brief.Status;
import io.wiredesk.desk.brief.Trail;
import io.wiredesk.desk.brief.UnknownIdException;
import io.wiredesk.store.Database;
import io.wiredesk.work.WorkQueue;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.support.TransactionOperations;

/** The draft records and their files. Where an id is asked for, the brief's serves as well. */
public final class Drafts {
  private static final List<String> STATUSES = List.of("saving", "saved", "failed", "exported");
  private static final String SELECT =
      "select id, brief_id, status, file_name, title, error, exported_to from draft ";

  private final JdbcClient db;
  private final TransactionOperations transactions;
  private final Clock clock;
  private final Trail trail;
  private final Path folder;

  public Drafts(Database database, Clock clock, Path folder) {
    this.db = database.sql();
    this.transactions = database;
    this.clock = clock;
    this.trail = new Trail(db, clock);
    this.folder = folder;
  }

  /** The accepted briefs whose drafts are still to be saved, behind {@code work:drafts}. */
  public static WorkQueue queue(Database database, Clock clock) {
    return new WorkQueue(database, clock, "drafts", "acceptance");
  }

  /**
   * A page of drafts, newest first.
   *
   * @param status null for any
   * @param after the id of the last draft of the page before
   */
  public List<Draft> list(@Nullable String status, @Nullable String after, int size) {
    if (status != null && !STATUSES.contains(status)) {
      throw new UsageException(
          "'" + status + "' is not a status of a draft. Use one of " + STATUSES);
    }
    String older =
        after == null
            ? ""
            : "and (created_at, id) < (select created_at, id from draft where id = :after) ";
    return db.sql(
            SELECT
                + "where status in (:statuses) "
                + older
                + "order by created_at desc, id desc limit :size")
        .param("statuses", status == null ? STATUSES : List.of(status))
        .param("after", after)
        .param("size", size)
        .query(this::draft)
        .list();
  }

  public Optional<Draft> find(String id) {
    return db.sql(SELECT + "where id = ? or brief_id = ?")
        .params(id, id)
        .query(this::draft)
        .optional();
  }

  /** The brief's JSON line, with its draft if it has one. */
  public Map<String, Object> lineOf(Brief brief) {
    Map<String, Object> line = brief.line();
    find(brief.id()).map(Draft::id).ifPresent(draft -> line.put("draft", draft));
    return line;
  }

  /** The draft, or an {@link UnknownIdException}. */
  public Draft get(String id) {
    return find(id).orElseThrow(() -> new UnknownIdException("draft", id));
  }

  /** Whether some process has claimed the writing of this brief's draft. */
  public boolean isBeingWritten(String briefId) {
    return db.sql("select count(*) from acceptance where id = ? and lease is not null")
            .param(briefId)
            .query(Long.class)
            .single()
        > 0;
  }

  /** Why the last attempt at this brief's draft failed, even if it left no record. */
  public Optional<String> failureOf(String briefId) {
    return db.sql("select last_error from acceptance where id = ? and last_error is not null")
        .param(briefId)
        .query(String.class)
        .optional();
  }

  /** The Markdown of the file with the editor's changes or, until it is saved, of the record. */
  public String text(String id) {
    Draft draft = get(id);
    return draft.isSaved() ? DurableFiles.read(Path.of(draft.path())) : recordedText(draft);
  }

  /** What the draft route works from. It refuses a brief that no editor accepted. */
  public Manuscript manuscriptOf(String briefId) {
    Brief brief = new Briefs(db).get(briefId);
    if (brief.status() != Status.ACCEPTED) {
      throw new RefusedException(
          "brief " + briefId + " is " + brief.status() + ", and only an accepted one gets a draft");
    }
    return new Manuscript(brief, find(briefId).isPresent(), clock.millis());
  }

  /**
   * Writes the recorded text to its file, and only then marks the record saved. A file that is
   * there already is from an earlier attempt and may hold an editor's changes, so it stays.
   *
   * @throws InputException if the file cannot be written; the record is then failed
   */
  public Draft save(String id) {
    Draft draft = get(id);
    if (draft.isSaved()) {
      return draft;
    }
    try {
      DurableFiles.create(
          folder, folder.relativize(Path.of(draft.path())).toString(), recordedText(draft));
    } catch (InputException e) {
      settle(draft, "failed", e.getMessage());
      throw e;
    }
    settle(draft, "saved", null);
    return get(id);
  }

  Draft markExported(Draft draft, Path file, String editor) {
    transactions.executeWithoutResult(
        transaction -> {
          int changed =
              db.sql(
                      "update draft set status = 'exported', exported_to = ? where id = ? and coalesce(exported_to, '') <> ?")
                  .params(file.toString(), draft.id(), file.toString())
                  .update();
          if (changed == 1) {
            trail.record(draft.brief(), editor, "exported", file.toString());
          }
        });
    return get(draft.id());
  }

  private void settle(Draft draft, String status, @Nullable String error) {
    transactions.executeWithoutResult(
        transaction -> {
          int changed =
              db.sql(
                      "update draft set status = ?, error = ? where id = ? and status in ('saving', 'failed') and status <> ?")
                  .params(Arrays.asList(status, error, draft.id(), status))
                  .update();
          if (changed == 1) {
            trail.record(draft.brief(), Trail.DESK, "draft " + status, error);
          }
        });
  }

  private String recordedText(Draft draft) {
    return db.sql("select markdown from draft where id = ?")
        .param(draft.id())
        .query(String.class)
        .single();
  }

  private Draft draft(ResultSet row, int number) throws SQLException {
    return new Draft(
        row.getString("id"),
        row.getString("brief_id"),
        row.getString("status"),
        folder.resolve(row.getString("file_name")).toString(),
        row.getString("title"),
        row.getString("error"),
        row.getString("exported_to"));
  }
}
