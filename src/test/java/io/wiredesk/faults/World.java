package io.wiredesk.faults;

import com.sun.net.httpserver.HttpExchange;
import io.wiredesk.base.Json;
import io.wiredesk.testing.Pipeline;
import io.wiredesk.testing.Site;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** Feeds that keep publishing and a webhook, which know what ought to have happened. */
final class World implements AutoCloseable {
  private static final int FEEDS = 4;
  private static final int KNOWN_ITEMS_KEPT = 3;

  /** Titles, which are unique. */
  final Set<String> published = ConcurrentHashMap.newKeySet();

  final Set<String> publishedForDesk = ConcurrentHashMap.newKeySet();

  /** For each title, the id of each delivery of it. */
  final Map<String, Queue<String>> received = new ConcurrentHashMap<>();

  final Semaphore feedsServed = new Semaphore(0);
  final Semaphore deliveries = new Semaphore(0);
  private final Site site = new Site();
  private final List<Feed> feeds = new ArrayList<>();
  private volatile boolean publishing = true;

  World(long seed) {
    for (int number = 0; number < FEEDS; number++) {
      Feed feed = new Feed(number, new Random(seed + number));
      feeds.add(feed);
      site.answer("/feed/" + number, feed::serve);
    }
    site.answer("/hook", this::receive);
  }

  /** The first feed goes to the desk as well. */
  String sources() {
    String hook = "'" + site.url("/hook") + "'";
    return feeds.stream()
        .map(
            feed ->
                "  - {id: feed-%d, url: '%s', to: [%s]}\n"
                    .formatted(
                        feed.number,
                        site.url("/feed/" + feed.number),
                        feed.isForDesk() ? "desk, " + hook : hook))
        .collect(
            Collectors.joining(
                "", "defaults: {every: 1s, backfill: all, primary: true}\nsources:\n", ""));
  }

  void stopPublishing() {
    publishing = false;
  }

  /** Whether every feed has been asked for with its latest ETag. */
  boolean isAllRead() {
    return feeds.stream().allMatch(Feed::isRead);
  }

  private void receive(HttpExchange exchange) throws IOException {
    JsonNode payload = Json.MAPPER.readTree(exchange.getRequestBody());
    received
        .computeIfAbsent(payload.path("title").asString(), title -> new ConcurrentLinkedQueue<>())
        .add(exchange.getRequestHeaders().getFirst("webhook-id"));
    site.forgetRequests();
    deliveries.release();
    Site.reply(exchange, 204, "");
  }

  @Override
  public void close() {
    site.close();
  }

  /**
   * An ETag that comes back says that its items are safe, so they leave the feed. An item that was
   * dropped on the way therefore gets no second chance.
   */
  private final class Feed {
    final int number;
    private final Random random;
    private final List<String> items = new ArrayList<>();
    private int confirmed;

    Feed(int number, Random random) {
      this.number = number;
      this.random = random;
    }

    boolean isForDesk() {
      return number == 0;
    }

    synchronized boolean isRead() {
      return confirmed == items.size();
    }

    synchronized void serve(HttpExchange exchange) throws IOException {
      String known = exchange.getRequestHeaders().getFirst("If-None-Match");
      if (known != null) {
        confirmed = Math.max(confirmed, Integer.parseInt(known.replace("\"", "")));
      }
      // Now and then, more than one commit's worth.
      int burst = random.nextInt(30) == 0 ? 300 : 1 + random.nextInt(20);
      if (publishing && items.size() - confirmed < 500) {
        IntStream.range(0, isForDesk() ? 2 : burst).forEach(n -> publish());
      }
      String etag = "\"" + items.size() + "\"";
      if (etag.equals(known)) {
        Site.reply(exchange, 304, "", "ETag", etag);
        return;
      }
      List<String> shown = items.subList(Math.max(0, confirmed - KNOWN_ITEMS_KEPT), items.size());
      Site.reply(exchange, 200, Pipeline.rss(shown.toArray(String[]::new)), "ETag", etag);
      feedsServed.release();
    }

    private void publish() {
      String id = number + "-" + items.size();
      String title = words(6) + " " + id;
      String link = site.url("/page/" + id);
      if (isForDesk()) {
        String text =
            IntStream.range(2, 7)
                .mapToObj(
                    n ->
                        "<p>The %s opened %d new %s on Monday.</p>"
                            .formatted(words(4), n, words(4)))
                .collect(Collectors.joining());
        site.serve(
            "/page/" + id, "<html><title>%s</title><article>%s</article>".formatted(title, text));
        publishedForDesk.add(title);
      }
      published.add(title);
      String more = "<link>%s</link><pubDate>%s</pubDate><description>%s</description>";
      items.add(Pipeline.item(id, title, more.formatted(link, Instant.now(), words(20))));
    }

    private String words(int count) {
      return IntStream.range(0, count)
          .mapToObj(
              n ->
                  random
                      .ints(7, 'a', 'z' + 1)
                      .mapToObj(Character::toString)
                      .collect(Collectors.joining()))
          .collect(Collectors.joining(" "));
    }
  }
}
