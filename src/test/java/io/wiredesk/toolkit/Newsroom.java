package io.wiredesk.toolkit;

import java.time.Instant;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Feeds and pages for the toolkit's tests and benchmark. */
public final class Newsroom {
  private static final Instant START = Instant.parse("2026-08-01T00:00:00Z");

  private Newsroom() {}

  /** Stories 1 to {@code count}, oldest first and an hour apart, at {@code site + "/story/N"}. */
  public static String feed(String site, int count) {
    return rss(
        IntStream.rangeClosed(1, count)
            .mapToObj(
                n -> item(n, site + "/story/" + n, "The full report. ".repeat(30) + "End " + n))
            .collect(Collectors.joining()));
  }

  static String rss(String items) {
    return "<rss version='2.0' xmlns:content='http://purl.org/rss/1.0/modules/content/'><channel>"
        + "<title>Harbour News</title>"
        + items
        + "</channel></rss>";
  }

  static String item(int n, String link, String content) {
    return """
        <item><title>Story %d.</title><link>%s</link><pubDate>%s</pubDate>
        <author>%s</author><category>Port</category><description>About the %s.</description>
        <content:encoded><![CDATA[<p>%s</p>]]></content:encoded></item>
        """
        .formatted(
            n,
            link,
            START.plusSeconds(3600L * n),
            n % 2 == 0 ? "Night desk" : "Day desk",
            n % 3 == 0 ? "envío" : "ferry",
            content);
  }

  public static String page(int paragraphs) {
    return "<html><head><title>Harbour reopens</title><meta name='author' content='Night desk'>"
        + "</head><body><nav><a href='/'>Site menu</a></nav><article><h1>Harbour reopens</h1>"
        + "<h2>What changes</h2>"
        + IntStream.rangeClosed(1, paragraphs)
            .mapToObj(
                n ->
                    "<p>The harbour opened berth %d again on Monday, and the \"ferries\" 🚢 will run"
                            .formatted(n)
                        + " to the <a href='/times'>usual timetable</a> from next week.</p>")
            .collect(Collectors.joining())
        + "</article><footer>Advertise with us</footer></body></html>";
  }
}
