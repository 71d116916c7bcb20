package io.wiredesk.web.api;

import io.wiredesk.camel.reload.LiveRoutes;
import io.wiredesk.config.FileFault;
import io.wiredesk.delivery.Deliveries;
import io.wiredesk.source.Sources;
import io.wiredesk.work.Stages;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** How the whole installation stands. */
@RestController
@RequestMapping("/api")
public final class StatusApi {
  record Status(
      long items,
      long pending,
      long dead,
      List<FileFault> errors,
      long sources,
      long failing,
      long paused) {}

  private final Sources sources;
  private final Deliveries deliveries;
  private final LiveRoutes files;
  private final Stages stages;

  StatusApi(Sources sources, Deliveries deliveries, LiveRoutes files, Stages stages) {
    this.sources = sources;
    this.deliveries = deliveries;
    this.files = files;
    this.stages = stages;
  }

  @Does("Count items, deliveries and sources, and list files that failed to load")
  @GetMapping("/status")
  Status status() {
    Sources.Counts polled = sources.counts();
    Deliveries.Counts open = deliveries.counts();
    return new Status(
        polled.items(),
        open.pending(),
        open.dead(),
        files.errors(),
        polled.sources(),
        polled.failing(),
        polled.paused());
  }

  @Does("List each stage's queue depth")
  @GetMapping("/stages")
  Page<Stages.Stage> stages() {
    return new Page<>(stages.list(), null);
  }
}
