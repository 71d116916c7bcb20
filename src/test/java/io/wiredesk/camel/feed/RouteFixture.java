package io.wiredesk.camel.feed;

import static org.assertj.core.api.Assertions.assertThat;

import io.wiredesk.action.News;
import io.wiredesk.camel.reload.LiveRoutes;
import io.wiredesk.testing.Installation;
import io.wiredesk.testing.Site;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.apache.camel.ProducerTemplate;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;

/** One running product, and for each test a feed of its own with the items A, B and C. */
abstract class RouteFixture {
  static Installation home;
  static Site site;

  final String path = "/" + UUID.randomUUID();
  final String url = site.serveWithEtag(path, News.of("A", "B", "C"));

  @BeforeAll
  static void start() {
    site = new Site();
    home = new Installation();
    home.write("wiredesk.yaml", "members: {token: hunter2}");
    home.wiredesk();
  }

  @AfterAll
  static void stop() {
    home.close();
    site.close();
  }

  static CamelContext camel() {
    return home.bean(CamelContext.class);
  }

  /** Saves a route file, in which URL stands for the feed's address. */
  void save(String yaml) {
    home.write("routes/mine.camel.yaml", yaml.replace("URL", url));
    assertThat(home.bean(LiveRoutes.class).errors()).isEmpty();
  }

  /** Saves a route from {@code direct:run} with these steps, each in YAML's flow style. */
  void steps(String... steps) {
    save(
        "- route: {id: mine, from: {uri: 'direct:run', steps: ["
            + String.join(", ", steps)
            + "]}}");
  }

  static Exchange send(Object body) {
    return home.bean(ProducerTemplate.class)
        .request("direct:run", exchange -> exchange.getMessage().setBody(body));
  }

  static Object answer(Object body) {
    Exchange done = send(body);
    assertThat(done.getException()).isNull();
    return done.getMessage().getBody();
  }

  static List<Object> run() {
    return ((List<?>) answer(null))
        .stream().<Object>map(item -> ((Map<?, ?>) item).get("title")).toList();
  }

  /** What the route {@code mine} has not marked seen. */
  List<String> unseen() {
    return home.command("fetch", "--json", "--dry-run", "--memory=mine", url)
        .json()
        .get(0)
        .get("items")
        .valueStream()
        .map(item -> item.get("title").asString())
        .toList();
  }
}
