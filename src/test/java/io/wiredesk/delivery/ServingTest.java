package io.wiredesk.delivery;

import static io.wiredesk.delivery.Rig.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.wiredesk.base.Json;
import io.wiredesk.source.Sources;
import io.wiredesk.testing.Site;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.rmi.server.RMIServerSocketFactory;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.management.MBeanServerConnection;
import javax.management.ObjectName;
import javax.management.remote.JMXConnector;
import javax.management.remote.JMXConnectorFactory;
import javax.management.remote.JMXConnectorServer;
import javax.management.remote.JMXConnectorServerFactory;
import javax.management.remote.JMXServiceURL;
import javax.management.remote.rmi.RMIConnectorServer;
import org.apache.camel.CamelContext;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Delivery under {@code serve}, where retries and probes come by themselves. */
class ServingTest {
  @RegisterExtension static final Rig rig = new Rig();

  @BeforeAll
  static void serve() {
    rig.wiredesk.write(
        "routes/mine.camel.yaml",
        "- route: {id: mine, from: {uri: 'direct:mine', steps: [{to: {uri: 'mock:mine'}}]}}");
    rig.wiredesk.serve();
  }

  @Test
  void everyItemArrivesUnderOneIdDespiteFailuresAnOutageAndARestart() {
    int port;
    try (Site receiver = new Site()) {
      port = receiver.port();
    }
    rig.publish(Rig.posts(100));
    rig.configure("to: ['http://127.0.0.1:" + port + "/hook']");
    poll();
    eventually(() -> assertThat(rig.open().get(0).attempts()).isGreaterThan(1));
    List<Delivery> waiting = rig.open();
    assertThat(waiting.subList(1, 100)).extracting(Delivery::attempts).containsOnly(0);
    rig.wiredesk.serve();

    Queue<String> accepted = new ConcurrentLinkedQueue<>();
    Random luck = new Random(1);
    try (Site receiver = new Site(port)) {
      receiver.answer(
          "/hook",
          reply -> {
            boolean fails = luck.nextDouble() < 0.3;
            if (!fails) {
              String title = Json.MAPPER.readTree(reply.getRequestBody()).path("title").asString();
              accepted.add(reply.getRequestHeaders().getFirst("webhook-id") + title);
            }
            Site.reply(reply, fails ? 503 : 200, "");
          });
      whileTimeFlies(() -> assertThat(rig.open()).isEmpty());
    }
    assertThat(accepted)
        .containsExactlyInAnyOrderElementsOf(
            waiting.stream().map(delivery -> delivery.eventId() + delivery.title()).toList());
  }

  @Test
  @SuppressWarnings("BanJNDI") // the address is this test's own server, on loopback
  void aJmxClientStopsTheDeliverRouteAndStartsItAgain() throws Exception {
    rig.site.answer("/hook", 200);
    rig.publish(Rig.posts(5));
    rig.sendToHook();
    RMIServerSocketFactory loopback =
        port -> new ServerSocket(port, 0, InetAddress.getLoopbackAddress());
    System.setProperty("java.rmi.server.hostname", "127.0.0.1");
    JMXConnectorServer server =
        JMXConnectorServerFactory.newJMXConnectorServer(
            new JMXServiceURL("service:jmx:rmi://127.0.0.1"),
            Map.of(RMIConnectorServer.RMI_SERVER_SOCKET_FACTORY_ATTRIBUTE, loopback),
            ManagementFactory.getPlatformMBeanServer());
    server.start();
    try (JMXConnector client = JMXConnectorFactory.connect(server.getAddress())) {
      MBeanServerConnection beans = client.getMBeanServerConnection();
      String context = rig.wiredesk.bean(CamelContext.class).getManagementName();
      ObjectName route =
          new ObjectName("org.apache.camel:context=" + context + ",type=routes,name=\"deliver\"");

      beans.invoke(route, "stop", null, null);
      poll();
      assertThat(beans.getAttribute(route, "State")).isEqualTo("Stopped");
      assertThat(rig.deliveries().counts().pending()).isEqualTo(5);
      assertThat(rig.sent("/hook")).isEmpty();

      beans.invoke(route, "start", null, null);
      eventually(() -> assertThat(rig.open()).isEmpty());
      assertThat(rig.sent("/hook", "title")).isEqualTo(Rig.posts(5));
    } finally {
      server.stop();
    }
  }

