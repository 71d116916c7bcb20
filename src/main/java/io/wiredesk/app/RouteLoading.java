package io.wiredesk.app;

import io.wiredesk.camel.reload.LiveRoutes;
import java.util.Objects;
import org.apache.camel.CamelContext;
import org.apache.camel.spring.boot.CamelContextConfiguration;
import org.jspecify.annotations.Nullable;

/** Adds the routes as Camel starts. It outlives a failed start, to say which file was to blame. */
final class RouteLoading implements CamelContextConfiguration {
  private @Nullable LiveRoutes routes;

  @Override
  public void beforeApplicationStart(CamelContext camel) {
    routes = Objects.requireNonNull(camel.getRegistry().findSingleByType(LiveRoutes.class));
    routes.load();
  }

  @Override
  public void afterApplicationStart(CamelContext camel) {}

  RuntimeException explain(RuntimeException failure) {
    return routes == null ? failure : routes.explain(failure);
  }
}
