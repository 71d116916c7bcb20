package io.wiredesk.config;

import static org.assertj.core.api.Assertions.assertThat;

import io.wiredesk.testing.Cli;
import io.wiredesk.testing.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SourcesCommandTest extends HomeFixture {
  private static final String FEED = "<rss><channel><title>Harbour News</title></channel></rss>";
  private static final String OPML =
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <opml version="1.0"><head><title>Mine</title></head><body>
        <outline text="News">
          <outline title="Café & Co" type="rss" xmlUrl=" https://a.example/feed?x=1&copy=2 "/>
          <outline text="Local"><outline text="B" xmlurl="feed://b.example/rss"/></outline>
          <outline text="A bookmark" type="link" url="https://c.example/"/>
        </outline>
        <outline text="Again" xmlUrl="https://a.example/feed?x=1&amp;copy=2"/>
        <outline text="D" category="/Tech/Java,/Other" xmlUrl="https://d.example/feed"/>
        <outline text="E" xmlUrl="https://d.example/feed/"/>
      </body></opml>
      """;

  private Cli importing(String opml) throws IOException {
    return Cli.run(
        folder, "sources", "import", Files.writeString(folder.resolve("in.opml"), opml).toString());
  }

  @Test
  void anImportKeepsFoldersSendsNoBacklogAndSaysSo() throws IOException {
    Cli result = importing(OPML);
    assertThat(result.exit()).isZero();
    assertThat(result.out()).contains("Imported 4 feeds", "backfill: none");
    Catalog catalog = new Catalog(home());
    assertThat(catalog.current().sources()).allMatch(source -> source.backfill() == 0);
    assertThat(catalog.subscriptions())
        .containsExactly(
            new Subscription("https://a.example/feed?x=1&copy=2", "Café & Co", List.of("News")),
            new Subscription("http://b.example/rss", "B", List.of("News", "Local")),
            new Subscription("https://d.example/feed", "D", List.of("Tech", "Java")),
            new Subscription("https://d.example/feed/", "E", List.of()));
    assertThat(importing(OPML).out()).contains("Nothing was imported");
  }

  @Test
  void anExportImportsAsTheSameList() throws IOException {
    importing(OPML);
    List<Subscription> first = new Catalog(home()).subscriptions();
    String exported = Cli.run(folder, "sources", "export").out();
    Files.delete(folder.resolve("routes/sources-imported.yaml"));
    importing(exported);
    assertThat(new Catalog(home()).subscriptions()).isEqualTo(first);
  }

  @Test
  void anExportHoldsNoSecret() throws IOException {
    save(
        "sources.yaml",
        "sources: ['https://me:hunter2@a.example/', 'https://b.example/{{env:X:}}']");
    assertThat(Cli.run(folder, "sources", "export").out())
        .contains("https://***@a.example/", "{{env:X:}}")
        .doesNotContain("hunter2");
  }

  @Test
  void importedTextBecomesNeitherPlaceholderNorYamlNorFile() throws IOException {
    Cli result =
        importing(
            """
            <opml><body><outline text="{{env:TOKEN}}">
              <outline text="x&#10;  to: 'log:out' #" xmlUrl="https://a.example/{{env:TOKEN}}"/>
              <outline text="local" xmlUrl="file:wiredesk.yaml"/>
            </outline></body></opml>
            """);
    assertThat(result.exit()).isOne();
    assertThat(result.err()).contains("file:wiredesk.yaml");
    Catalog catalog = new Catalog(home());
    assertThat(catalog.subscriptions())
        .containsExactly(
            new Subscription(
                "https://a.example/%7B%7Benv:TOKEN%7D%7D",
                "x to: 'log:out' #", List.of("{{env:TOKEN}}")));
    assertThat(catalog.current().sources().get(0).to()).containsExactly(Destination.DESK);
  }

  @Test
  void whatIsNotAWholeOpmlIsRefusedByNameAndWritesNothing() throws IOException {
    assertThat(importing(FEED).err()).contains("not OPML");
    assertThat(importing(OPML.substring(0, 250)).err()).contains("cut off");
    assertThat(importing("<opml>" + "<outline>".repeat(600) + "</opml>").err()).contains("nesting");
    assertThat(Catalog.files(home())).isEmpty();
  }

  @Test
  void addFindsASitesFeedAndKeepsEveryLineOfTheFile() throws IOException {
    String top = "# mine\r\nsources:\r\n-   url: https://a.example/ # first\r\n    full: true\r\n";
    String rest = "\r\n# where to\r\ndestinations: {crm: 'log:crm'}\r\n";
    Path file = save("sources.yaml", top + rest);
    try (Site site = new Site()) {
      site.serve("/comments/feed", FEED);
      String feed = site.serve("/feed", FEED);
      String page = site.serve("/", announcing("/comments/feed", "/gone", "/feed"), "text/html");
      assertThat(Cli.run(folder, "sources", "add", page, "--to", "typo").exit()).isEqualTo(2);
      assertThat(Cli.run(folder, "sources", "add", page, "--to", "crm").exit()).isZero();
      assertThat(Cli.run(folder, "sources", "add", feed).out()).contains("already");
      assertThat(file)
          .hasContent(top + "- url: " + feed + "\r\n  title: Harbour News\r\n  to: crm\r\n" + rest);
    }
  }

  @Test
  void aPageCannotMakeASourceOfAnotherPrivateAddress() {
    try (Site site = new Site();
        Site other = new Site()) {
      String page = site.serve("/", announcing(other.serve("/feed", FEED)), "text/html");
      assertThat(Cli.run(folder, "sources", "add", page).exit()).isOne();
      assertThat(other.requests()).isEmpty();
      assertThat(Catalog.files(home())).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "sources: [] # none",
        "sources:",
        "defaults: {full: true}",
        "sources: ['https://a.example']",
        "{sources: {url: 'https://a.example'}}",
        "---\nsources:\n  - https://a.example\n...\n"
      })
  void addWorksWhateverTheFilesLayout(String text) throws IOException {
    List<SourceSpec> before = load(text).sources();
    new SourcesEditor(home())
        .add(new Subscription("https://new.example", null, List.of()), Map.of());
    Configuration after = new Catalog(home()).current();
    assertThat(after.sources()).hasSize(before.size() + 1).containsAll(before);
    assertThat(ids(after)).contains("new.example");
  }

  @Test
  void addsAtTheSameTimeAreAllKept() {
    IntStream.range(0, 8)
        .parallel()
        .forEach(
            n ->
                new SourcesEditor(home())
                    .add(new Subscription("https://a.example/" + n, null, List.of()), Map.of()));
    assertThat(new Catalog(home()).current().sources()).hasSize(8);
  }

  private static String announcing(String... feeds) {
    StringBuilder page = new StringBuilder("<!doctype html><html><head>");
    for (String feed : feeds) {
      page.append("<link rel=alternate type=application/rss+xml href='").append(feed).append("'>");
    }
    return page.append("</head></html>").toString();
  }
}
