package io.wiredesk.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.wiredesk.faults.FaultRun.Moment;
import io.wiredesk.testing.Node;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.springframework.core.io.ClassPathResource;

class FaultRunTest {
  private static final String SENT =
      "delivery join lane on lane.id = lane_id where destination <> 'desk' and status = 'delivered'";

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void aStopLeavesNothingToRepeatAndKillsLoseNothing() throws Exception {
    try (FaultRun run = new FaultRun(1)) {
      try (Node node = new Node(run.home.variables)) {
        node.awaitReady();
        await().atMost(Node.PATIENCE).until(() -> run.world.received.size() > 10);
        node.signal("TERM");
        node.awaitExit();
      }
      assertThat(count(run, "lane where lease is not null")).isZero();
      assertThat(count(run, SENT)).isEqualTo(run.world.received.size());

      run.killAt(Moment.DELIVERING);
      run.killAt(Moment.ACCEPTING);
      Audit audit = run.finish();
      assertThat(audit.faults()).isEmpty();
      assertThat(audit.drafts()).isPositive();
    }
  }

  @Test
  void aRouteThatCommitsBeforeItSendsFailsTheRun() throws Exception {
    String shipped = new ClassPathResource("routes/deliver.camel.yaml").getContentAsString(UTF_8);
    String broken =
        shipped.replaceFirst(
            "(?m)^( +)- toD:\\n +id: post-webhook\\n(\\1 .*\\n)+",
            "$1- wireTap: {uri: \"direct:post-later\"}\n");
    assertThat(broken).isNotEqualTo(shipped);
    try (FaultRun run = new FaultRun(2)) {
      run.home.write(
          "routes/deliver.camel.yaml",
          broken
              + """
              - route:
                  id: post-later
                  from:
                    uri: direct:post-later
                    steps:
                      - delay: {asyncDelayed: true, expression: {constant: {expression: "{{env:DELAY}}"}}}
                      - toD: {uri: "${variable.endpoint}", allowOptimisedComponents: false}
              """);
      run.home.variables.put("DELAY", "3600000"); // so that the kill is sure to fall in the gap
      try (Node node = new Node(run.home.variables)) {
        node.awaitReady();
        await().atMost(Node.PATIENCE).until(() -> count(run, SENT) > 0);
      }
      run.home.variables.put("DELAY", "0");
      assertThat(run.finish().faults()).singleElement().asString().contains("never delivered");
    }
  }

  private static int count(FaultRun run, String rows) {
    return run.home
        .database()
        .sql()
        .sql("select count(*) from " + rows)
        .query(Integer.class)
        .single();
  }
}
