package io.wiredesk.action;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.wiredesk.base.Json;
import io.wiredesk.cli.Main;
import io.wiredesk.cli.Terminal;
import io.wiredesk.config.Options;
import io.wiredesk.testing.Cli;
import io.wiredesk.testing.Installation;
import io.wiredesk.testing.Site;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PipedOutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Phaser;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class FetchCommandTest {
  private static final Installation home = new Installation();
  private static final Site site = new Site();

  private final String path = "/" + UUID.randomUUID();
  private final String url = site.serveWithEtag(path, News.of("A", "B", "C", "D", "E"));

  @AfterAll
  static void stop() {
    home.close();
    site.close();
  }

  private static Cli fetch(String... args) {
    return home.command(Stream.concat(Stream.of("fetch"), Stream.of(args)).toArray(String[]::new));
  }

  private static List<String> titles(JsonNode line) {
    return line.required("items").valueStream().map(item -> item.get("title").asString()).toList();
  }

  private List<String> next(String... flags) {
    Cli run =
        fetch(Stream.concat(Stream.of("--json", url), Stream.of(flags)).toArray(String[]::new));
    assertThat(run.exit()).as(run.out() + run.err()).isZero();
    return titles(run.json().get(0));
  }

  private static List<String> rows() {
    List<String> rows = new ArrayList<>();
    for (String table : List.of("seen", "action_claim", "action_copy")) {
      home.database().jdbc().queryForList("select * from " + table).stream()
          .flatMap(row -> row.values().stream())
          .forEach(
              cell ->
                  rows.add(
                      cell instanceof byte[] bytes
                          ? new String(bytes, ISO_8859_1)
                          : String.valueOf(cell)));
    }
    return rows;
  }

  @Test
  void aLimitLeavesTheRestToLaterRunsThoughTheServerAnswers304() {
    assertThat(next("--limit", "2")).containsExactly("D", "E");
    assertThat(next("--limit", "2")).containsExactly("B", "C");
    assertThat(next("--limit", "2")).containsExactly("A");
    assertThat(next("--limit", "2")).isEmpty();
    assertThat(site.requests(path))
        .filteredOn(request -> request.header("If-None-Match") != null)
        .hasSize(3);
  }

  @Test
  void dryRunsAndRunsWithoutDedupChangeNothing() {
    next("--limit", "1");
    List<String> before = rows();
    site.serveWithEtag(path, News.of("A", "B", "C", "D", "E", "F"));

    assertThat(next("--dry-run", "--limit", "2")).containsExactly("D", "F");
    assertThat(next("--dry-run", "--limit", "2")).containsExactly("D", "F");
    assertThat(next("--no-dedup")).hasSize(6);
    assertThat(rows()).isEqualTo(before);
    assertThat(next("--limit", "2")).containsExactly("D", "F");
  }

  @Test
  void filteredItemsAreNotMarkedAndNeitherAreTheirRepeats() {
    site.serveWithEtag(path, News.of("Ships", "Trains").replaceAll("<item>.*</item>", "$0$0"));

    assertThat(next("--keywords", "ship", "--keywords", "plane")).containsExactly("Ships");
    assertThat(next("--exclude", "plane, train")).isEmpty();
    assertThat(next()).containsExactly("Trains");
  }

  @Test
  void eachMemoryRemembersEachFeedSeparately() {
    String other = site.serve(path + "/other", News.of("A"));

    assertThat(next()).hasSize(5);
    assertThat(next("--memory", "digest")).hasSize(5);
    assertThat(next("--memory", "cli")).isEmpty();
    assertThat(titles(fetch("--json", other).json().get(0))).containsExactly("A");
  }

  @Test
  void aClosedPipeMarksNothingOfAnyFeed() {
    String other = site.serve(path + "/other", News.of("F"));
    OutputStream closed = new PipedOutputStream();
    Terminal terminal =
        new Terminal(InputStream.nullInputStream(), closed, OutputStream.nullOutputStream());

    assertThat(Main.run(home.variables, terminal, "fetch", "--json", url, other)).isEqualTo(1);
    assertThat(fetch("--json", url, other).json())
        .flatExtracting(FetchCommandTest::titles)
        .hasSize(6);
  }

  @Test
  void twoProcessesAtOnceEmitEachItemOnce() throws IOException, InterruptedException {
    List<String> all = IntStream.range(0, 200).mapToObj(i -> "Item " + i).toList();
    String feed =
        News.withItems(
            all.stream().map(title -> "<title>" + title + "</title>").toArray(String[]::new));
    Phaser bothAsked = new Phaser(2);
    site.answer(
        path,
        exchange -> {
          bothAsked.arriveAndAwaitAdvance();
          Site.reply(exchange, 200, feed);
        });
    ProcessBuilder command =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "fetch",
                "--json",
                "--limit=150",
                "--timeout=2m",
                url)
            .redirectError(ProcessBuilder.Redirect.DISCARD);
    command.environment().putAll(home.variables);
    List<String> emitted = new ArrayList<>();
    for (Process process : List.of(command.start(), command.start())) {
      emitted.addAll(titles(Json.MAPPER.readTree(process.getInputStream().readAllBytes())));
      assertThat(process.waitFor()).isZero();
    }

    assertThat(emitted).containsExactlyInAnyOrderElementsOf(all);
  }

  @Test
  void aFeedThatFailsIsReportedAndForgetsNothing() {
    next("--limit", "4");
    String other = site.serve(path + "/other", News.of("F"));
    site.serveWithEtag(path, News.of("A", "B", "C", "D", "E").substring(0, 300));
    Cli run = fetch("--json", url, other);

    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.json().get(0).get("error").asString()).contains("cut off");
    assertThat(titles(run.json().get(1))).containsExactly("F");
    site.serveWithEtag(path, News.of("A", "B", "C", "D", "E"));
    assertThat(next()).containsExactly("A");
  }

  @Test
  void aWrongOptionOrAddressIsRefusedBeforeAnyFetch() {
    assertThat(
            List.of(
                fetch(url, "--regex", "(a"),
                fetch(url, "--since", "May"),
                fetch(url, "--limit=0"),
                fetch(url, "example.com/feed")))
        .allSatisfy(run -> assertThat(run.exit()).isEqualTo(2))
        .extracting(Cli::err)
        .satisfiesExactly(
            err -> assertThat(err).contains("regex: "),
            err -> assertThat(err).contains("such as 2026-10-01"),
            err -> assertThat(err).contains("limit: "),
            err -> assertThat(err).contains("put https:// before it"));
    assertThat(site.requests(path)).isEmpty();
  }

  @Test
  void everyOptionHasAFlag() {
    assertThat(fetch("--help").out().replace("--no-dedup", "--dedup"))
        .contains(Options.names().stream().map(name -> "--" + name).toList());
  }

  @Test
  void articlesAreFetchedOnlyForWhatIsEmittedAndAFailureKeepsItsItem() {
    site.serveWithEtag(path, News.of("Old", "Gone", "Harbour"));
    site.serve("/posts/Harbour", News.page("Harbour reopens"));
    JsonNode items =
        fetch("--json", "--full", "--limit=2", "--format=compact", url).json().get(0).get("items");

    assertThat(items.at("/0/article/error").asString()).contains("404");
    assertThat(items.at("/1/article/markdown").asString())
        .contains("opened again")
        .doesNotContain("Menu");
    assertThat(site.requests("/posts/Harbour")).hasSize(1);
    assertThat(site.requests("/posts/Old")).isEmpty();
    assertThat(fetch("--full", "--no-dedup", url).out())
        .contains("opened again", "could not be read");
  }

  @Test
  void aSecretReachesNoOutputOrTableAndCanBeRotated() {
    String typed = url + "?token={{env:TOKEN}}";
    String self = "<self href='" + url + "?page=1&token=hunter2'/><item><self>hunter2</self>";
    site.serveWithEtag(path, News.of("A", "B").replace("<item>", self));
    home.variables.put("TOKEN", "hunter2");
    Cli first = fetch("--json", "--limit=1", "--header", "X-Key: {{env:TOKEN}}", typed);

    assertThat(first.out()).contains(typed).doesNotContain("hunter2");
    assertThat(site.requests(path).get(0).header("X-Key")).isEqualTo("hunter2");
    assertThat(rows()).noneMatch(cell -> cell.contains("hunter2"));
    home.variables.put("TOKEN", "hunter3");
    assertThat(titles(fetch("--json", typed).json().get(0))).containsExactly("A");
  }

  @Test
  void aDryRunTellsAPersonWhyEachItemIsLeftOut() {
    site.serve(
        path,
        News.of("Ship1", "Ship2", "Train", "Ship4", "Ship5")
            .replace("2026-08-01T09:00:00Z", "soon"));
    next("--limit=1");

    assertThat(fetch("--dry-run", "--limit=1", "--keywords=ship", url).out())
        .contains("would emit 1 of 5", "Unreadable dates", "\"soon\"", "only teasers")
        .containsPattern("Ship2 +limit: ")
        .containsPattern("Train +keywords: none of")
        .containsPattern("Ship5 +emitted")
        .containsPattern("Ship1 +seen");
    site.serve(
        path,
        News.withItems(
            "<link>/a</link><description>" + "Whole text. ".repeat(80) + "</description>"));
    assertThat(fetch("--dry-run", url).out()).doesNotContain("teasers", "Unreadable");
  }

  @Test
  void dedupIsAlsoAFlagUnderItsOwnName() {
    assertThat(next("--dedup")).isNotEmpty().isEqualTo(next("--dedup=false"));
    assertThat(next("--dedup=true")).isEmpty();
  }
}
