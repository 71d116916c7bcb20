package io.wiredesk.camel.feed;

import java.util.ArrayList;
import java.util.List;
import org.apache.camel.CamelContext;
import org.apache.camel.model.EndpointRequiredDefinition;
import org.apache.camel.model.ExpressionNode;
import org.apache.camel.model.ProcessorDefinition;
import org.apache.camel.model.ProcessorDefinitionHelper;
import org.apache.camel.model.RouteDefinition;
import org.apache.camel.model.ToDynamicDefinition;
import org.jspecify.annotations.Nullable;

/** Finds the {@code feed:} endpoints in the definitions of routes. */
public final class FeedRoutes {
  private FeedRoutes() {}

  /** What would go wrong with the route's endpoints once it runs, if anything. */
  public static @Nullable String fault(RouteDefinition route, CamelContext camel) {
    boolean forgetful =
        !route.hasCustomIdAssigned()
            && uris(route).stream()
                .filter(uri -> uri.startsWith(FeedComponent.SCHEME) && !uri.contains("${"))
                .map(camel::hasEndpoint)
                .anyMatch(endpoint -> endpoint instanceof FeedEndpoint feed && feed.needsRouteId());
    return forgetful ? FeedEndpoint.NEEDS_MEMORY : null;
  }

  /** The route's input, and each text of its steps that may be a URI, as written. */
  static List<String> uris(RouteDefinition route) {
    List<String> uris = new ArrayList<>(List.of(route.getEndpointUrl()));
    for (ProcessorDefinition<?> step :
        ProcessorDefinitionHelper.filterTypeInOutputs(
            route.getOutputs(), ProcessorDefinition.class)) {
      String uri = uriOf(step);
      if (uri != null) {
        uris.add(uri.strip());
      }
    }
    return uris;
  }

  private static @Nullable String uriOf(ProcessorDefinition<?> step) {
    if (step instanceof EndpointRequiredDefinition to) {
      return to.getEndpointUri();
    }
    if (step instanceof ToDynamicDefinition to) {
      return to.getUri();
    }
    return step instanceof ExpressionNode node && node.getExpression() != null
        ? node.getExpression().getExpression()
        : null;
  }
}
