package io.wiredesk.desk.triage;

import io.wiredesk.base.Times;
import io.wiredesk.desk.evidence.Related;
import io.wiredesk.store.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** Reads columns that may be null. */
final class Rows {
  private Rows() {}

  static @Nullable String time(ResultSet row, String column) throws SQLException {
    Long millis = Sql.longOrNull(row, column);
    return millis == null ? null : Times.iso(millis);
  }

  static @Nullable Related article(ResultSet row) throws SQLException {
    String url = row.getString("article_url");
    return url == null ? null : new Related(row.getString("article_title"), url);
  }
}
