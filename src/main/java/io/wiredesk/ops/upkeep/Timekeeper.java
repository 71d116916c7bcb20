package io.wiredesk.ops.upkeep;

import io.wiredesk.store.Database;
import io.wiredesk.store.Sql;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;

/**
 * Notices a clock that jumps, while running or between two starts. A jump back would postpone every
 * poll, retry and lease by its length, so the times that work waits for are moved back with it.
 */
public final class Timekeeper implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Timekeeper.class);
  private static final long TOLERANCE_MILLIS = 5_000;
  private static final long MARK_EVERY_MILLIS = 10_000;
  private static final List<String> AWAITED =
      List.of("due_at", "not_before", "probe_at", "expires_at", "began_at");

  private final Database db;
  private final Clock clock;
  private final ScheduledExecutorService timer;
  private long origin;
  private long marked;
  private boolean mayHaveGoneBack = true;
  private boolean skewed;

  public Timekeeper(Database db, Clock clock) {
    this.db = db;
    this.clock = clock;
    long now = clock.millis();
    origin = originAt(now);
    mark(now);
    CustomizableThreadFactory threads = new CustomizableThreadFactory("timekeeper-");
    threads.setDaemon(true);
    timer = Executors.newSingleThreadScheduledExecutor(threads);
    var unused = timer.scheduleWithFixedDelay(this::look, 1, 1, TimeUnit.SECONDS);
  }

  private void look() {
    long now = clock.millis();
    long jump = originAt(now) - origin;
    origin += jump;
    boolean jumped = Math.abs(jump) > TOLERANCE_MILLIS;
    if (jumped) {
      LOG.warn("The clock jumped {} by {}", jump < 0 ? "back" : "forward", inWords(jump));
      mayHaveGoneBack |= jump < 0;
    }
    if (jumped || mayHaveGoneBack || now - marked >= MARK_EVERY_MILLIS) {
      try {
        mark(now);
      } catch (RuntimeException | OutOfMemoryError e) {
        LOG.debug("Cannot note the time: {}", Sql.cause(e)); // the stages report an outage
      }
    }
  }

  /** Nodes whose clocks jump together move the times once, since the first resets the mark. */
  private void mark(long now) {
    long behind =
        db.call(
            () -> {
              String select = "select seen_at from clock_mark" + db.dialect().forUpdate();
              long gap = db.sql().sql(select).query(Long.class).single() - clock.millis();
              if (gap > TOLERANCE_MILLIS && mayHaveGoneBack) {
                moveBack(gap, now);
              }
              db.jdbc().update("update clock_mark set seen_at = ?", now);
              return gap;
            });
    boolean isBehind = behind > TOLERANCE_MILLIS;
    if (isBehind && mayHaveGoneBack) {
      LOG.warn(
          "The clock is {} earlier than it was. Due times were moved to match", inWords(behind));
    } else if (isBehind && !skewed) {
      LOG.error(
          "This node's clock is {} behind another's, so work may be done twice. Run NTP on each",
          inWords(behind));
    }
    skewed = isBehind && !mayHaveGoneBack;
    mayHaveGoneBack = false;
    marked = now;
  }

  private void moveBack(long millis, long now) {
    for (String table : db.tables()) {
      for (String column : db.columns(table)) {
        if (AWAITED.contains(column)) {
          String sql = "update %s set %2$s = %2$s - ? where %2$s > ?".formatted(table, column);
          db.jdbc().update(sql, millis, now);
        }
      }
    }
  }

  /** The clock's time at the zero of the system's steady timer. Only a jump changes it. */
  private static long originAt(long now) {
    return now - TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
  }

  private static String inWords(long millis) {
    return Duration.ofMillis(millis).abs().plusMillis(500).toSeconds() + " s";
  }

  @Override
  public void close() {
    timer.shutdownNow();
  }
}
