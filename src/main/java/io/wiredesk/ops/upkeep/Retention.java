package io.wiredesk.ops.upkeep;

import io.wiredesk.store.Database;
import io.wiredesk.store.Sql;
import io.wiredesk.work.Job;
import io.wiredesk.work.WorkQueue;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Drops the bodies of old items that nothing waits for. Their keys and their history stay. */
public final class Retention {
  private static final Logger LOG = LoggerFactory.getLogger(Retention.class);
  private static final int AT_ONCE = 500;
  private static final String SPENT =
      """
      select b.item_id from item_body b join item i on i.id = b.item_id
      where coalesce(i.updated_at, i.seen_at) < :cutoff
        and i.status || '' in ('stored', 'delivered', 'filtered', 'backfill')
        and not exists (
          select 1 from delivery d where d.item_id = i.id and d.status || '' <> 'delivered')
      """;

  private final Database db;
  private final Clock clock;
  private final @Nullable Duration period;
  private final WorkQueue queue;

  /** With no period, everything is kept. */
  public Retention(Database db, Clock clock, @Nullable Duration period) {
    this.db = db;
    this.clock = clock;
    this.period = period;
    this.queue = new WorkQueue(db, clock, "retention", "upkeep");
    if (period != null) {
      queue.wake(List.of("retention"));
    }
  }

  /** The queue behind {@code work:retention}. */
  public WorkQueue queue() {
    return queue;
  }

  /** Works in small transactions, so that polls go on beside it. */
  public void dropOldBodies(Job job, Duration again) {
    if (period == null) {
      return;
    }
    long cutoff = clock.millis() - period.toMillis();
    long dropped = 0;
    for (List<Long> ids = spentAfter(0, cutoff);
        !ids.isEmpty();
        ids = spentAfter(ids.get(ids.size() - 1), cutoff)) {
      dropped += drop(ids, cutoff);
    }
    job.finish(clock.instant().plus(again), () -> {});
    if (dropped > 0) {
      LOG.info("Dropped the bodies of {} items that are past the retention period", dropped);
    }
  }

  private List<Long> spentAfter(long id, long cutoff) {
    return db.sql()
        .sql(SPENT + "and b.item_id > :after order by b.item_id limit " + AT_ONCE)
        .param("cutoff", cutoff)
        .param("after", id)
        .query((row, n) -> row.getLong(1))
        .list();
  }

  /** Looks again under the items' locks, since one may have been edited or replayed meanwhile. */
  private int drop(List<Long> ids, long cutoff) {
    return db.call(
        () -> {
          String lock = "select id from item where id in " + Sql.marks(ids) + " order by id";
          db.sql().sql(lock + db.dialect().forUpdate()).params(ids).query().listOfRows();
          return db.sql()
              .sql("delete from item_body where item_id in (" + SPENT + "and b.item_id in (:ids))")
              .param("cutoff", cutoff)
              .param("ids", ids)
              .update();
        });
  }
}
