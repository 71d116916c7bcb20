package io.wiredesk.delivery;

import static org.assertj.core.api.Assertions.assertThat;

import io.wiredesk.testing.Cli;
import io.wiredesk.testing.Site;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.camel.CamelContext;
import org.apache.camel.Message;
import org.apache.camel.component.mock.MockEndpoint;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;

/** What is sent where, and what becomes of it, over single runs. */
class OutboxTest {
  @RegisterExtension static final Rig rig = new Rig();

  @Test
  void aRouteGetsAMapAndAnyOtherEndpointJsonUnderOneEventId() {
    route(
        "mine",
        "{setHeader: {name: item, expression: {variable: {expression: itemId}}}}, {to: {uri: 'mock:map'}}");
    rig.publish("Café {{x}}");
    rig.configure(
        "to: ['direct:mine', json]",
        "destinations: {json: {uri: 'mock:json', headers: {Team: ops}}}");
    rig.wiredesk.runOnce();

    Map<?, ?> payload = (Map<?, ?>) received("mock:map").getBody();
    assertThat(((Map<?, ?>) payload.get("item")).get("title")).isEqualTo("Café {{x}}");
    assertThat(received("mock:map").getHeader("item")).isInstanceOf(Long.class);
    assertThat((String) received("mock:json").getBody())
        .startsWith("{\"id\":\"" + payload.get("id"))
        .contains("Café {{x}}");
    assertThat(received("mock:json").getHeaders()).isEqualTo(Map.of("Team", "ops"));
  }

  @Test
  void aRouteThatStopsAnItemHasTakenItAndOneThatThrowsHasNot() {
    route(
        "picky",
        """
        {filter: {expression: {simple: {expression: "${body[title]} == 'Bad'"}}, steps: [
          {throwException: {exceptionType: java.io.IOException, message: "no reply from https://chat.example/T0/secret"}}]}},
        {stop: {}}"""
            .replace("\n", " "));
    rig.publish("Good", "Bad", "Also good");
    rig.configure("to: ['direct:picky']");
    rig.wiredesk.runOnce();

    assertThat(rig.itemStatuses()).containsExactly("delivered", "queued", "delivered");
    assertThat(rig.open().get(0).error()).isEqualTo("no reply from https://…");
  }

  @Test
  void anItemIsDeliveredOnlyOnceEveryDestinationHasIt() {
    rig.publish("One");
    rig.configure(
        "to: ['%s', '%s']".formatted(rig.site.answer("/a", 200), rig.site.answer("/b", 503, 200)));

    rig.wiredesk.runOnce();
    assertThat(rig.itemStatuses()).containsExactly("queued");
    rig.wiredesk.runOnce();
    assertThat(rig.itemStatuses()).containsExactly("delivered");
    assertThat(rig.sent("/a")).hasSize(1);
  }

  @Test
  void aWaitingEventKeepsItsTextWhenTheItemIsEdited() {
    rig.publish("First wording");
    rig.configure("updates: true, to: ['" + rig.site.answer("/hook", 503) + "']");
    rig.wiredesk.runOnce();
    rig.publish("Second wording");
    rig.wiredesk.runOnce();
    rig.site.forgetRequests();
    rig.site.answer("/hook", 200);
    rig.wiredesk.runOnce();

    assertThat(rig.sent("/hook", "title")).containsExactly("First wording", "Second wording");
    assertThat(rig.sent("/hook", "event")).containsExactly("new", "updated");
    assertThat(rig.sent("/hook", "id")).doesNotHaveDuplicates();
  }

  @Test
  void theSourcesFormatShapesTheItem() {
    rig.publish("One");
    rig.configure("format: markdown, to: ['" + rig.site.answer("/hook", 200) + "']");
    rig.wiredesk.runOnce();

    JsonNode payload = rig.sent("/hook").get(0);
    assertThat(payload.path("item").propertyNames())
        .containsExactlyInAnyOrder("title", "link", "isoDate", "contentSnippet", "markdown");
    assertThat(payload.at("/item/markdown").asString()).endsWith("The **text** of post 1.");
    assertThat(payload.path("feed").has("raw")).isFalse();
  }

