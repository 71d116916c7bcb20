package io.wiredesk.testing;

import io.wiredesk.base.Json;
import io.wiredesk.inbox.ItemLine;
import io.wiredesk.inbox.Items;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** An installation with one source, a site that serves its feed, and a webhook that it fires. */
public final class Pipeline implements AutoCloseable {
  public final Installation home = new Installation();
  public Site site = new Site();
  public String id = "";
  private final Set<Integer> ports = new HashSet<>();
  private int cases;

  /** Starts afresh with a new source on a new host, without restarting the product. */
  public void source(String options) {
    // On a port that came up again, the source would inherit an earlier one's memory and throttle.
    do {
      site.close();
      site = new Site();
    } while (!ports.add(site.port()));
    site.answer("/hook", 204);
    id = "source-" + ++cases;
    configure(options);
  }

  /** Changes the source's options, given as the entries of a YAML flow map. */
  public void configure(String options) {
    home.sources(
        "defaults: {every: manual, backfill: all, to: ['%s']}\nsources: [{id: %s, url: '%s', %s}]"
            .formatted(site.url("/hook"), id, site.url("/feed"), options));
  }

  public void publish(String... items) {
    site.serveWithEtag("/feed", rss(items));
  }

  /** Runs once, and gives the source's line of the report. */
  public JsonNode run() {
    return home.runOnce().path("sources").path(0);
  }

  /** Runs once, and gives the titles that reached the webhook, in order. */
  public List<String> runAndReceive() {
    site.forgetRequests();
    run();
    return received().stream().map(payload -> payload.path("title").asString()).toList();
  }

  public List<JsonNode> received() {
    return site.requests("/hook").stream().map(sent -> Json.MAPPER.readTree(sent.body())).toList();
  }

  /** The source's stored items, the newest first. */
  public List<ItemLine> items() {
    return home.bean(Items.class).list(new Items.Query(id, null, null), null, 10_000);
  }

  public static String rss(String... items) {
    return Stream.of(items)
        .collect(
            Collectors.joining(
                "", "<rss version='2.0'><channel><title>News</title>", "</channel></rss>"));
  }

  /** An undated item whose guid is its title. */
  public static String item(String title) {
    return item(title, title, "");
  }

  public static String item(String guid, String title, String more) {
    return "<item><guid isPermaLink='false'>%s</guid><title>%s</title>%s</item>"
        .formatted(guid, title, more);
  }

  /** Items titled "PREFIX 1" and up, a minute apart in 2020, the newest first. */
  public static String[] items(String prefix, int count) {
    return IntStream.iterate(count, n -> n > 0, n -> n - 1)
        .mapToObj(
            n ->
                item(
                    prefix + n,
                    prefix + " " + n,
                    "<pubDate>" + Instant.ofEpochSecond(1_600_000_000L + 60L * n) + "</pubDate>"))
        .toArray(String[]::new);
  }

  @Override
  public void close() {
    home.close();
    site.close();
  }
}
