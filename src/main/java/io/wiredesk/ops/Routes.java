package io.wiredesk.ops;

import io.wiredesk.base.InputException;
import io.wiredesk.base.NotFoundException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.apache.camel.CamelContext;
import org.apache.camel.Route;
import org.apache.camel.ServiceStatus;
import org.apache.camel.api.management.ManagedCamelContext;
import org.apache.camel.api.management.mbean.ManagedRouteMBean;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** This node's routes, to list, start and stop, for the API and the console. */
public final class Routes {
  private static final Logger LOG = LoggerFactory.getLogger(Routes.class);

  /**
   * A route. Its address is left out, since that may hold a secret.
   *
   * @param status such as {@code started} or {@code stopped}
   * @param completed exchanges since the route was loaded
   */
  public record State(
      String id, @Nullable String description, String status, long completed, long failed) {
    public boolean running() {
      return status.equals("started");
    }
  }

  private final CamelContext camel;

  public Routes(CamelContext camel) {
    this.camel = camel;
  }

  public List<State> list() {
    return camel.getRoutes().stream()
        .map(this::stateOf)
        .sorted(Comparator.comparing(State::id))
        .toList();
  }

  public State start(String id, String who) {
    Route route = named(id);
    try {
      camel.getRouteController().startRoute(id);
    } catch (Exception e) {
      // Camel's message quotes the route's address.
      throw new InputException("route " + id + " did not start: " + e.getClass().getSimpleName());
    }
    LOG.info("Route {} was started by {}", id, who);
    return stateOf(route);
  }

  /** Returns once the work that the route has in hand is done. */
  public State stop(String id, String who) {
    Route route = named(id);
    try {
      camel.getRouteController().stopRoute(id);
    } catch (Exception e) {
      throw new InputException("route " + id + " did not stop: " + e.getClass().getSimpleName());
    }
    LOG.info("Route {} was stopped by {}", id, who);
    return stateOf(route);
  }

  private Route named(String id) {
    Route route = camel.getRoute(id);
    if (route == null) {
      throw new NotFoundException("there is no route " + id);
    }
    return route;
  }

  private State stateOf(Route route) {
    String id = route.getRouteId();
    ServiceStatus status =
        Objects.requireNonNullElse(
            camel.getRouteController().getRouteStatus(id), ServiceStatus.Stopped);
    ManagedCamelContext managed =
        camel.getCamelContextExtension().getContextPlugin(ManagedCamelContext.class);
    ManagedRouteMBean counters = managed == null ? null : managed.getManagedRoute(id);
    return new State(
        id,
        route.getDescription(),
        status.name().toLowerCase(Locale.ROOT),
        counters == null ? 0 : counters.getExchangesCompleted(),
        counters == null ? 0 : counters.getExchangesFailed());
  }
}
