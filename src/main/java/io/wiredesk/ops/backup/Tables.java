package io.wiredesk.ops.backup;

import io.wiredesk.store.Database;
import io.wiredesk.store.Rows;
import io.wiredesk.store.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.ResultSetExtractor;

/** Copies wiredesk's tables between two databases of either kind, in bounded memory. */
final class Tables {
  private static final int ROWS_AT_ONCE = 1000;
  private static final int BYTES_AT_ONCE = 4 << 20;

  private Tables() {}

  /** Whether there is anything that a start with the same files would not make again. */
  static boolean holdAnything(Database db) {
    return Stream.of("item", "seen", "lead", "token where name <> 'admin'")
        .anyMatch(rows -> Sql.countUpTo(db.sql(), rows, 1) > 0);
  }

  /**
   * Replaces the target's rows, in one transaction, by the source's as of one moment.
   *
   * @return the rows of each table
   */
  static Map<String, Long> copy(Database source, Database target) {
    List<String> tables = source.tables();
    List<String> dependentsFirst = new ArrayList<>(tables);
    Collections.reverse(dependentsFirst);
    Map<String, Long> counts = new LinkedHashMap<>();
    source.readSnapshot(
        snapshot ->
            target.write(
                () -> {
                  dependentsFirst.forEach(table -> target.jdbc().update("delete from " + table));
                  tables.forEach(table -> counts.put(table, copy(snapshot, target, table)));
                }));
    return counts;
  }

  private static long copy(JdbcTemplate snapshot, Database target, String table) {
    List<String> columns = target.columns(table);
    String names = String.join(", ", columns);
    String insert = "insert into %s (%s) values %s".formatted(table, names, Sql.marks(columns));
    ResultSetExtractor<Long> writer = rows -> write(rows, columns.size(), target, insert);
    long count = snapshot.query("select " + names + " from " + table, writer);
    if (columns.containsAll(List.of("lease", "due_at"))) {
      // Whoever held this work will not finish it in the copy.
      target
          .jdbc()
          .update("update " + table + " set lease = null, due_at = 1 where lease is not null");
    }
    target.dialect().afterLoading(target.sql(), table);
    return count;
  }

  private static long write(ResultSet rows, int width, Database target, String insert)
      throws SQLException {
    Rows batch = new Rows(insert);
    long count = 0;
    long bytes = 0;
    while (rows.next()) {
      @Nullable Object[] values = new Object[width];
      for (int column = 0; column < width; column++) {
        Object value = rows.getObject(column + 1);
        if (value instanceof String text) {
          value = Sql.text(text, Integer.MAX_VALUE);
          bytes += text.length();
        } else if (value instanceof byte[] body) {
          bytes += body.length;
        }
        values[column] = value;
      }
      batch.add(values);
      if (++count % ROWS_AT_ONCE == 0 || bytes > BYTES_AT_ONCE) {
        batch.run(target);
        batch = new Rows(insert);
        bytes = 0;
      }
    }
    batch.run(target);
    return count;
  }
}
