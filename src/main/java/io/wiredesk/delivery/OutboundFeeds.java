package io.wiredesk.delivery;

import com.rometools.rome.feed.synd.SyndContent;
import com.rometools.rome.feed.synd.SyndContentImpl;
import com.rometools.rome.feed.synd.SyndEntry;
import com.rometools.rome.feed.synd.SyndEntryImpl;
import com.rometools.rome.feed.synd.SyndFeed;
import com.rometools.rome.feed.synd.SyndFeedImpl;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Map;
import org.jdom2.Verifier;
import org.jspecify.annotations.Nullable;
import org.springframework.web.util.HtmlUtils;

/** Makes the feed that camel-rss's data format writes. */
public final class OutboundFeeds {
  /**
   * An RSS 2.0 feed of rows with {@code guid}, {@code title}, {@code link}, {@code summary} (plain
   * text) and {@code published} (ISO 8601), any of which may be missing.
   */
  public SyndFeed of(List<Map<String, Object>> rows, String title, String link) {
    SyndFeed feed = new SyndFeedImpl();
    feed.setFeedType("rss_2.0");
    feed.setTitle(title);
    feed.setDescription(title);
    feed.setLink(link);
    feed.setEntries(rows.stream().map(OutboundFeeds::entry).toList());
    return feed;
  }

  private static SyndEntry entry(Map<String, Object> row) {
    SyndEntry entry = new SyndEntryImpl();
    entry.setUri(text(row, "guid"));
    String title = text(row, "title");
    entry.setTitle(title == null ? "(no title)" : title);
    entry.setLink(text(row, "link"));
    String summary = text(row, "summary");
    if (summary != null) {
      SyndContent description = new SyndContentImpl();
      description.setValue(HtmlUtils.htmlEscape(summary, "UTF-8")); // readers take it as HTML
      entry.setDescription(description);
    }
    String published = text(row, "published");
    if (published != null) {
      entry.setPublishedDate(Date.from(Instant.parse(published)));
    }
    return entry;
  }

  /** Without what XML cannot hold, since one such character would stop the whole feed. */
  private static @Nullable String text(Map<String, Object> row, String column) {
    Object value = row.get(column);
    if (value == null) {
      return null;
    }
    StringBuilder text = new StringBuilder();
    value.toString().codePoints().filter(Verifier::isXMLCharacter).forEach(text::appendCodePoint);
    return text.toString();
  }
}
