package io.wiredesk.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool;
import io.wiredesk.base.Home;
import io.wiredesk.base.InputException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.support.TransactionCallback;
import org.springframework.transaction.support.TransactionOperations;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * An open, migrated database. It needs no Spring context.
 *
 * <p>A transaction joins the one that its thread is in. Otherwise its work may run on another
 * thread, so it must not wait for a lock that the caller holds, nor call the network.
 */
public final class Database implements TransactionOperations, AutoCloseable {
  private static final Map<String, String> SQLITE_SETTINGS =
      Map.of(
          "journal_mode", "WAL",
          "synchronous", "FULL",
          "transaction_mode", "IMMEDIATE",
          "busy_timeout", "15000",
          "foreign_keys", "true",
          "temp_store", "MEMORY",
          "jdbc.get_generated_keys", "false");

  private final Dialect dialect;
  private final HikariDataSource pool;
  private final JdbcTemplate jdbc;
  private final JdbcClient sql;
  private final PlatformTransactionManager manager;
  private final TransactionTemplate direct;
  private final @Nullable SharedCommits shared;

  private Database(String url) {
    dialect = Dialect.of(url);
    HikariConfig config = new HikariConfig();
    config.setPoolName("database");
    config.setJdbcUrl(url);
    config.setMinimumIdle(0);
    config.setMaximumPoolSize(8);
    config.setConnectionTimeout(20_000);
    if (dialect == Dialect.SQLITE) {
      SQLITE_SETTINGS.forEach(config::addDataSourceProperty);
      config.setConnectionInitSql("pragma wal_autocheckpoint = 10000");
    } else {
      config.addDataSourceProperty("ApplicationName", "wiredesk");
      config.addDataSourceProperty("reWriteBatchedInserts", "true");
    }
    pool = new HikariDataSource(config);
    jdbc = new JdbcTemplate(pool);
    sql = JdbcClient.create(jdbc);
    manager = new DataSourceTransactionManager(pool);
    direct = new TransactionTemplate(manager);
    shared = dialect == Dialect.SQLITE ? new SharedCommits(manager) : null;
  }

  /** The database that {@code WIREDESK_DB} names, or else the home's own. */
  public static Database open(Home home) {
    String url = home.variable("WIREDESK_DB");
    if (url != null && !url.isBlank()) {
      return open(url.strip());
    }
    // Two commands may start at once in a new home, and Flyway cannot lock a SQLite file.
    Path data = home.data();
    synchronized (Database.class) {
      try (FileChannel guard =
          FileChannel.open(
              data.resolve("opening.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
        guard.lock();
        return open("jdbc:sqlite:" + data.resolve("wiredesk.db").toUri());
      } catch (IOException e) {
        throw new InputException("cannot write to " + data + ": " + e, e);
      }
    }
  }

  public static Database open(String url) {
    try {
      Database database = new Database(url);
      try {
        Schema.migrate(database.pool, database.dialect);
        return database;
      } catch (SQLException | RuntimeException e) {
        database.close();
        throw e;
      }
    } catch (SQLException | HikariPool.PoolInitializationException e) {
      String cause = String.valueOf(NestedExceptionUtils.getMostSpecificCause(e).getMessage());
      throw new InputException("cannot open the database: " + cause.replace(url, "its URL"));
    }
  }

  public Dialect dialect() {
    return dialect;
  }

  public JdbcClient sql() {
    return sql;
  }

  /** For batches. */
  public JdbcTemplate jdbc() {
    return jdbc;
  }

  public DataSource dataSource() {
    return pool;
  }

  public PlatformTransactionManager transactionManager() {
    return manager;
  }

  /** Runs work in a transaction, and returns once it is committed. */
  public void write(Runnable work) {
    executeWithoutResult(transaction -> work.run());
  }

  /** The same, for work that has a result. */
  public <T> T call(Supplier<T> work) {
    return Objects.requireNonNull(execute(transaction -> work.get()));
  }

  @Override
  @SuppressWarnings({"unchecked", "NullAway"}) // the result is the callback's own
  public <T extends @Nullable Object> T execute(TransactionCallback<T> work) {
    return shared == null || inTransaction() ? direct.execute(work) : (T) shared.run(work);
  }

  /** Runs a quick hint, such as a wake-up, after this thread's transaction or, if none, now. */
  public void afterCommit(Runnable hint) {
    if (!inTransaction()) {
      hint.run();
      return;
    }
    TransactionSynchronizationManager.registerSynchronization(
        new TransactionSynchronization() {
          @Override
          public void afterCommit() {
            hint.run();
          }
        });
  }

  private boolean inTransaction() {
    return TransactionSynchronizationManager.isActualTransactionActive()
        && TransactionSynchronizationManager.hasResource(pool);
  }

  @Override
  public void close() {
    if (shared != null) {
      shared.close();
    }
    pool.close();
  }
}
