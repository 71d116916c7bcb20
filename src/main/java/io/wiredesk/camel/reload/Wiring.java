package io.wiredesk.camel.reload;

import io.wiredesk.base.UsageException;
import io.wiredesk.config.Destination;
import io.wiredesk.config.FileFault;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.camel.CamelContext;
import org.apache.camel.NoSuchEndpointException;
import org.apache.camel.model.Model;
import org.apache.camel.model.ProcessorDefinitionHelper;
import org.apache.camel.model.ToDefinition;
import org.jspecify.annotations.Nullable;

/** Checks that what destinations and routes send to is there. */
final class Wiring {
  private Wiring() {}

  /** The {@code NAME} of a {@code direct:NAME} URI. */
  static @Nullable String directName(@Nullable String uri) {
    return uri != null && uri.startsWith("direct:")
        ? uri.replaceFirst("^direct:(//)?", "").split("\\?", 2)[0]
        : null;
  }

  private static boolean hasRoute(CamelContext camel, String name) {
    return List.copyOf(((Model) camel).getRouteDefinitions()).stream()
        .map(route -> camel.resolvePropertyPlaceholders(route.getEndpointUrl()))
        .anyMatch(uri -> name.equals(directName(uri)));
  }

  /** Throws a {@link UsageException} unless the context can send there. */
  static void check(CamelContext camel, Destination destination) {
    if (destination.isWebhook()) {
      return;
    }
    String uri = destination.uri().value();
    String direct = directName(uri);
    if (direct != null && !hasRoute(camel, direct)) {
      throw new UsageException(
          "no route starts from " + destination.uri() + ". Add one in a routes/*.camel.yaml file");
    }
    try {
      camel.getEndpoint(uri).createProducer();
    } catch (Exception e) {
      if (!StandIns.mayHaveCaused(e)) {
        // What Camel says of an address may quote a part of it.
        boolean quotable =
            e instanceof NoSuchEndpointException || !destination.uri().hidesSomething();
        throw new UsageException(
            quotable
                ? RouteFaults.message(e)
                : "Camel cannot send to " + destination.uri() + ". Check its options");
      }
    }
  }

  /**
   * Refuses a second route from one {@code direct:} name, which Camel notices only as it starts.
   */
  static void checkInputs(List<Installation.Placed> routes) {
    Map<String, Installation.Placed> byName = new HashMap<>();
    for (Installation.Placed placed : routes) {
      String name = directName(placed.route().getEndpointUrl());
      Installation.Placed first =
          name == null || placed.route().getAutoStartup() != null
              ? null
              : byName.putIfAbsent(name, placed);
      if (first != null) {
        throw placed
            .fault("a route of " + first.file().name() + " already starts from direct:" + name)
            .refusal();
      }
    }
  }

  /** The steps that send to a {@code direct:} name from which no route starts. */
  static List<FileFault> looseEnds(CamelContext camel, List<Installation.Placed> routes) {
    List<FileFault> faults = new ArrayList<>();
    for (Installation.Placed placed : routes) {
      for (ToDefinition step :
          ProcessorDefinitionHelper.filterTypeInOutputs(
              placed.route().getOutputs(), ToDefinition.class)) {
        String uri = step.getEndpointUri();
        String name = directName(uri);
        boolean meant =
            uri.contains("{{")
                || uri.contains("failIfNoConsumers=false")
                || step.getDisabled() != null;
        if (name != null && !meant && !hasRoute(camel, name)) {
          faults.add(
              placed.file().fault(step.getLineNumber() + 1, "no route starts from direct:" + name));
        }
      }
    }
    return faults;
  }
}
