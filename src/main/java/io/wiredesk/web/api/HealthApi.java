package io.wiredesk.web.api;

import io.wiredesk.ops.health.Health;
import io.wiredesk.web.Role;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** Health, at the paths and in the shape of Spring Boot's. Only an engineer sees the parts. */
@RestController
@RequestMapping("/actuator/health")
public final class HealthApi {
  record Report(Health.Status status, @Nullable Map<String, Health.Part> components) {}

  private final Health health;

  HealthApi(Health health) {
    this.health = health;
  }

  @GetMapping({"", "/readiness"})
  ResponseEntity<Report> health(HttpServletRequest request) {
    Health.Status status = health.status();
    boolean detailed = request.isUserInRole(Role.ENGINEER.name());
    return ResponseEntity.status(
            status == Health.Status.UP ? HttpStatus.OK : HttpStatus.SERVICE_UNAVAILABLE)
        .body(new Report(status, detailed ? health.parts(status) : null));
  }

  /** Up while the process answers at all, so that a sick database restarts no node. */
  @GetMapping("/liveness")
  Report liveness() {
    return new Report(Health.Status.UP, null);
  }
}
