package io.wiredesk.desk.triage;

import io.wiredesk.store.Sql;
import io.wiredesk.topic.Entry;
import io.wiredesk.topic.Fingerprint;
import io.wiredesk.topic.Index;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/**
 * The latest decided leads, in memory from first use. It follows the table, and so sees what
 * editors and other processes decide. Not safe for several threads.
 */
final class LeadIndex {
  private static final int PAGE = 2000;
  static final String CHANGES =
      """
      select id, turn, story_id, source, published, retrieved, fingerprint from lead
      where turn is not null and (turn, id) > (?, ?) order by turn, id limit\s"""
          + PAGE;

  private final JdbcTemplate jdbc;
  private @Nullable Index index;
  private long turn;
  private long lastId;

  LeadIndex(JdbcTemplate jdbc) {
    this.jdbc = jdbc;
  }

  /** Call it outside a transaction, whose changes might yet be undone. */
  Index current() {
    Index known = index;
    if (known == null) {
      turn = oldestRememberedTurn();
      known = new Index(Assessor.REMEMBERED);
      index = known;
    }
    Index target = known;
    int read;
    do {
      read = jdbc.query(CHANGES, (row, n) -> apply(row, target), turn, lastId).size();
    } while (read == PAGE);
    return target;
  }

  /** Notes that the changes of a turn, the one after all that it knew, were put in directly. */
  void has(long ownTurn) {
    turn = ownTurn;
    lastId = Long.MAX_VALUE;
  }

  private long oldestRememberedTurn() {
    return jdbc
        .query(
            "select turn from lead where turn is not null order by turn desc limit 1 offset ?",
            (row, n) -> row.getLong(1),
            Assessor.REMEMBERED)
        .stream()
        .findFirst()
        .orElse(0L);
  }

  private boolean apply(ResultSet row, Index target) throws SQLException {
    long id = row.getLong("id");
    Long story = Sql.longOrNull(row, "story_id");
    if (story == null) {
      target.remove(id);
    } else {
      target.put(
          new Entry(
              id,
              story,
              row.getString("source").hashCode(),
              Lead.time(Sql.longOrNull(row, "published"), row.getLong("retrieved")),
              Fingerprint.decode(row.getString("fingerprint"))));
    }
    turn = row.getLong("turn");
    lastId = id;
    return true;
  }
}
