package io.wiredesk.item;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One entry of a feed. What the feed lacks is null or empty, never a stand-in.
 *
 * @param title plain text
 * @param link absolute, with its query as the feed wrote it
 * @param pubDate the date as the feed wrote it
 * @param published that date, when it could be read
 * @param description the summary, as HTML
 * @param content the full body, as HTML
 * @param raw every other element and attribute, as maps, lists and scalars
 */
public record Item(
    @Nullable String title,
    @Nullable String link,
    @Nullable String pubDate,
    @Nullable Instant published,
    @Nullable String guid,
    @Nullable String description,
    @Nullable String content,
    @Nullable String author,
    List<String> categories,
    @Nullable Enclosure enclosure,
    Map<String, Object> raw) {

  /** An attached file. */
  public record Enclosure(String url, @Nullable String type, @Nullable String length) {}

  /** The fullest HTML that the item has. */
  public @Nullable String html() {
    return content != null ? content : description;
  }
}
