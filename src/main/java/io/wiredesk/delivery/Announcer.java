package io.wiredesk.delivery;

import io.wiredesk.base.Json;
import io.wiredesk.base.Times;
import io.wiredesk.config.Catalog;
import io.wiredesk.config.Destination;
import io.wiredesk.work.Job;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The steps of the alerts routes. */
public final class Announcer {
  private final Outbox outbox;
  private final Catalog catalog;

  public Announcer(Outbox outbox, Catalog catalog) {
    this.outbox = outbox;
    this.catalog = catalog;
  }

  /** A stored alert as routes and receivers get it. */
  public Map<String, Object> payload(Job job) {
    Map<String, Object> alert = new LinkedHashMap<>();
    alert.put("id", job.text("event_id"));
    alert.put("event", "alert");
    alert.put("timestamp", Times.iso(job.number("raised_at")));
    for (String field : List.of("kind", "subject", "message", "owner")) {
      String text = job.textOrNull(field);
      if (text != null) {
        alert.put(field, text);
      }
    }
    return alert;
  }

  /** Queues a stored alert for {@code alerts.to}, once, so that no route can send it in circles. */
  public void forward(Map<String, Object> alert) {
    String id = String.valueOf(alert.get("id"));
    List<Destination> to =
        catalog.current().alertsTo().stream()
            .filter(each -> !each.equals(Destination.DESK))
            .toList();
    String claim = "update alert set forwarded = 1 where event_id = ? and forwarded = 0";
    outbox.db.write(
        () -> {
          if (outbox.db.jdbc().update(claim, id) > 0) {
            outbox.queueAlert(to, id, Json.MAPPER.writeValueAsBytes(alert));
          }
        });
  }
}
