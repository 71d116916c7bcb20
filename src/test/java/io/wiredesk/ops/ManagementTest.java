package io.wiredesk.ops;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.waitAtMost;

import com.zaxxer.hikari.HikariDataSource;
import io.wiredesk.base.Json;
import io.wiredesk.ops.health.DatabaseProbe;
import io.wiredesk.testing.Installation;
import io.wiredesk.testing.Site;
import io.wiredesk.toolkit.Newsroom;
import io.wiredesk.web.Client;
import io.wiredesk.web.Role;
import io.wiredesk.work.Stages;
import java.io.IOException;
import java.net.URLEncoder;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import javax.management.MBeanAttributeInfo;
import javax.management.ObjectName;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** JMX, Jolokia, health and metrics, on one server with a failing feed. */
class ManagementTest {
  @AutoClose private static final Site site = new Site();
  @AutoClose private static final Installation wiredesk = new Installation();
  private static final Client engineer = Client.engineer(wiredesk);
  private static JmxClient jmx;

  @BeforeAll
  static void start() throws IOException {
    site.serve("/three", Newsroom.feed(site.url(""), 3));
    site.answer("/hook", 200);
    site.answer("/broken", 500);
    wiredesk.variables.put("KEY", "hunter2");
    wiredesk.write(
        "routes/own.camel.yaml",
        "- route: {id: own, from: {uri: 'direct:own', steps: [{to: {uri: 'log:own'}}]}}");
    wiredesk.sources(
        """
        defaults: {every: manual, to: []}
        destinations: {crm: {uri: '%1$s/hook'}}
        sources:
          - {id: steered, url: '%1$s/three?a'}
          - {id: hooked, url: '%1$s/three?b', to: crm}
          - {id: remote, url: '%1$s/three?c'}
          - {id: broken, url: '%1$s/broken?key={{env:KEY}}'}
        """
            .formatted(site.url("")));
    wiredesk.serve();
    engineer.post("/api/sources/broken/poll").json();
    jmx = new JmxClient(wiredesk);
  }

  @AfterAll
  static void disconnect() throws IOException {
    jmx.close();
  }

  @Test
  void oneSourceIsPolledPausedAndResumed() throws Exception {
    ObjectName source = jmx.ours("sources", "steered");

    assertThat(jmx.call(source, "pollNow")).isEqualTo("ok: 3 new");
    assertThat(jmx.get(source, "Items")).isEqualTo(3L);

    jmx.call(source, "pause");
    assertThat(jmx.get(source, "Paused")).isEqualTo(true);
    int before = site.requests("/three").size();
    jmx.call(jmx.ours("polling"), "pollAll");
    int whilePaused = site.requests("/three").size() - before;

    jmx.call(source, "resume");
    jmx.call(jmx.ours("polling"), "pollAll");
    assertThat(site.requests("/three")).hasSize(before + whilePaused + whilePaused + 1);
  }

  @Test
  void itemsPileUpBehindAStoppedRouteAndAllArriveOnceItStarts() throws Exception {
    ObjectName deliver = jmx.route(wiredesk.bean(Stages.class).routeOf("deliveries"));
    ObjectName crm = jmx.ours("destinations", "crm");
    jmx.call(jmx.ours("sources", "hooked"), "pollNow");
    waitAtMost(Duration.ofMinutes(1)).until(() -> jmx.get(crm, "Pending").equals(0L));

    jmx.call(deliver, "stop");
    engineer.post("/api/items/replay", "{'source': 'hooked', 'status': 'delivered'}").json();
    assertThat(jmx.get(crm, "Pending")).isEqualTo(3L);
    assertThat(jmx.get(jmx.ours("queues", "deliveries"), "Route")).isNull();
    assertThat(site.requests("/hook")).hasSize(3);

    jmx.call(deliver, "start");
    waitAtMost(Duration.ofMinutes(1)).until(() -> jmx.get(crm, "Pending").equals(0L));
    assertThat(site.requests("/hook")).hasSize(6);
  }

