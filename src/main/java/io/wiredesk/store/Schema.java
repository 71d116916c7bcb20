package io.wiredesk.store;

import io.wiredesk.base.UsageException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;

/** Brings a database up to this version's schema. */
final class Schema {
  private static final String HISTORY = "flyway_schema_history";

  private Schema() {}

  /** Flyway takes a second to load, so it is only called when a migration is missing. */
  static void migrate(DataSource source, Dialect dialect) throws SQLException {
    Set<String> shipped = shippedVersions(dialect);
    Set<String> applied = appliedVersions(source);
    Set<String> unknown = new TreeSet<>(applied);
    unknown.removeAll(shipped);
    if (!unknown.isEmpty()) {
      throw new UsageException(
          "the database was written by a newer wiredesk (schema version "
              + String.join(", ", unknown)
              + ") and is left untouched. Upgrade wiredesk");
    }
    if (!applied.containsAll(shipped)) {
      Flyway.configure()
          .dataSource(source)
          .locations("classpath:db")
          .resourceProvider(new Migrations(scripts(dialect)))
          .javaMigrationClassProvider(Set::of)
          .placeholders(dialect.placeholders())
          .load()
          .migrate();
    }
  }

  private static Set<String> appliedVersions(DataSource source) throws SQLException {
    Set<String> versions = new HashSet<>();
    try (Connection connection = source.getConnection();
        ResultSet history =
            connection.getMetaData().getTables(null, connection.getSchema(), HISTORY, null)) {
      if (history.next()) {
        try (Statement statement = connection.createStatement();
            ResultSet rows =
                statement.executeQuery(
                    "select version from " + HISTORY + " where success and version is not null")) {
          while (rows.next()) {
            versions.add(rows.getString(1));
          }
        }
      }
    }
    return versions;
  }

  private static Set<String> shippedVersions(Dialect dialect) {
    Set<String> versions = new HashSet<>();
    for (Resource script : scripts(dialect)) {
      versions.add(
          String.valueOf(script.getFilename()).replaceAll("^V|__.*", "").replace('_', '.'));
    }
    return versions;
  }

  private static Set<Resource> scripts(Dialect dialect) {
    try {
      PathMatchingResourcePatternResolver finder = new PathMatchingResourcePatternResolver();
      Set<Resource> scripts = new HashSet<>(Set.of(finder.getResources("classpath:db/V*.sql")));
      scripts.addAll(Set.of(finder.getResources("classpath*:db/" + dialect + "/V*.sql")));
      return scripts;
    } catch (IOException e) {
      throw new UncheckedIOException("cannot list the migrations: " + e, e);
    }
  }
}
