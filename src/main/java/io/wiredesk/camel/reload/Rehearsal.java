package io.wiredesk.camel.reload;

import io.wiredesk.base.Home;
import io.wiredesk.camel.feed.FeedRoutes;
import io.wiredesk.config.Destination;
import io.wiredesk.config.FileFault;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.camel.Component;
import org.apache.camel.StartupSummaryLevel;
import org.apache.camel.impl.DefaultCamelContext;
import org.apache.camel.spi.PropertiesFunction;
import org.apache.camel.spi.PropertiesSource;
import org.apache.camel.support.DefaultRegistry;
import org.jspecify.annotations.Nullable;
import org.springframework.core.env.PropertyResolver;

/**
 * Route files built in a Camel context of their own, which is never started. That finds their
 * faults while the running routes, and everything outside, stay untouched.
 */
final class Rehearsal implements AutoCloseable {
  private final Map<String, Class<?>> beans;
  private final DefaultCamelContext camel = new DefaultCamelContext(false);
  private final Installation installation;

  /** {@code beans} are the names and types of the beans that routes may use. */
  Rehearsal(Home home, PropertyResolver settings, Map<String, Class<?>> beans) {
    this.beans = new HashMap<>(beans);
    // These are set up by Spring Boot, and may need that to make an endpoint.
    home.settings()
        .group("camel.component", Map.class)
        .ifPresent(
            all ->
                ((Map<?, ?>) all)
                    .keySet()
                    .forEach(name -> this.beans.put(name.toString(), Component.class)));
    camel.disableJMX();
    camel.getCamelContextExtension().setName("rehearsal");
    camel.getCamelContextExtension().setRegistry(new DefaultRegistry(new StandIns(this.beans)));
    camel.getRegistry().bind("home", home); // found by type, to check the paths of feeds
    camel.setStartupSummaryLevel(StartupSummaryLevel.Off);
    camel.getPropertiesComponent().addPropertiesSource(new Settings(settings));
    camel.getPropertiesComponent().addPropertiesFunction(new Variables(home));
    camel.build();
    installation = new Installation(camel);
  }

  /** Builds the files' routes, once. Throws a {@link FileFault.Refusal} at the first fault. */
  void build(Collection<RouteFile> files) {
    List<RouteFile> inert = new ArrayList<>();
    for (RouteFile file : files) {
      Outline outline = new Outline(file);
      beans.putAll(outline.beans());
      inert.add(outline.withoutBeans());
    }
    installation.add(inert);
    try {
      camel.init();
    } catch (RuntimeException e) {
      FileFault fault = installation.blame(e);
      if (fault != null && !StandIns.mayHaveCaused(e)) {
        throw fault.refusal();
      }
    }
    Wiring.checkInputs(installation.routes());
    installation.checkPolicies();
    for (Installation.Placed placed : installation.routes()) {
      String fault = FeedRoutes.fault(placed.route(), camel);
      if (fault != null) {
        throw placed.fault(fault).refusal();
      }
    }
  }

  List<FileFault> looseEnds() {
    return Wiring.looseEnds(camel, installation.routes());
  }

  int routeCount() {
    return installation.routes().size();
  }

  /** See {@link Wiring#check}. */
  void check(Destination destination) {
    Wiring.check(camel, destination);
  }

  @Override
  public void close() {
    camel.stop();
  }

  private record Settings(PropertyResolver settings) implements PropertiesSource {
    @Override
    public String getName() {
      return "settings";
    }

    @Override
    public @Nullable String getProperty(String name) {
      return settings.getProperty(name);
    }
  }

  private record Variables(Home home) implements PropertiesFunction {
    @Override
    public String getName() {
      return "env";
    }

    @Override
    @SuppressWarnings("NullAway") // Camel documents null as "not set", but does not annotate it
    public @Nullable String apply(String nameAndDefault) {
      String[] parts = nameAndDefault.split(":", 2);
      String value = home.variable(parts[0]);
      if (value == null) {
        value = home.variable(parts[0].toUpperCase(Locale.ROOT).replaceAll("[-.]", "_"));
      }
      return value == null && parts.length > 1 ? parts[1] : value;
    }
  }
}
