package io.wiredesk.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.wiredesk.faults.FaultRun.Moment;
import io.wiredesk.testing.Node;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.springframework.core.io.ClassPathResource;

class FaultRunTest {
  @Test
  void killsLoseNothingAndDoubleNothing() throws Exception {
    try (FaultRun run = new FaultRun(1)) {
      run.killAt(Moment.ADMITTING);
      run.killAt(Moment.DELIVERING);
      run.killAt(Moment.ACCEPTING);
      Audit audit = run.finish();
      assertThat(audit.faults()).isEmpty();
      assertThat(audit.items()).isPositive();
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
                      - delay: {asyncDelayed: true, expression: {constant: {expression: "1500"}}}
                      - toD: {uri: "${variable.endpoint}", allowOptimisedComponents: false}
              """);
      run.killAt(Moment.DELIVERING);
      Audit audit = run.finish();
      assertThat(audit.faults()).singleElement().asString().contains("never delivered");
      assertThat(run.world.received).isNotEmpty();
    }
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void aStopOnSigtermFinishesWhatIsUnderWayAndRepeatsNothing() throws Exception {
    try (FaultRun run = new FaultRun(3);
        Node node = new Node(run.home.variables)) {
      run.editor.workAt(node.awaitReady());
      run.world.deliveries.drainPermits();
      assertThat(run.world.deliveries.tryAcquire(20, Node.PATIENCE.toSeconds(), TimeUnit.SECONDS))
          .isTrue();
      node.signal("TERM");
      node.awaitExit();
      assertThat(node.log()).doesNotContain("ERROR", "WARN");
      for (String table : new String[] {"source", "lane", "lead", "story", "acceptance"}) {
        String held = "select id from " + table + " where lease is not null";
        assertThat(run.home.database().jdbc().queryForList(held)).as(table).isEmpty();
      }
      Audit audit = run.finish();
      assertThat(audit.faults()).isEmpty();
      assertThat(audit.repeats()).isZero();
    }
  }
}
