package io.wiredesk.delivery;

import io.wiredesk.work.RunPart;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;

/** Delivery's share in {@code run}: each waiting delivery is tried, whatever its backoff, once. */
public final class DeliveryRun implements RunPart {
  private static final long NO_RUN = Long.MAX_VALUE;

  /** Long enough for the stages to fall idle, which ends the run. */
  private static final long REST_MILLIS = 5000;

  private final Outbox outbox;
  private final LongAdder delivered = new LongAdder();
  private volatile long began = NO_RUN;

  public DeliveryRun(Outbox outbox) {
    this.outbox = outbox;
  }

  @Override
  public Supplier<Map<String, Object>> begin() {
    outbox.db.write(
        () -> {
          outbox.lanes().wakeWhere("due_at is not null");
          outbox.db.jdbc().update("update delivery set due_at = 0 where due_at > 0");
          outbox.db.jdbc().update("update outage set doubt = 0, probe_at = 0");
        });
    began = outbox.clock.millis();
    long before = delivered();
    return () -> {
      began = NO_RUN;
      Deliveries.Counts left = new Deliveries(outbox).counts();
      Map<String, Object> report = new LinkedHashMap<>();
      report.put("delivered", delivered() - before);
      report.put("pending", left.pending());
      report.put("dead", left.dead());
      return report;
    };
  }

  /** How many deliveries this process has made. */
  public long delivered() {
    return delivered.sum();
  }

  void count(int deliveries) {
    delivered.add(deliveries);
  }

  boolean isUnderWay() {
    return began != NO_RUN;
  }

  /** Deliveries that are due by this time may be tried. */
  long horizon(long now) {
    return Math.min(now, began);
  }

  /** When to look at a lane whose next delivery is due at this time. */
  long nextLook(long due) {
    long now = outbox.clock.millis();
    return Math.max(due, due > began ? now + REST_MILLIS : now);
  }
}
