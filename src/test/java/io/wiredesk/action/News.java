package io.wiredesk.action;

import java.util.Arrays;
import java.util.stream.Collectors;

/** Small feeds for tests. */
public final class News {
  private News() {}

  /** Items with these titles, each a day newer than the one before. */
  public static String of(String... titles) {
    String[] items = new String[titles.length];
    Arrays.setAll(
        items,
        i ->
            "<guid>%1$s</guid><title>%1$s</title><link>/posts/%1$s</link><pubDate>2026-08-%2$02dT09:00:00Z</pubDate>"
                .formatted(titles[i], i + 1));
    return withItems(items);
  }

  public static String withItems(String... items) {
    return Arrays.stream(items)
        .map(item -> "<item>" + item + "</item>")
        .collect(Collectors.joining("", "<rss><channel><title>News</title>", "</channel></rss>"));
  }

  public static String page(String headline) {
    return "<html><title>%s</title><nav>Menu</nav><article><h1>%s</h1><p>%s</p></article></html>"
        .formatted(
            headline,
            headline,
            "The harbour opened again on Monday, after a month of repairs. ".repeat(8));
  }
}