  @Test
  void aStoppedDestinationRouteSpendsNoAttempts() throws Exception {
    CamelContext camel = rig.wiredesk.bean(CamelContext.class);
    rig.publish(Rig.posts(3));
    rig.configure("to: ['direct:mine']");
    camel.getRouteController().stopRoute("mine");
    poll();
    eventually(() -> assertThat(rig.open().get(0).error()).isEqualTo("its route is not running"));
    rig.wiredesk.clock.advance(Duration.ofDays(4));
    assertThat(rig.open()).extracting(Delivery::attempts).containsExactly(0, 0, 0);

    camel.getRouteController().startRoute("mine");
    eventually(() -> assertThat(rig.itemStatuses()).containsOnly("delivered"));
  }

  @Test
  void aHangingDestinationWithManySourcesHoldsUpNoOther() throws Exception {
    CountDownLatch released = new CountDownLatch(1);
    rig.site.answer(
        "/slow",
        reply -> {
          eventually(() -> assertThat(released.getCount()).isZero());
          Site.reply(reply, 200, "");
        });
    rig.publish("One");
    String sources =
        IntStream.range(0, 40)
            .mapToObj(n -> "{id: s%d, url: '%s?%1$d'}".formatted(n, rig.site.url("/" + rig.source)))
            .collect(Collectors.joining(", "));
    rig.wiredesk.sources(
        """
        defaults: {every: manual, to: [slow, '%s']}
        destinations: {slow: {uri: '%s', timeout: 5m}}
        sources: [%s]"""
            .formatted(rig.site.answer("/quick", 200), rig.site.url("/slow"), sources));
    poll();

    eventually(() -> assertThat(rig.sent("/quick")).hasSize(40));
    assertThat(rig.sent("/slow").size()).isBetween(1, 4);
    released.countDown();
    eventually(() -> assertThat(rig.open()).isEmpty());
    assertThat(rig.sent("/slow", "source")).hasSize(40).doesNotHaveDuplicates();
  }

  @Test
  void itemsThatAlwaysFailHoldUpNoOtherEvenWhenTheyLookLikeAnOutage() {
    rig.site.answer(
        "/hook",
        reply -> {
          boolean good =
              new String(reply.getRequestBody().readAllBytes(), UTF_8).contains("Post 13");
          Site.reply(reply, good ? 200 : 500, "");
        });
    rig.publish(Rig.posts(13));
    rig.sendToHook();
    poll();

    whileTimeFlies(() -> assertThat(rig.open()).hasSize(12));
    assertThat(rig.sent("/hook", "title")).startsWith(Rig.posts(13).toArray(String[]::new));
  }

  @Test
  void aMendedAddressIsTriedAtOnceAndGetsTheItemsInOrder() {
    rig.publish(Rig.posts(15));
    rig.sendToHook();
    poll();
    whileTimeFlies(
        () ->
            assertThat(rig.wiredesk.bean(Alerts.class).list(null, 10))
                .extracting(Alerts.Raised::kind)
                .containsExactly("destination-failing"));
    assertThat(rig.deliveries().destinations())
        .filteredOn(health -> health.name().equals("hook"))
        .singleElement()
        .satisfies(health -> assertThat(health.status() + health.pending()).isEqualTo("down15"));

    rig.configure(
        "to: [hook]", "destinations: {hook: {uri: '" + rig.site.answer("/mended", 200) + "'}}");
    eventually(() -> assertThat(rig.open()).isEmpty());
    assertThat(rig.sent("/mended", "title")).isEqualTo(Rig.posts(15));
  }

  private static void poll() {
    rig.wiredesk.bean(Sources.class).pollAll();
  }

  /** Moves the clock on only while no lease could run out for it. */
  private static void whileTimeFlies(Runnable assertion) {
    eventually(
        () -> {
          if (rig.wiredesk.bean(Outbox.class).lanes().depth().running() == 0) {
            rig.wiredesk.clock.advance(Duration.ofMillis(500));
          }
          assertion.run();
        });
  }
}
