package io.wiredesk.web.api;

import io.wiredesk.ops.health.Metrics;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Prometheus metrics, in the one format that every scraper reads. */
@RestController
public final class MetricsApi {
  private final Metrics metrics;

  MetricsApi(Metrics metrics) {
    this.metrics = metrics;
  }

  @GetMapping("/actuator/prometheus")
  ResponseEntity<String> scrape() {
    return ResponseEntity.ok()
        .header(HttpHeaders.CONTENT_TYPE, "text/plain;version=0.0.4;charset=utf-8")
        .body(metrics.scrape());
  }
}