  @Test
  void everyAttributeCanBeReadAndNoneShowsASecret() throws Exception {
    assertThat(jmx.connection().queryNames(jmx.ours("*,*"), null))
        .extracting(name -> name.getKeyProperty("type"))
        .contains("sources", "polling", "destinations", "outbox", "queues", "desk");
    for (ObjectName name : jmx.connection().queryNames(jmx.ours("*,*"), null)) {
      String[] attributes =
          Arrays.stream(jmx.connection().getMBeanInfo(name).getAttributes())
              .map(MBeanAttributeInfo::getName)
              .toArray(String[]::new);
      assertThat(jmx.connection().getAttributes(name, attributes))
          .hasSameSizeAs(attributes)
          .asString()
          .doesNotContain("hunter2");
    }
    assertThat(jmx.get(jmx.ours("sources", "broken"), "Healthy")).isEqualTo(false);
    assertThat(jmx.get(jmx.ours("polling"), "FailingSources")).isEqualTo(new String[] {"broken"});
  }

  @Test
  void theMBeansFollowTheFiles() throws Exception {
    String added = "sources: [{id: added, url: '%s', every: manual, to: []}]";

    wiredesk.write("routes/sources-more.yaml", added.formatted(site.url("/three?d")));
    assertThat(jmx.get(jmx.ours("sources", "added"), "Every")).isEqualTo("manual");

    wiredesk.write("routes/sources-more.yaml", "");
    assertThat(jmx.connection().isRegistered(jmx.ours("sources", "added"))).isFalse();
  }

  @Test
  void aRefusalReachesAClientThatLacksOurClasses() throws Exception {
    ObjectName poll = jmx.route(wiredesk.bean(Stages.class).routeOf("sources"));
    jmx.call(poll, "stop");
    try {
      assertThatThrownBy(() -> jmx.call(jmx.ours("polling"), "pollAll"))
          .cause()
          .isExactlyInstanceOf(IllegalStateException.class)
          .hasMessageContaining("stopped")
          .hasNoCause();
    } finally {
      jmx.call(poll, "start");
    }
  }

  @Test
  void jolokiaRunsOperationsOnPostAlone() throws Exception {
    ObjectName source = jmx.ours("sources", "remote");
    ObjectName route = jmx.route("own");

    assertThat(overGet("exec", source, "pause").path("status").asInt()).isEqualTo(403);
    assertThat(overGet("exec", route, "stop()").path("status").asInt()).isEqualTo(403);
    assertThat(overGet("read", source, "Paused").path("value").toString()).isEqualTo("false");

    assertThat(exec(source, "pause")).isEqualTo(200);
    assertThat(overGet("read", source, "Paused").path("value").toString()).isEqualTo("true");
    assertThat(exec(source, "resume")).isEqualTo(200);
    assertThat(exec(route, "stop()")).isEqualTo(200);
    assertThat(overGet("read", route, "State").path("value").asString()).isEqualTo("Stopped");
    assertThat(exec(route, "start()")).isEqualTo(200);
  }

  @Test
  void jolokiaOffersNothingElse() throws Exception {
    ObjectName runtime = new ObjectName("java.lang:type=Runtime");

    assertThat(overGet("read", runtime, "Uptime").path("status").asInt()).isIn(403, 404);
    assertThat(exec(new ObjectName("java.lang:type=Memory"), "gc")).isIn(403, 404);
    assertThat(exec(jmx.route("own"), "dumpRouteAsXml()")).isEqualTo(403);
    assertThat(engineer.get("/jolokia/list").json().path("value").propertyNames())
        .containsExactlyInAnyOrder("io.wiredesk", "org.apache.camel");
    assertThat(overGet("read", jmx.route("own"), "").at("/value/RouteId").asString())
        .isEqualTo("own");
    assertThat(
            engineer
                .get("/jolokia/version", "Origin", "https://other.example")
                .header("Access-Control-Allow-Origin"))
        .isNull();
  }

