package io.wiredesk.item;

import io.wiredesk.base.Json;
import io.wiredesk.base.Times;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Items and feeds under their public field names. A field that the feed lacks is absent. */
public final class Payload {
  private Payload() {}

  /** The item with its {@code contentSnippet}. */
  public static Map<String, Object> item(Item item) {
    return withSnippet(stored(item));
  }

  /** The item without its snippet, which is costly and can be made when the item is emitted. */
  public static Map<String, Object> stored(Item item) {
    Map<String, Object> fields = new LinkedHashMap<>();
    put(fields, "title", item.title());
    put(fields, "link", item.link());
    put(fields, "pubDate", item.pubDate());
    put(fields, "isoDate", item.published() == null ? null : Times.iso(item.published()));
    put(fields, "guid", item.guid());
    put(fields, "description", item.description());
    put(fields, "content", item.content());
    put(fields, "author", item.author());
    put(fields, "categories", item.categories().isEmpty() ? null : item.categories());
    Item.Enclosure enclosure = item.enclosure();
    if (enclosure != null) {
      Map<String, Object> file = new LinkedHashMap<>();
      put(file, "url", enclosure.url());
      put(file, "type", enclosure.type());
      put(file, "length", enclosure.length());
      fields.put("enclosure", file);
    }
    fields.put("raw", item.raw());
    return fields;
  }

  /** The item that was {@link #stored}. */
  public static Item restored(Map<String, Object> stored) {
    Map<String, Object> fields = new LinkedHashMap<>(stored);
    fields.put("published", fields.remove("isoDate"));
    fields.putIfAbsent("categories", List.of());
    return Json.MAPPER.convertValue(fields, Item.class);
  }

  /** Adds {@code contentSnippet} to a {@link #stored} item. */
  public static Map<String, Object> withSnippet(Map<String, Object> stored) {
    if (stored.getOrDefault("content", stored.get("description")) instanceof String html) {
      String text = Html.text(html);
      if (text.isEmpty() && stored.get("description") instanceof String description) {
        text = Html.text(description);
      }
      put(stored, "contentSnippet", text.isEmpty() ? null : text);
    }
    return stored;
  }

  /** An event's fields before {@code item} and {@code feed}. It repeats some of the item's. */
  public static Map<String, Object> head(
      String id, String event, String source, long time, Map<String, Object> item) {
    Map<String, Object> head = new LinkedHashMap<>();
    head.put("id", id);
    head.put("event", event);
    head.put("source", source);
    head.put("timestamp", Times.iso(time));
    List.of("title", "link", "pubDate").forEach(name -> put(head, name, item.get(name)));
    return head;
  }

  /** The feed without its items. {@code url} is its address as configured, placeholders and all. */
  public static Map<String, Object> feed(Feed feed, @Nullable String url) {
    Map<String, Object> fields = new LinkedHashMap<>();
    put(fields, "title", feed.title());
    put(fields, "link", feed.link());
    put(fields, "description", feed.description());
    put(fields, "url", url);
    fields.put("raw", feed.raw());
    return fields;
  }

  private static void put(Map<String, Object> fields, String name, @Nullable Object value) {
    if (value != null) {
      fields.put(name, value);
    }
  }
}
