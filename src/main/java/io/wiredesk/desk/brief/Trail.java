package io.wiredesk.desk.brief;

import io.wiredesk.base.Json;
import io.wiredesk.store.Sql;
import java.time.Clock;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Appends to a brief's versions and audit trail, within the caller's transaction. */
public final class Trail {
  /** Who acted, when it was no person. */
  public static final String DESK = "wiredesk";

  private static final int LONGEST_DETAIL = 2000;

  private final JdbcClient db;
  private final Clock clock;

  public Trail(JdbcClient db, Clock clock) {
    this.db = db;
    this.clock = clock;
  }

  /** Notes an event against the brief's current version. */
  public void record(String briefId, String who, String action, @Nullable String detail) {
    lock(briefId);
    db.sql(
            """
            insert into brief_event (brief_id, seq, version, who, action, detail, happened_at)
            select b.id, (select count(*) + 1 from brief_event e where e.brief_id = b.id), b.version, ?, ?, ?, ?
            from brief b where b.id = ?""")
        .params(
            Arrays.asList(who, action, Sql.text(detail, LONGEST_DETAIL), clock.millis(), briefId))
        .update();
  }

  /** Makes everyone else who changes this brief wait for the transaction's end. */
  void lock(String briefId) {
    db.sql("update brief set version = version where id = ?").param(briefId).update();
  }

  void addVersion(String briefId, int version, String author, Content content) {
    db.sql(
            "insert into brief_version (brief_id, version, author, content, created_at) values (?, ?, ?, ?, ?)")
        .params(briefId, version, author, Json.MAPPER.writeValueAsString(content), clock.millis())
        .update();
    db.sql("update brief set version = ? where id = ?").params(version, briefId).update();
  }

  /** Sets the status, and starts the days to archiving anew. */
  void move(String briefId, Status status) {
    db.sql("update brief set status = ?, touched_at = ? where id = ?")
        .params(status.toString(), clock.millis(), briefId)
        .update();
  }
}
