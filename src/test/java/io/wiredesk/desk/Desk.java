package io.wiredesk.desk;

import static org.assertj.core.api.Assertions.assertThat;

import io.wiredesk.desk.brief.Brief;
import io.wiredesk.desk.brief.Briefs;
import io.wiredesk.desk.brief.History;
import io.wiredesk.desk.brief.Review;
import io.wiredesk.desk.draft.Draft;
import io.wiredesk.desk.draft.Drafts;
import io.wiredesk.desk.triage.Stories;
import io.wiredesk.testing.Installation;
import io.wiredesk.testing.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The shipped routes over a site on loopback. Stories enter as triage leaves them, so that no test
 * here depends on a topic decision.
 */
final class Desk implements AutoCloseable {
  static final String TITLE = "Harbour ferry returns";
  static final String RETURNED =
      "The harbour ferry returned to service on Monday after 14 months of repairs.";
  static final String TICKET =
      "A ticket for the ferry costs $4.50, and children under 12 ride free.";
  static final String REPAIRS =
      "The repairs to the hull and both engines cost the harbour authority $3.2 million.";
  static final String NIGHTS =
      "Night crossings to Gull Island start on 9 June, with 40 cabins aboard.";

  final Installation home = new Installation();
  final Site site = new Site();
  private long leads;
  private int pages;

  Desk() {
    home.sources(
        """
        defaults: {every: manual}
        sources:
          - {id: harbour, url: "%1$s/harbour", primary: true, model: true}
          - {id: gazette, url: "%1$s/gazette", model: true}
          - {id: courier, url: "%1$s/courier", model: true}
          - {id: intranet, url: "%1$s/intranet", primary: true}
        """
            .formatted(site.url("")));
    site.serve("/robots.txt", "User-agent: *\nDisallow: /members/", "text/plain");
  }

  static String html(String title, String... paragraphs) {
    return "<html><head><title>%1$s</title></head><body><article><h1>%1$s</h1>%2$s</article></body></html>"
        .formatted(
            title,
            Arrays.stream(paragraphs)
                .map(text -> "<p>" + text + "</p>")
                .collect(Collectors.joining()));
  }

  /** Serves a page under a new address. */
  String page(String... paragraphs) {
    return site.serve("/page/" + ++pages, html(TITLE, paragraphs));
  }

  /** A new story of one item. The desk has not worked on it yet. */
  long story(String source, String title, String link) {
    long story =
        home.database()
            .call(
                () ->
                    home.database()
                        .sql()
                        .sql("insert into story (created_at) values (0) returning id")
                        .query(Long.class)
                        .single());
    lead(story, source, title, link, "new");
    return story;
  }

  long lead(long story, String source, String title, String link, String topic) {
    long id = ++leads;
    change(
        "insert into lead (id, source, link, retrieved, title, summary, categories, duplicate_key, topic, explanation, story_id)"
            + " values (?, ?, ?, ?, ?, '', '', '', ?, 'It matches an earlier item.', ?)",
        id,
        source,
        link,
        home.clock.millis(),
        title,
        topic,
        story);
    wake(story);
    return id;
  }

  void wake(long story) {
    home.bean(Stories.class).wake(story);
  }

  void change(String sql, Object... values) {
    home.database().write(() -> home.database().jdbc().update(sql, values));
  }

  /** Works off what is due, and gives the story's latest brief. */
  Brief briefOf(long story) {
    work();
    return home.bean(Briefs.class).latestOf(Long.toString(story)).orElseThrow();
  }

  /** The brief of a new story whose publisher speaks for itself and gives three facts. */
  Brief ferryBrief() {
    return briefOf(story("harbour", TITLE, page(RETURNED, TICKET, REPAIRS)));
  }

  Brief again(Brief brief) {
    return briefOf(Long.parseLong(brief.story()));
  }

  void work() {
    try {
      home.wiredesk().drain("stories", "drafts");
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  Review review() {
    return home.bean(Review.class);
  }

  Draft accept(Brief brief) {
    review().accept(brief.id(), brief.version(), "editor");
    work();
    return drafts().get(brief.id());
  }

  Drafts drafts() {
    return home.bean(Drafts.class);
  }

  List<History.Event> events(Brief brief) {
    return home.bean(Briefs.class).history(brief.id()).events();
  }

  /** Checks that the brief has one saved record and one file, and gives the file's text. */
  String onlyDraftOf(Brief brief) throws IOException {
    List<Draft> records = drafts().list(null, null, 1000);
    assertThat(records)
        .filteredOn(draft -> draft.brief().equals(brief.id()))
        .singleElement()
        .extracting(Draft::status)
        .isEqualTo("saved");
    try (Stream<Path> files = Files.list(home.home().drafts())) {
      assertThat(files.map(Path::toString))
          .containsExactlyInAnyOrderElementsOf(records.stream().map(Draft::path).toList());
    }
    return Files.readString(Path.of(drafts().get(brief.id()).path()));
  }

  @Override
  public void close() {
    home.close();
    site.close();
  }
}
