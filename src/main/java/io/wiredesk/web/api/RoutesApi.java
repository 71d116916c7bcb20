package io.wiredesk.web.api;

import io.wiredesk.ops.Routes;
import java.security.Principal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** This node's routes. */
@RestController
@RequestMapping("/api/routes")
public final class RoutesApi {
  private final Routes routes;

  RoutesApi(Routes routes) {
    this.routes = routes;
  }

  @Does("List this node's routes")
  @GetMapping
  Page<Routes.State> list() {
    return new Page<>(routes.list(), null);
  }

  @Does("Start a route on this node")
  @PostMapping("/{id}/start")
  Routes.State start(@PathVariable String id, Principal engineer) {
    return routes.start(id, engineer.getName());
  }

  @Does("Stop a route on this node, after the work that it has in hand")
  @PostMapping("/{id}/stop")
  Routes.State stop(@PathVariable String id, Principal engineer) {
    return routes.stop(id, engineer.getName());
  }
}
