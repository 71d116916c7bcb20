package io.wiredesk.work;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.camel.Endpoint;
import org.apache.camel.support.DefaultComponent;
import org.jspecify.annotations.Nullable;

/** The {@code work:} component. No stage claims anything until it is opened. */
public final class Stages extends DefaultComponent {
  /**
   * A queue and the route that works on it.
   *
   * @param route null while no route on this node does
   */
  public record Stage(String name, @Nullable String route, WorkQueue.Depth depth) {}

  final Presence presence;
  final List<WorkConsumer> consumers = new CopyOnWriteArrayList<>();
  private final Map<String, WorkQueue> queues = new TreeMap<>();
  private volatile Set<String> open = Set.of();

  /** Takes back the jobs of the processes that died in this home. */
  public Stages(Collection<WorkQueue> queues, Presence presence) {
    this.presence = presence;
    queues.forEach(queue -> this.queues.put(queue.name(), queue));
    presence.forEachDead(worker -> queues.forEach(queue -> queue.takeBackFrom(worker)));
  }

  public Set<String> names() {
    return queues.keySet();
  }

  /** Each stage with its depth, which is counted now. */
  public List<Stage> list() {
    return names().stream().map(this::get).toList();
  }

  /** The stage with one of the {@link #names}. */
  public Stage get(String name) {
    return new Stage(name, routeOf(name), Objects.requireNonNull(queues.get(name)).depth());
  }

  /** What a stage has done on this node in each of the last 60 minutes, oldest first. */
  public List<Tally> lastHour(String name) {
    return Objects.requireNonNull(queues.get(name), name).throughput.lastHour();
  }

  /** Lets these stages claim work, and no others. */
  public void open(Collection<String> names) {
    open = Set.copyOf(names);
    consumers.forEach(WorkConsumer::refresh);
  }

  /** Returns once no open stage has anything running or due. */
  public void drain() throws InterruptedException {
    // A stage that ends late may hand work to one already passed, so it takes two quiet rounds.
    for (int quiet = 0; quiet < 2; ) {
      boolean idle = true;
      for (WorkConsumer consumer : consumers) {
        idle &= consumer.awaitIdle();
      }
      quiet = idle ? quiet + 1 : 0;
    }
  }

  /** Waits for the jobs that other processes hold now to end or, if those have died, fall due. */
  public void awaitOtherWorkers() throws InterruptedException {
    long deadline = System.nanoTime() + Leases.LENGTH.toNanos();
    Map<WorkQueue, Set<String>> held = new HashMap<>();
    queues.values().forEach(queue -> held.put(queue, queue.leased()));
    for (Map.Entry<WorkQueue, Set<String>> jobs : held.entrySet()) {
      while (!jobs.getValue().isEmpty() && deadline - System.nanoTime() > 0) {
        Thread.sleep(50);
        jobs.getValue().retainAll(jobs.getKey().leased());
      }
    }
  }

  /** The id of the running route that works on a queue, if there is one on this node. */
  public @Nullable String routeOf(String name) {
    return consumers.stream()
        .filter(consumer -> consumer.queueName().equals(name) && consumer.isStarted())
        .map(WorkConsumer::getRouteId)
        .findFirst()
        .orElse(null);
  }

  boolean isOpen(String name) {
    return open.contains(name);
  }

  @Override
  protected Endpoint createEndpoint(String uri, String name, Map<String, Object> parameters) {
    WorkQueue queue = queues.get(name);
    if (queue == null) {
      throw new IllegalArgumentException(
          "there is no queue " + name + ". There are: " + String.join(", ", names()));
    }
    return new WorkEndpoint(uri, this, queue);
  }
}
