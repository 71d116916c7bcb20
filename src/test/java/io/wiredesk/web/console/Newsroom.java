package io.wiredesk.web.console;

import static org.awaitility.Awaitility.await;

import io.wiredesk.delivery.Deliveries;
import io.wiredesk.desk.brief.Brief;
import io.wiredesk.desk.brief.Briefs;
import io.wiredesk.source.Sources;
import io.wiredesk.testing.Installation;
import io.wiredesk.testing.Site;
import io.wiredesk.web.Client;
import io.wiredesk.web.Role;
import io.wiredesk.work.Stages;
import java.time.Duration;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.jsoup.nodes.Entities;

/** A running product with a town's news in it, a failing source and a dead delivery. */
final class Newsroom implements AutoCloseable {
  static final String FERRY = "Harbour ferry returns after 14 months of repairs";
  static final String FERRY_QUOTE =
      "The harbour ferry returned to service on Monday after 14 months of repairs.";
  static final String LIBRARY = "Central library extends its opening hours";
  static final String CYCLING = "Council approves a cycle lane along the quay";
  static final String MARKET = "Fish market moves to the old customs house";
  static final String UNDATED = "Lighthouse opens its stairs to visitors";
  static final String TIDES = "Spring tide warning for the lower town";
  static final String MARKUP = "<img src=x onerror=alert(1)> & \"${7*7}\" " + "W".repeat(90);

  final Installation home = new Installation();
  final Site site = new Site();
  final String editorToken;
  private int pages;

  Newsroom() {
    site.serve("/robots.txt", "User-agent: *\nAllow: /", "text/plain");
    site.answer("/hooks/crm", 503);
    home.clock.advance(Duration.ofDays(-4));
    feed("coastguard", story(TIDES, "Water may reach the quay on Friday evening."));
    home.sources(
        """
        defaults: {every: 1d}
        sources:
          - {id: town-hall, url: "%1$s/town-hall.xml", primary: true, owner: news desk}
          - {id: gazette, url: "%1$s/gazette.xml", exclude: [sponsored]}
          - {id: courier, url: "%1$s/courier.xml"}
          - {id: coastguard, url: "%1$s/coastguard.xml", to: [crm], owner: platform}
          - {id: forum, url: "%1$s/forum.xml", to: [desk]}
        destinations:
          crm: {uri: "%1$s/hooks/crm"}
        """
            .formatted(site.url("")));
    home.serve();
    editorToken = Client.newToken(home, "night-editor", Role.EDITOR);
    poll("coastguard");
    home.clock.advance(Duration.ofDays(4));
    await()
        .atMost(Duration.ofMinutes(1))
        .until(() -> home.bean(Deliveries.class).counts().dead() == 1);
    site.answer("/coastguard.xml", 500);
    for (int failures = 0; failures < 3; failures++) {
      poll("coastguard");
    }
    publishTheNews();
  }

  private void publishTheNews() {
    String ferry =
        story(
            FERRY,
            FERRY_QUOTE,
            "A ticket for the ferry costs $4.50, and children under 12 ride free.",
            "The repairs to the hull and both engines cost the harbour authority $3.2 million.",
            "Night ferry crossings to Gull Island will start on 9 June, with 40 cabins aboard.");
    feed(
        "town-hall",
        ferry,
        story(
            LIBRARY,
            "The central library is now open until 10 pm on five days a week.",
            "The longer hours cost the library $180,000 a year and add 6 jobs.",
            "The library's reading room gained 120 desks for students in March."),
        story(
            CYCLING,
            "The council approved a 3 km cycle lane along the quay by 11 votes to 4.",
            "Work on the cycle lane will begin in September and last 8 months.",
            "The lane removes 85 parking spaces between the bridge and the marina."));
    poll("town-hall");
    feed(
        "gazette",
        story(MARKET, "The fish market moves its 24 stalls to the old customs house in May."),
        story("Sponsored: ten mattresses compared", "Sleep better."),
        story(UNDATED, "The lighthouse opens its 212 steps to visitors at weekends.")
            .replaceFirst("<pubDate>.*</pubDate>", ""));
    poll("gazette");
    feed("courier", ferry);
    poll("courier");
    String html =
        """
        <p onclick="alert(2)">Plain words.</p><script>alert(3)</script><style>p{color:red}</style>
        <a href="javascript:alert(4)">a link</a><img src="%s" alt="pixel">"""
            .formatted(site.url("/pixel.gif"));
    feed("forum", item(MARKUP, "javascript:alert(5)", html));
    poll("forum");
  }

  /** An item whose page has these paragraphs. */
  String story(String title, String... paragraphs) {
    String page =
        "<html><head><title>%1$s</title></head><body><article><h1>%1$s</h1>%2$s</article></body></html>"
            .formatted(title, "<p>" + String.join("</p><p>", paragraphs) + "</p>");
    return item(title, site.serve("/news/" + ++pages, page), paragraphs[0]);
  }

  private String item(String title, String link, String html) {
    var published = home.clock.instant().minusSeconds(3600).atOffset(ZoneOffset.UTC);
    return "<item><title>%s</title><link>%s</link><description>%s</description><pubDate>%s</pubDate></item>"
        .formatted(
            Entities.escape(Entities.escape(title)),
            link,
            Entities.escape(html),
            DateTimeFormatter.RFC_1123_DATE_TIME.format(published));
  }

  String feed(String source, String... items) {
    return site.serve(
        "/" + source + ".xml",
        Arrays.stream(items)
            .collect(
                Collectors.joining(
                    "",
                    "<rss version='2.0'><channel><title>" + source + "</title>",
                    "</channel></rss>")));
  }

  /** Polls a source, and waits for all that follows from it. */
  void poll(String source) {
    home.bean(Sources.class).pollNow(source);
    try {
      home.bean(Stages.class).drain();
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The open brief with this title. */
  Brief brief(String title) {
    return home.bean(Briefs.class).queue(null, 100).briefs().stream()
        .filter(brief -> brief.content().title().equals(title))
        .findFirst()
        .orElseThrow();
  }

  @Override
  public void close() {
    home.close();
    site.close();
  }
}