  @Test
  void aSickFeedLeavesTheNodeUpAndOnlyAnEngineerSeesIt() {
    JsonNode health = engineer.get("/actuator/health").json();
    Client editor = new Client(wiredesk, Client.newToken(wiredesk, "editor", Role.EDITOR));

    assertThat(health.at("/components/database/status").asString()).isEqualTo("UP");
    assertThat(health.at("/components/sources/status").asString()).isEqualTo("DEGRADED");
    assertThat(health.at("/components/sources/details/failingIds/0").asString())
        .isEqualTo("broken");
    assertThat(editor.get("/actuator/health").text()).isEqualTo("{\"status\":\"UP\"}");
    assertThat(new Client(wiredesk, null).get("/actuator/health").json()).hasSize(1);
  }

  @Test
  void aSickDatabaseTakesTheNodeDownAndLetsNoCallThrough() {
    Client probe = new Client(wiredesk, null);
    renameTables("", "_away");
    try {
      Client.Reply health = engineer.get("/actuator/health");

      assertThat(health.status()).isEqualTo(503);
      assertThat(Json.MAPPER.readTree(health.text()).at("/components/database/status").asString())
          .isEqualTo("DOWN");
      assertThat(probe.get("/actuator/health").status()).isEqualTo(503);
      assertThat(probe.get("/actuator/health/liveness").status()).isEqualTo(200);
      assertThat(engineer.get("/actuator/prometheus").text()).contains("wiredesk_up 0.0");
      assertThat(engineer.get("/api/routes").problem(503)).contains("database");
      assertThat(new Client(wiredesk, "wrong").get("/actuator/prometheus").status()).isEqualTo(503);
    } finally {
      renameTables("_away", "");
    }
    assertThat(probe.get("/actuator/health").status()).isEqualTo(200);
  }

  @Test
  void aDatabaseThatHangsIsDownToo() throws SQLException {
    DatabaseProbe probe = new DatabaseProbe(wiredesk.database());
    HikariDataSource pool = (HikariDataSource) wiredesk.database().dataSource();
    List<Connection> taken = new ArrayList<>();
    while (taken.size() < pool.getMaximumPoolSize()) {
      taken.add(pool.getConnection());
    }

    boolean whileHanging = probe.answers();
    for (Connection connection : taken) {
      connection.close();
    }

    assertThat(whileHanging).isFalse();
    waitAtMost(Duration.ofMinutes(1)).until(probe::answers);
  }

  @Test
  void prometheusGetsThePipelinesFigures() {
    Client.Reply scrape =
        engineer.get("/actuator/prometheus", "Accept", "application/openmetrics-text");

    assertThat(scrape.header("Content-Type")).startsWith("text/plain");
    assertThat(scrape.text())
        .contains(
            "wiredesk_sources_failing 1.0",
            "wiredesk_source_failures{source=\"broken\"}",
            "wiredesk_queue_due{queue=\"deliveries\"}",
            "wiredesk_route_completed_total{route=\"own\"} 0.0",
            "wiredesk_briefs{status=\"ready\"} 0.0",
            "jvm_memory_used_bytes");
  }

  private static void renameTables(String from, String to) {
    for (String table : new String[] {"source", "token"}) {
      wiredesk
          .database()
          .jdbc()
          .execute("alter table " + table + from + " rename to " + table + to);
    }
  }

  private static JsonNode overGet(String type, ObjectName name, String what) {
    String path =
        "/jolokia/%s/%s/%s".formatted(type, URLEncoder.encode(name.toString(), UTF_8), what);
    return Json.MAPPER.readTree(engineer.get(path).text());
  }

  private static int exec(ObjectName name, String operation) {
    return jolokia(Map.of("type", "exec", "mbean", name.toString(), "operation", operation))
        .path("status")
        .asInt();
  }

  private static JsonNode jolokia(Map<String, String> request) {
    return Json.MAPPER.readTree(
        engineer
            .post("/jolokia", "application/json", Json.MAPPER.writeValueAsString(request))
            .text());
  }
}