  @Test
  void fullFetchesEachArticleOnceForAllDestinationsAndKeepsTheOrder() {
    String text = "The harbour reopened on Monday after a week of repairs to the quay. ".repeat(8);
    String page =
        "<html><article><p>" + text + "<p class=ad>Buy a boat of your own today.</article>";
    rig.site.answer(
        "/posts/1",
        reply -> {
          Rig.eventually(() -> assertThat(rig.site.requests("/posts/3")).isNotEmpty());
          Site.reply(reply, 200, page, "Content-Type", "text/html");
        });
    rig.site.serve("/posts/3", page);
    rig.publish("Slow", "Missing", "Quick", "Unwanted");
    rig.configure(
        "full: true, remove: [.ad], exclude: [unwanted], to: ['%s', '%s']"
            .formatted(rig.site.answer("/a", 200), rig.site.answer("/b", 503, 200)));
    rig.wiredesk.runOnce();
    rig.wiredesk.runOnce();

    assertThat(rig.sent("/a", "title")).containsExactly("Slow", "Missing", "Quick");
    assertThat(rig.sent("/a").get(1).at("/item/article/error").asString()).contains("404");
    assertThat(rig.sent("/b").get(3).at("/item/article/text").asString()).isEqualTo(text.strip());
    assertThat(rig.site.requests())
        .extracting(Site.Received::path)
        .filteredOn(path -> path.startsWith("/posts/"))
        .containsExactlyInAnyOrder("/posts/1", "/posts/2", "/posts/3");
    assertThat(rig.wiredesk.database().jdbc().queryForList("select id from full_text")).isEmpty();
  }

  @Test
  void afterThreeDaysADeliveryIsDeadAndAReplayKeepsItsId() {
    rig.publish("One");
    rig.site.answer("/hook", 422);
    rig.sendToHook("alerts: {to: ['" + rig.site.answer("/alerts", 200) + "']}");
    rig.wiredesk.runOnce();
    rig.wiredesk.clock.advance(Duration.ofHours(71));
    assertThat(rig.wiredesk.runOnce().path("dead").asInt()).isZero();
    rig.wiredesk.clock.advance(Duration.ofHours(1));
    assertThat(rig.wiredesk.runOnce().path("dead").asInt()).isEqualTo(1);
    assertThat(rig.itemStatuses()).containsExactly("dead");
    assertThat(rig.wiredesk.command("deliveries", "list").out()).contains("dead", "One", "422");

    rig.site.answer("/hook", 200);
    assertThat(rig.wiredesk.runOnce().path("delivered").asInt()).isZero();
    assertThat(rig.wiredesk.command("deliveries", "replay", "--json").out())
        .contains("\"replayed\":1");
    rig.wiredesk.runOnce();

    assertThat(rig.sent("/hook", "id")).hasSize(4).containsOnly(rig.sent("/hook", "id").get(0));
    assertThat(rig.itemStatuses()).containsExactly("delivered");
    assertThat(rig.sent("/alerts", "kind"))
        .containsExactly("destination-failing", "deliveries-dead", "destination-recovered");
  }

  @Test
  void whatWaitedOutThreeDaysOfAnOutageIsDeadWithoutBeingTried() {
    String closed;
    try (Site gone = new Site()) {
      closed = gone.url("/hook?token=hush");
    }
    rig.publish(Rig.posts(3));
    rig.configure("to: ['" + closed + "']");
    rig.wiredesk.runOnce();
    rig.wiredesk.clock.advance(Duration.ofDays(3));
    rig.publish(Rig.posts(4));
    rig.wiredesk.runOnce();

    assertThat(rig.itemStatuses()).containsExactly("dead", "dead", "dead", "queued");
    assertThat(rig.open()).extracting(Delivery::attempts).containsExactly(2, 0, 0, 0);
    assertThat(rig.wiredesk.command("deliveries", "list", "--json").out())
        .contains("cannot connect")
        .doesNotContain("hush");
    assertThat(rig.wiredesk.bean(Alerts.class).list(null, 10).toString())
        .contains("deliveries-dead")
        .doesNotContain("hush");
  }

