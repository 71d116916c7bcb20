package io.wiredesk.ops.jmx;

import io.wiredesk.config.Catalog;
import io.wiredesk.config.Configuration;
import io.wiredesk.config.SourceSpec;
import io.wiredesk.delivery.Deliveries;
import io.wiredesk.desk.brief.Briefs;
import io.wiredesk.desk.triage.Decisions;
import io.wiredesk.source.Sources;
import io.wiredesk.work.Stages;
import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.management.JMException;
import javax.management.MBeanServer;
import javax.management.ObjectName;

/**
 * Keeps an MBean registered for each source, destination and queue. They are named as Camel names
 * its own: {@code io.wiredesk:context=wiredesk,type=sources,name="rival-blog"}.
 */
public final class MBeans implements AutoCloseable {
  private static final Set<String> UNNAMED = Set.of("");

  private final MBeanServer server = ManagementFactory.getPlatformMBeanServer();
  private final Map<Kind<?>, Set<String>> registered = new HashMap<>();
  private final Map<Kind<?>, Set<String>> fixed;
  private final Kind<?> source;
  private final Kind<?> destination;
  private String context = "";
  private boolean closed;

  public MBeans(
      Sources sources, Deliveries deliveries, Stages stages, Briefs briefs, Decisions decisions) {
    this.source = Kinds.source(sources);
    this.destination = Kinds.destination(deliveries);
    this.fixed =
        Map.of(
            Kinds.queue(stages), stages.names(),
            Kinds.polling(sources), UNNAMED,
            Kinds.outbox(deliveries), UNNAMED,
            Kinds.desk(briefs, decisions), UNNAMED);
  }

  /** Registers them under Camel's name for its context, and follows the catalog from then on. */
  public synchronized void register(String camelContext, Catalog catalog) {
    context = camelContext;
    fixed.forEach(this::keep);
    catalog.onChange(this::follow);
    follow(catalog.current());
  }

  @Override
  public synchronized void close() {
    List.copyOf(registered.keySet()).forEach(kind -> keep(kind, Set.of()));
    closed = true;
  }

  private synchronized void follow(Configuration configuration) {
    if (!closed) {
      keep(
          source, configuration.sources().stream().map(SourceSpec::id).collect(Collectors.toSet()));
      keep(destination, configuration.destinations().keySet());
    }
  }

  private void keep(Kind<?> kind, Set<String> wanted) {
    Set<String> present = registered.computeIfAbsent(kind, first -> new HashSet<>());
    try {
      for (String name : List.copyOf(present)) {
        if (!wanted.contains(name) && present.remove(name)) {
          server.unregisterMBean(nameOf(kind, name));
        }
      }
      for (String name : wanted) {
        if (!present.contains(name)) {
          server.registerMBean(kind.named(name), nameOf(kind, name));
          present.add(name);
        }
      }
    } catch (JMException e) {
      throw new IllegalStateException("cannot update the MBeans of type " + kind.type(), e);
    }
  }

  private ObjectName nameOf(Kind<?> kind, String name) throws JMException {
    String which = name.isEmpty() ? "" : ",name=" + ObjectName.quote(name);
    return new ObjectName("io.wiredesk:context=" + context + ",type=" + kind.type() + which);
  }
}
