package io.wiredesk.desk.triage;

import io.wiredesk.store.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/**
 * What a topic decision knows of an item. Text is plain, and empty where the item has none.
 *
 * @param primary whether its source speaks for itself
 * @param published in epoch milliseconds, as is {@code retrieved}
 */
public record Lead(
    long id,
    String source,
    boolean primary,
    String title,
    String summary,
    String categories,
    @Nullable Long published,
    long retrieved) {

  static Lead from(ResultSet row) throws SQLException {
    return new Lead(
        row.getLong("id"),
        row.getString("source"),
        row.getInt("from_primary") == 1,
        row.getString("title"),
        row.getString("summary"),
        row.getString("categories"),
        Sql.longOrNull(row, "published"),
        row.getLong("retrieved"));
  }

  long time() {
    return time(published, retrieved);
  }

  /** When it appeared, which cannot be after it was retrieved. */
  static long time(@Nullable Long published, long retrieved) {
    return published == null ? retrieved : Math.min(published, retrieved);
  }
}
