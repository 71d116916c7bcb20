package io.wiredesk.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.wiredesk.testing.Cli;
import io.wiredesk.testing.Installation;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class StarterTest {
  @AutoClose private final Installation home = new Installation();

  @Test
  void theSamplesShowEachDecisionAFilterAndATriggerOnce() {
    assertThat(home.command("init", "--routes").exit()).isZero();
    assertThat(home.root.resolve("routes/admit.camel.yaml")).exists();
    assertThat(home.command("check").exit()).isZero();
    JsonNode first = home.command("run", "--json").json().get(0);
    assertThat(first.path("topics").toString())
        .isEqualTo("{\"new\":1,\"update\":1,\"skip\":1,\"review\":1}");
    assertThat(first.path("delivered").asInt()).isEqualTo(6);
    assertThat(first.path("briefs").asInt()).isEqualTo(2);
    assertThat(home.command("items", "list", "--status", "filtered").out()).contains("Sponsored");
    assertThat(home.command("briefs", "list", "--status", "ready", "--json").json()).hasSize(1);
    assertThat(home.command("run").out()).contains("unchanged", "0 delivered", "0 briefs");
  }

  @Test
  void acceptingABriefWritesItsDraftAndStartsNoTimerOfTheUsers() {
    home.command("init");
    home.command("run");
    home.write(
        "routes/tick.camel.yaml",
        """
        - route:
            id: tick
            from:
              uri: timer:tick?delay=0&period=1
              steps:
                - setBody: {expression: {constant: {expression: tick}}}
                - to: {uri: "file:%s"}
        """
            .formatted(home.root.resolve("ticks")));
    String brief = home.command("briefs", "list", "--json").json().get(0).path("id").asString();
    assertThat(home.command("briefs", "accept", brief).exit()).isZero();
    assertThat(home.root.resolve("drafts")).isNotEmptyDirectory();
    assertThat(home.root.resolve("ticks")).doesNotExist();
  }

  @Test
  void theDemoKeepsToItsOwnFolderAndSaysWhatToDoNext() {
    Cli demo = home.command("demo", home.root.resolve("tryout").toString());
    assertThat(demo.out()).contains("1 new, 1 update, 1 skip, 1 review", "sources add URL");
    assertThat(home.root.resolve("routes")).doesNotExist();
  }

  @Test
  void initLeavesAUsersSourcesAlone() {
    home.write("routes/sources-mine.yaml", "sources: []");
    assertThat(home.command("init").exit()).isZero();
    assertThat(home.root.resolve("routes/sources.yaml")).doesNotExist();
  }

  @Test
  void anEmptyHomeRuns() {
    Cli run = home.command("run");
    assertThat(run.exit()).isZero();
    assertThat(run.out()).contains("No sources");
  }

  @Test
  void aWrongFileEndsARunWithItsLine() {
    home.sources("sources:\n  - url: http://localhost/feed\n    keyword: ferry\n");
    Cli sources = home.command("run");
    assertThat(sources.exit()).isEqualTo(2);
    assertThat(sources.err()).contains("routes/sources.yaml:3", "keywords");
    home.sources("");
    home.write(
        "routes/mine.camel.yaml",
        "- route:\n    id: mine\n    from:\n      uri: nosuch:thing\n      steps: [{log: {message: x}}]\n");
    Cli routes = home.command("run");
    assertThat(routes.exit()).isEqualTo(2);
    assertThat(routes.err()).contains("routes/mine.camel.yaml:", "nosuch");
  }
}
