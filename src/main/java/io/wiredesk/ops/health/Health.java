package io.wiredesk.ops.health;

import io.wiredesk.camel.reload.LiveRoutes;
import io.wiredesk.ops.Routes;
import io.wiredesk.store.Database;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.springframework.dao.DataAccessException;

/**
 * Whether this node can work. Only the database can take it down: a failing feed or receiver is
 * somebody else's fault, which no restart would mend.
 */
public final class Health {
  /** Of the node, or of one part. */
  public enum Status {
    STARTING,
    UP,
    DEGRADED,
    DOWN
  }

  /** One part, with the figures behind its status. */
  public record Part(Status status, Map<String, Object> details) {
    static Part of(boolean well, Map<String, Object> details) {
      return new Part(well ? Status.UP : Status.DEGRADED, details);
    }
  }

  private final Database db;
  private final Routes routes;
  private final LiveRoutes files;
  private volatile boolean started;

  public Health(Database db, Routes routes, LiveRoutes files) {
    this.db = db;
    this.routes = routes;
    this.files = files;
  }

  /** Called once sources and routes run. */
  public void started() {
    started = true;
  }

  public Status status() {
    if (!started) {
      return Status.STARTING;
    }
    try {
      db.sql().sql("select id from source limit 1").query().listOfRows();
      return Status.UP;
    } catch (DataAccessException e) {
      return Status.DOWN;
    }
  }

  /** The parts of a node that has this {@link #status}. */
  public Map<String, Part> parts(Status node) {
    Map<String, Part> parts = new LinkedHashMap<>();
    parts.put("database", new Part(node, Map.of("kind", db.dialect())));
    List<String> stopped =
        routes.list().stream().filter(route -> !route.running()).map(Routes.State::id).toList();
    parts.put(
        "routes",
        Part.of(
            stopped.isEmpty() && files.errors().isEmpty(),
            Map.of("stopped", stopped, "errors", files.errors())));
    return parts;
  }
}
