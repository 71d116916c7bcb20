package io.wiredesk.ops.health;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.FileDescriptorMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.wiredesk.camel.reload.LiveRoutes;
import io.wiredesk.delivery.Deliveries;
import io.wiredesk.desk.brief.Briefs;
import io.wiredesk.desk.triage.Decisions;
import io.wiredesk.ops.Routes;
import io.wiredesk.source.Sources;
import io.wiredesk.work.Stages;
import io.wiredesk.work.WorkQueue;

/**
 * Prometheus metrics. Each scrape reads the tables and Camel's counters afresh, so the pipeline
 * pays nothing for them, and a route or destination that is gone leaves no series behind.
 */
public record Metrics(
    Health health,
    Routes routes,
    LiveRoutes files,
    Stages stages,
    Sources sources,
    Deliveries deliveries,
    Briefs briefs,
    Decisions decisions) {
  private static final int FAILING_NAMED = 200;

  /** In the text format, version 0.0.4. */
  public String scrape() {
    PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    try {
      Sheet sheet = new Sheet(registry);
      boolean up = health.status() == Health.Status.UP;
      sheet.gauge("up", "1 if this node runs and its database answers", up ? 1 : 0);
      addProcess(registry);
      addRoutes(sheet);
      if (up) {
        addSources(sheet);
        addQueues(sheet);
        addDeliveries(sheet);
        addDesk(sheet);
      }
      return registry.scrape();
    } finally {
      registry.close();
    }
  }

  private static void addProcess(MeterRegistry registry) {
    new JvmMemoryMetrics().bindTo(registry);
    new JvmThreadMetrics().bindTo(registry);
    new ProcessorMetrics().bindTo(registry);
    new FileDescriptorMetrics().bindTo(registry);
    new UptimeMetrics().bindTo(registry);
  }

  private void addRoutes(Sheet sheet) {
    sheet.gauge("file.errors", "Saved files that failed to load", files.errors().size());
    for (Routes.State route : routes.list()) {
      String[] tags = {"route", route.id()};
      sheet.gauge("route.running", "1 if the route is started", route.running() ? 1 : 0, tags);
      sheet.counter("route.completed", "Exchanges that succeeded", route.completed(), tags);
      sheet.counter("route.failed", "Exchanges that failed", route.failed(), tags);
    }
  }

  private void addSources(Sheet sheet) {
    Sources.Counts counts = sources.counts();
    sheet.gauge("sources", "Sources in the files", counts.sources());
    sheet.gauge("sources.failing", "Sources whose last poll failed", counts.failing());
    sheet.gauge("sources.paused", "Sources that are paused", counts.paused());
    sheet.gauge("items", "Items stored", counts.items());
    sources
        .list(true, null, FAILING_NAMED)
        .forEach(
            source ->
                sheet.gauge(
                    "source.failures",
                    "Failed polls in a row",
                    source.failures(),
                    "source",
                    source.id()));
  }

  private void addQueues(Sheet sheet) {
    for (Stages.Stage stage : stages.list()) {
      WorkQueue.Depth depth = stage.depth();
      String[] tags = {"queue", stage.name()};
      sheet.gauge("queue.due", "Rows that wait for a worker", depth.due(), tags);
      sheet.gauge("queue.running", "Rows being worked on", depth.running(), tags);
      sheet.gauge("queue.later", "Rows that wait for their time or a retry", depth.later(), tags);
      sheet.gauge("queue.parked", "Rows that were given up", depth.parked(), tags);
    }
  }

  private void addDeliveries(Sheet sheet) {
    for (Deliveries.Health each : deliveries.destinations()) {
      String[] tags = {"destination", each.name()};
      sheet.gauge("deliveries.pending", "Deliveries that wait", each.pending(), tags);
      sheet.gauge("deliveries.dead", "Deliveries that were given up", each.dead(), tags);
      sheet.gauge("destination.ok", "0 while it fails", each.status().equals("ok") ? 1 : 0, tags);
    }
  }

  private void addDesk(Sheet sheet) {
    decisions
        .counts()
        .forEach(
            (topic, n) -> sheet.gauge("topics", "Items by decision", n, "topic", topic.label()));
    briefs
        .counts()
        .forEach(
            (status, n) -> sheet.gauge("briefs", "Briefs by status", n, "status", "" + status));
  }

  private record Sheet(MeterRegistry registry) {
    void gauge(String name, String meaning, long value, String... tags) {
      Gauge.builder("wiredesk." + name, () -> value)
          .description(meaning)
          .tags(tags)
          .register(registry);
    }

    void counter(String name, String meaning, long value, String... tags) {
      Counter.builder("wiredesk." + name)
          .description(meaning)
          .tags(tags)
          .register(registry)
          .increment((double) value);
    }
  }
}