  @Test
  void aRemovedDestinationKeepsItsDeliveriesUntilTheyAreSentElsewhere() {
    rig.publish("One");
    rig.site.answer("/hook", 503);
    rig.sendToHook();
    rig.wiredesk.runOnce();
    rig.configure(
        "to: [other]", "destinations: {other: {uri: '" + rig.site.answer("/other", 200) + "'}}");
    rig.wiredesk.clock.advance(Duration.ofDays(5));
    rig.wiredesk.runOnce();
    assertThat(rig.open().get(0).error()).isEqualTo("no sources file has this destination");
    assertThat(rig.wiredesk.bean(Alerts.class).list(null, 10))
        .extracting(Alerts.Raised::kind)
        .containsExactly("destination-missing");

    rig.wiredesk.command("deliveries", "replay", "--all", "--destination", "hook", "--to", "other");
    rig.wiredesk.runOnce();
    assertThat(rig.sent("/other", "id")).isEqualTo(rig.sent("/hook", "id"));
    assertThat(rig.deliveries().destinations())
        .extracting(Deliveries.Health::status)
        .containsOnly("ok");
  }

  @Test
  void theCommandsNarrowAndRefuseBadInput() {
    rig.publish("One", "Two");
    rig.site.answer("/hook", 400);
    rig.sendToHook();
    rig.wiredesk.runOnce();
    List<JsonNode> all = deliveries("list", "--json", "--source", rig.source).json();

    assertThat(all).extracting(line -> line.path("title").asString()).containsExactly("One", "Two");
    assertThat(deliveries("list", "--json", "--status", "dead").out()).isEmpty();
    assertThat(deliveries("list", "--json", "--destination", "desk").out()).isEmpty();
    assertThat(deliveries("replay", all.get(1).path("eventId").asString()).out())
        .contains("Replayed: 1");
    assertThat(deliveries("replay", all.get(0).path("id").asString()).exit()).isZero();
    assertThat(deliveries("replay", "999999").exit()).isEqualTo(1);
    assertThat(deliveries("replay", "first").exit()).isEqualTo(2);
    assertThat(deliveries("replay", "--to", "nowhere").err()).contains("There are: desk, hook");
    assertThat(deliveries("list", "--status", "gone").err()).contains("pending or dead");
  }

  @Test
  void anAlertIsForwardedOnceEvenIfARouteSendsItBack() {
    route("echo", "{to: {uri: 'direct:alerts'}}");
    rig.publish();
    rig.configure(
        "to: []", "alerts: {to: ['direct:echo', '" + rig.site.answer("/alerts", 200) + "']}");
    rig.wiredesk.bean(Alerts.class).raise(new Alert("test", "crm", "It {{broke}}.", "ops"));
    rig.wiredesk.runOnce();

    assertThat(rig.sent("/alerts")).hasSize(1);
    assertThat(rig.sent("/alerts").get(0).toString())
        .contains("\"event\":\"alert\"", "\"message\":\"It {{broke}}.\"", "\"owner\":\"ops\"");
  }

  @Test
  void anAlertThatCannotBeDeliveredRaisesNoOther() {
    rig.publish();
    rig.configure("to: []", "alerts: {to: ['" + rig.site.answer("/alerts", 400) + "']}");
    Alerts alerts = rig.wiredesk.bean(Alerts.class);
    alerts.raise(new Alert("test", "crm", "It {{broke}}.", null));
    for (int day = 0; day < 5; day++) {
      rig.wiredesk.runOnce();
      rig.wiredesk.clock.advance(Duration.ofDays(1));
    }

    assertThat(rig.open()).extracting(Delivery::status).containsExactly("dead");
    assertThat(alerts.list(null, 10)).hasSize(1);
  }

  private static Cli deliveries(String... args) {
    String[] all = new String[args.length + 1];
    all[0] = "deliveries";
    System.arraycopy(args, 0, all, 1, args.length);
    return rig.wiredesk.command(all);
  }

  private static void route(String name, String steps) {
    rig.wiredesk.write(
        "routes/" + name + ".camel.yaml",
        "- route: {id: %s, from: {uri: 'direct:%1$s', steps: [%s]}}".formatted(name, steps));
  }

  private static Message received(String uri) {
    return rig.wiredesk
        .bean(CamelContext.class)
        .getEndpoint(uri, MockEndpoint.class)
        .getReceivedExchanges()
        .get(0)
        .getMessage();
  }
}
