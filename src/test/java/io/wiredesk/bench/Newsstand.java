package io.wiredesk.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.wiredesk.testing.Site;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Invented feeds and pages on many loopback ports, and a webhook that counts its requests. */
final class Newsstand implements AutoCloseable {
  private static final int HOSTS = 20;
  private static final String[] SYLLABLES =
      "ba ko ri ten mu sal do vi ne por qua lis fe gar hu jo".split(" ", -1);

  /** One permit for each request that the webhook has received. */
  final Semaphore hooks = new Semaphore(0);

  volatile long lastFeedReply;
  volatile long lastHook;
  private final Map<String, byte[]> feeds = new ConcurrentHashMap<>();
  private final List<HttpServer> servers = new ArrayList<>();
  private final ExecutorService threads = Executors.newCachedThreadPool();

  Newsstand() throws IOException {
    System.setProperty("sun.net.httpserver.nodelay", "true");
    for (int host = 0; host < HOSTS; host++) {
      HttpServer server =
          HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 256);
      server.setExecutor(threads);
      server.createContext("/", this::answer);
      server.start();
      servers.add(server);
    }
  }

  String hook() {
    return origin(0) + "/hook";
  }

  /** Serves a feed of items {@code first} and up, and returns its address. */
  String publish(int feed, int first, int items) {
    feeds.put("/feed/" + feed, rss(feed, first, items).getBytes(UTF_8));
    return origin(feed) + "/feed/" + feed;
  }

  String rss(int feed, int first, int items) {
    StringBuilder xml =
        new StringBuilder("<rss version='2.0'><channel><title>Feed " + feed + "</title>");
    for (int item = first + items - 1; item >= first; item--) {
      long seed = feed * 1_000_000L + item;
      Random random = new Random(seed);
      xml.append(
          "<item><title>%s</title><link>%s</link><guid isPermaLink='false'>%d</guid><pubDate>%s</pubDate><description><![CDATA[%s]]></description></item>"
              .formatted(
                  sentence(random, 8),
                  origin(feed) + "/page/" + seed + "/12",
                  seed,
                  DateTimeFormatter.RFC_1123_DATE_TIME.format(
                      Instant.ofEpochSecond(1_750_000_000L + 60L * item).atOffset(ZoneOffset.UTC)),
                  paragraphs(random, 5)));
    }
    return xml.append("</channel></rss>").toString();
  }

  String page(int paragraphs) {
    return origin(0) + "/page/0/" + paragraphs;
  }

  private void answer(HttpExchange exchange) throws IOException {
    exchange.getRequestBody().readAllBytes();
    String path = exchange.getRequestURI().getPath();
    if (path.equals("/hook")) {
      lastHook = System.nanoTime();
      Site.reply(exchange, 200, "ok");
      hooks.release();
    } else if (feeds.containsKey(path)) {
      lastFeedReply = System.nanoTime();
      Site.reply(exchange, 200, feeds.get(path), "Content-Type", "application/rss+xml");
    } else if (path.startsWith("/page/")) {
      String[] parts = path.split("/", -1);
      Random random = new Random(Long.parseLong(parts[2]));
      String html =
          "<html><head><link rel=alternate type=application/rss+xml href=/feed/0></head><body><article><h1>%s</h1>%s</article></body></html>"
              .formatted(sentence(random, 8), paragraphs(random, Integer.parseInt(parts[3])));
      Site.reply(exchange, 200, html, "Content-Type", "text/html");
    } else {
      Site.reply(exchange, 404, "");
    }
    exchange.close();
  }

  private String origin(int feed) {
    return "http://localhost:" + servers.get(feed % HOSTS).getAddress().getPort();
  }

  private static String paragraphs(Random random, int count) {
    return IntStream.range(0, count)
        .mapToObj(
            n ->
                "<p>The %s has %d of the %s. It is %s.</p>"
                    .formatted(
                        sentence(random, 10),
                        random.nextInt(900),
                        sentence(random, 10),
                        sentence(random, 25)))
        .collect(Collectors.joining());
  }

  private static String sentence(Random random, int words) {
    StringBuilder text = new StringBuilder();
    for (int syllable = 0; syllable < words * 3; syllable++) {
      text.append(syllable > 0 && syllable % 3 == 0 ? " " : "");
      text.append(SYLLABLES[random.nextInt(SYLLABLES.length)]);
    }
    return text.toString();
  }

  @Override
  public void close() {
    servers.forEach(server -> server.stop(0));
    threads.shutdownNow();
  }
}
