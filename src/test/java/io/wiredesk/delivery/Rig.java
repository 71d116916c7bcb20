package io.wiredesk.delivery;

import io.wiredesk.base.Json;
import io.wiredesk.testing.Installation;
import io.wiredesk.testing.Pipeline;
import io.wiredesk.testing.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.awaitility.Awaitility;
import org.awaitility.core.ThrowingRunnable;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.springframework.web.util.HtmlUtils;
import tools.jackson.databind.JsonNode;

/** One product for a test class. Each test gets a new site, a new source and an empty outbox. */
final class Rig implements BeforeEachCallback, AfterEachCallback, AfterAllCallback {
  final Installation wiredesk = new Installation();
  Site site;
  String source;
  private int tests;

  @Override
  public void beforeEach(ExtensionContext context) {
    site = new Site();
    source = "news-" + ++tests;
  }

  @Override
  public void afterEach(ExtensionContext context) {
    wiredesk.sources("sources: []");
    site.close();
    List.of("delivery", "failed_attempt", "outage", "full_text", "alert")
        .forEach(table -> wiredesk.database().jdbc().update("delete from " + table));
  }

  @Override
  public void afterAll(ExtensionContext context) {
    wiredesk.close();
  }

  /** Configures the source with these options, and adds other sections to its file. */
  void configure(String options, String... sections) {
    wiredesk.sources(
        "sources: [{id: %s, url: '%s', every: manual, backfill: all, %s}]\n%s"
            .formatted(source, site.url("/" + source), options, String.join("\n", sections)));
  }

  /** Sends the source to the destination {@code hook}, at the site's {@code /hook}. */
  void sendToHook(String... sections) {
    configure(
        "to: [hook]",
        "destinations: {hook: {uri: '" + site.url("/hook") + "', timeout: 1s}}",
        String.join("\n", sections));
  }

  /** Copies a shipped example to the home's routes, as a user would. */
  void install(String example) throws IOException {
    String name = example + ".camel.yaml";
    wiredesk.write("routes/" + name, Files.readString(Path.of("routes", "examples", name)));
  }

  /** Serves the source's feed with posts of these titles, which are given oldest first. */
  void publish(List<String> titles) {
    List<String> items = new ArrayList<>();
    for (String title : titles) {
      int number = items.size() + 1;
      items.add(
          "<item><guid>%d</guid><title>%s</title><link>%s</link><pubDate>%s</pubDate>"
                  .formatted(
                      number,
                      HtmlUtils.htmlEscape(title, "UTF-8"),
                      site.url("/posts/" + number),
                      Instant.parse("2026-08-15T09:00:00Z").plusSeconds(number))
              + "<description>&lt;p&gt;The &lt;b&gt;text&lt;/b&gt; of post %d.</description></item>"
                  .formatted(number));
    }
    Collections.reverse(items);
    publishItems(String.join("", items));
  }

  void publish(String... titles) {
    publish(List.of(titles));
  }

  void publishItems(String xml) {
    site.serve("/" + source, Pipeline.rss("<ttl>5</ttl>", xml));
  }

  static List<String> posts(int count) {
    return IntStream.rangeClosed(1, count).mapToObj(number -> "Post " + number).toList();
  }

  /** The bodies that were sent to a path, accepted or not. */
  List<JsonNode> sent(String path) {
    return site.requests(path).stream()
        .map(request -> Json.MAPPER.readTree(request.body()))
        .toList();
  }

  List<String> sent(String path, String field) {
    return sent(path).stream().map(body -> body.path(field).asString()).toList();
  }

  Deliveries deliveries() {
    return wiredesk.bean(Deliveries.class);
  }

  List<Delivery> open() {
    return deliveries().list(Selection.ALL, null, 1000);
  }

  List<String> itemStatuses() {
    return wiredesk
        .database()
        .jdbc()
        .queryForList(
            "select i.status from item i join source s on s.id = i.source_id where s.name = ?"
                + " order by i.id",
            String.class,
            source);
  }

  static void eventually(ThrowingRunnable assertion) {
    Awaitility.await()
        .pollInterval(Duration.ofMillis(50))
        .atMost(Duration.ofSeconds(60))
        .untilAsserted(assertion);
  }
}
