package io.wiredesk.web.api;

import io.wiredesk.delivery.Deliveries;
import io.wiredesk.delivery.Delivery;
import io.wiredesk.delivery.Selection;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** {@code deliveries list|replay}, and the destinations' health. */
@RestController
@RequestMapping("/api")
public final class DeliveriesApi {
  record Replay(
      @Nullable String id,
      @Nullable String status,
      @Nullable String source,
      @Nullable String destination,
      @Nullable Long item) {}

  private final Deliveries deliveries;

  DeliveriesApi(Deliveries deliveries) {
    this.deliveries = deliveries;
  }

  @Does("List waiting and dead deliveries, oldest first")
  @GetMapping("/deliveries")
  Page<Delivery> list(
      @RequestParam @Nullable String status,
      @RequestParam @Nullable String source,
      @RequestParam @Nullable String destination,
      @RequestParam @Nullable Long item,
      @RequestParam @Nullable Long after,
      @RequestParam(defaultValue = Page.USUAL_SIZE) int limit) {
    Selection which = new Selection(status, source, destination, item, null);
    return Page.of(limit, size -> deliveries.list(which, after, size), Delivery::id);
  }

  @Does("Try the matching deliveries again now, under their old ids")
  @PostMapping("/deliveries/replay")
  Replayed replay(@RequestBody Replay which) {
    return new Replayed(
        deliveries.replay(
            new Selection(
                which.status(), which.source(), which.destination(), which.item(), which.id())));
  }

  @Does("List the health of the destinations that have been sent to")
  @GetMapping("/destinations")
  Page<Deliveries.Health> destinations() {
    return new Page<>(deliveries.destinations(), null);
  }
}
