package io.wiredesk.camel.feed;

import com.rometools.rome.feed.synd.SyndCategory;
import com.rometools.rome.feed.synd.SyndContent;
import com.rometools.rome.feed.synd.SyndEnclosure;
import com.rometools.rome.feed.synd.SyndEntry;
import com.rometools.rome.feed.synd.SyndFeed;
import io.wiredesk.base.Times;
import io.wiredesk.item.Feed;
import io.wiredesk.item.Html;
import io.wiredesk.item.Item;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.camel.Converter;
import org.apache.camel.TypeConverters;
import org.jsoup.nodes.Entities;
import org.jspecify.annotations.Nullable;

/**
 * Makes a {@link Feed} of the body of an {@code rss:} or {@code atom:} route. What Rome dropped
 * stays lost: {@code raw} is empty, and {@code pubDate} is no longer as the feed wrote it.
 */
public final class RomeConverter implements TypeConverters {
  @Converter
  public Feed toFeed(SyndFeed feed) {
    boolean atom = String.valueOf(feed.getFeedType()).startsWith("atom");
    return new Feed(
        plain(feed.getTitleEx(), atom),
        text(feed.getLink()),
        text(feed.getDescription()),
        null,
        Map.of(),
        feed.getEntries().stream().map(entry -> item(entry, atom)).toList());
  }

  private static Item item(SyndEntry entry, boolean atom) {
    var date = entry.getPublishedDate() != null ? entry.getPublishedDate() : entry.getUpdatedDate();
    Instant published = date == null ? null : date.toInstant();
    return new Item(
        plain(entry.getTitleEx(), atom),
        text(entry.getLink()),
        published == null ? null : Times.iso(published),
        published,
        text(entry.getUri()),
        html(entry.getDescription(), atom),
        entry.getContents().isEmpty() ? null : html(entry.getContents().get(0), atom),
        text(entry.getAuthor()),
        entry.getCategories().stream()
            .map(SyndCategory::getName)
            .filter(Objects::nonNull)
            .map(String::strip)
            .distinct()
            .toList(),
        enclosure(entry.getEnclosures()),
        Map.of());
  }

  private static Item.@Nullable Enclosure enclosure(List<SyndEnclosure> files) {
    return files.stream()
        .filter(file -> text(file.getUrl()) != null)
        .findFirst()
        .map(
            file ->
                new Item.Enclosure(
                    file.getUrl().strip(),
                    text(file.getType()),
                    file.getLength() > 0 ? Long.toString(file.getLength()) : null))
        .orElse(null);
  }

  private static @Nullable String plain(@Nullable SyndContent title, boolean atom) {
    String value = title == null ? null : text(title.getValue());
    return value != null && atom && isHtml(title) ? text(Html.text(value)) : value;
  }

  /** In Atom, text is plain unless its type says otherwise. */
  private static @Nullable String html(@Nullable SyndContent content, boolean atom) {
    String value = content == null ? null : text(content.getValue());
    return value != null && atom && !isHtml(content) ? Entities.escape(value) : value;
  }

  private static boolean isHtml(@Nullable SyndContent content) {
    return content != null && String.valueOf(content.getType()).contains("html");
  }

  private static @Nullable String text(@Nullable String text) {
    return text == null || text.isBlank() ? null : text.strip();
  }
}
