package io.wiredesk.faults;

import static org.awaitility.Awaitility.await;

import io.wiredesk.testing.Installation;
import io.wiredesk.testing.Node;
import java.io.IOException;
import java.time.Duration;
import java.util.Random;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * Kills the server with SIGKILL, again and again, while feeds publish and briefs are accepted. Then
 * it lets one server finish, and audits the result. {@code .ci/faults} starts it.
 */
public final class FaultRun implements AutoCloseable {
  private static final String UNFINISHED =
      """
      select (select count(*) from delivery where status = 'pending')
        + (select count(*) from lead where due_at is not null)
        + (select count(*) from acceptance where due_at is not null)""";

  final Installation home = new Installation();
  final World world;
  final Editor editor = new Editor();
  private final Random random;
  private long startMillis = 5_000;

  FaultRun(long seed) {
    random = new Random(seed);
    world = new World(seed);
    home.sources(world.sources());
  }

  /** Takes the number of kills, and a seed. */
  public static void main(String[] args) throws Exception {
    int kills = Integer.parseInt(args[0]);
    Audit audit;
    try (FaultRun run = new FaultRun(Long.parseLong(args[1]))) {
      for (int kill = 1; kill <= kills; kill++) {
        Moment moment = Moment.values()[run.random.nextInt(Moment.values().length)];
        run.killAt(moment);
        System.out.printf(
            "kill %d: %s, %d items so far%n", kill, moment, run.world.published.size());
      }
      audit = run.finish();
    }
    System.out.println(audit);
    System.exit(audit.faults().isEmpty() ? 0 : 1);
  }

  /** A kill follows an event by a random time, so it hits work however fast the machine is. */
  enum Moment {
    STARTING,
    ADMITTING,
    DELIVERING,
    ACCEPTING,
    ANY_TIME
  }

  void killAt(Moment moment) throws InterruptedException {
    long began = System.nanoTime();
    try (Node node = new Node(home.variables)) {
      if (moment == Moment.STARTING) {
        // The database is opened, and work begins, late in a start.
        Thread.sleep((long) (startMillis * (0.4 + 0.6 * random.nextDouble())));
        return;
      }
      editor.workAt(node.awaitReady());
      startMillis = Duration.ofNanos(System.nanoTime() - began).toMillis();
      switch (moment) {
        case ADMITTING -> follow(world.feedsServed, 8, 150);
        case DELIVERING -> follow(world.deliveries, 60, 20);
        case ACCEPTING -> follow(editor.acceptances, 3, 150);
        default -> follow(world.deliveries, 1, 2500);
      }
    } finally {
      editor.workAt(null);
    }
  }

  private void follow(Semaphore events, int mostEvents, int mostMillis)
      throws InterruptedException {
    events.drainPermits();
    if (!events.tryAcquire(
        1 + random.nextInt(mostEvents), Node.PATIENCE.toSeconds(), TimeUnit.SECONDS)) {
      throw new AssertionError("the server did not take up its work again");
    }
    Thread.sleep(random.nextInt(mostMillis));
  }

  /** Lets one server work off what is left. */
  Audit finish() throws IOException {
    try (Node node = new Node(home.variables)) {
      return finishOn(node.awaitReady());
    }
  }

  private Audit finishOn(Node node) throws IOException {
    editor.workAt(node);
    await().atMost(Node.PATIENCE).until(() -> !editor.accepted.isEmpty());
    world.stopPublishing();
    await().atMost(Node.PATIENCE).until(world::isAllRead);
    editor.close();
    await()
        .atMost(Node.PATIENCE)
        .during(Duration.ofSeconds(2))
        .until(() -> home.database().sql().sql(UNFINISHED).query(Long.class).single() == 0);
    return Audit.of(home, world, editor.accepted);
  }

  @Override
  public void close() {
    editor.close();
    world.close();
    home.close();
  }
}
