package io.wiredesk.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MINUTES;

import io.wiredesk.testing.Installation;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The jar beside {@link StockRoute}, each from a cold JVM: from the order to poll until every item
 * is stored and delivered. Then how soon an idle server passes one item on.
 */
public final class EndToEnd {
  private static final int ITEMS = 50;
  private static final int REACTIONS = 300;

  private record Cost(double wall, double cpu) {}

  private final Newsstand stand;
  private final List<String> urls;

  private EndToEnd(Newsstand stand, int feeds) {
    this.stand = stand;
    this.urls = IntStream.range(0, feeds).mapToObj(n -> stand.publish(n, 0, ITEMS)).toList();
  }

  /** Takes the number of feeds. */
  public static void main(String[] args) throws Exception {
    try (Newsstand stand = new Newsstand()) {
      EndToEnd run = new EndToEnd(stand, args.length > 0 ? Integer.parseInt(args[0]) : 500);
      System.out.printf(
          "%d feeds of %d items, in seconds of wall and CPU time%n", run.urls.size(), ITEMS);
      run.compare("store", "");
      run.compare("store and deliver", stand.hook());
      run.react();
    }
  }

  private void compare(String workload, String hook) throws Exception {
    Cost ours = wiredesk(hook);
    Cost stock = stock(hook);
    System.out.printf(
        "%-18s wiredesk %.1f, %.1f   stock camel-rss %.1f, %.1f   ratio %.1f, %.1f%n",
        workload,
        ours.wall,
        ours.cpu,
        stock.wall,
        stock.cpu,
        stock.wall / ours.wall,
        stock.cpu / ours.cpu);
  }

  private Cost wiredesk(String hook) throws Exception {
    try (Installation home = homeOf(urls, hook);
        Jar.Server server = Jar.Server.of(home)) {
      Cost cost =
          measure(
              server.process(),
              hook,
              () -> {
                server.pollAll();
                return null;
              });
      long stored =
          home.database().sql().sql("select count(*) from item").query(Long.class).single();
      if (stored != (long) urls.size() * ITEMS) {
        throw new IllegalStateException("wiredesk stored " + stored + " items");
      }
      return cost;
    }
  }

  private Cost stock(String hook) throws Exception {
    try (Installation folder = new Installation().write("feeds.txt", String.join("\n", urls))) {
      String classes = System.getProperty("java.class.path");
      Process camel =
          Jar.java("-cp", classes, StockRoute.class.getName(), folder.root.toString(), hook)
              .start();
      try (BufferedReader out = camel.inputReader(UTF_8)) {
        expect(out, "ready");
        return measure(
            camel,
            hook,
            () -> {
              camel.getOutputStream().write('\n');
              camel.getOutputStream().flush();
              return expect(out, "polled");
            });
      } finally {
        camel.destroy();
        camel.waitFor();
      }
    }
  }

  private Cost measure(Process process, String hook, Callable<?> poll) throws Exception {
    double cpu = cpuSeconds(process);
    long start = System.nanoTime();
    poll.call();
    awaitHooks(hook.isEmpty() ? 0 : urls.size() * ITEMS);
    return new Cost((System.nanoTime() - start) / 1e9, cpuSeconds(process) - cpu);
  }

  private void react() throws Exception {
    try (Installation home = homeOf(urls.subList(0, 1), stand.hook());
        Jar.Server server = Jar.Server.of(home)) {
      server.pollAll();
      awaitHooks(ITEMS);
      double[] millis = new double[REACTIONS];
      for (int round = 0; round < REACTIONS; round++) {
        stand.publish(0, round + 1, ITEMS);
        Thread.sleep(20);
        server.pollAll();
        awaitHooks(1);
        millis[round] = (stand.lastHook - stand.lastFeedReply) / 1e6;
      }
      Arrays.sort(millis);
      System.out.printf(
          "from a feed's reply to the webhook, %d times: median %.0f ms, p99 %.0f ms%n",
          REACTIONS, millis[REACTIONS / 2], millis[REACTIONS * 99 / 100]);
    }
  }

  private void awaitHooks(int count) throws InterruptedException {
    if (!stand.hooks.tryAcquire(count, 5, MINUTES) || stand.hooks.availablePermits() > 0) {
      throw new IllegalStateException("the webhook did not get exactly " + count + " requests");
    }
  }

  static Installation homeOf(List<String> urls, String to) {
    return new Installation()
        .sources(
            urls.stream()
                .map(url -> "  - url: " + url + "\n")
                .collect(
                    Collectors.joining(
                        "",
                        "defaults: {every: manual, backfill: all, to: [%s]}\nsources:\n"
                            .formatted(to.isEmpty() ? "" : '"' + to + '"'),
                        "")));
  }

  private static String expect(BufferedReader out, String line) throws IOException {
    if (!line.equals(out.readLine())) {
      throw new IOException("the stock route did not get to: " + line);
    }
    return line;
  }

  private static double cpuSeconds(Process process) {
    return process.info().totalCpuDuration().orElseThrow().toMillis() / 1e3;
  }
}
