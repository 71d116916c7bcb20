package io.wiredesk.feed;

import io.wiredesk.base.InputException;
import io.wiredesk.base.Limits;
import io.wiredesk.item.Feed;
import io.wiredesk.item.Item;
import java.io.Reader;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Reads one JSON Feed, version 1 or 1.1. A field that is mapped is removed; the rest is raw. */
final class JsonFeed {
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(Integer.MAX_VALUE)
                  .maxStringLength(Integer.MAX_VALUE)
                  .build())
          .build();

  private final Limits limits;
  private final @Nullable String url;
  private final ZoneId zone;
  private final Tally tally;

  JsonFeed(Limits limits, @Nullable String url, ZoneId zone) {
    this.limits = limits;
    this.url = url;
    this.zone = zone;
    this.tally = new Tally(limits);
  }

  Feed read(Reader text) {
    try (JsonParser json = JSON.createParser(ObjectReadContext.empty(), text)) {
      return feed(json);
    } catch (UnexpectedEndOfInputException e) {
      throw new InputException("the feed is cut off: it ends inside its JSON", e);
    } catch (JacksonIOException e) {
      throw Refusals.unreadable(e);
    } catch (JacksonException e) {
      // The rest of such a message tells programmers of Jackson's settings.
      String fault = String.valueOf(e.getOriginalMessage()).split(": enable `| \\(not recog", 2)[0];
      TokenStreamLocation at = e.getLocation();
      throw new InputException(
          fault.contains("end-of-input")
              ? "the feed is cut off: it ends inside its JSON"
              : "the feed is not valid JSON"
                  + (at == null ? "" : " at line " + at.getLineNr())
                  + ": "
                  + fault,
          e);
    }
  }

  private Feed feed(JsonParser json) {
    Map<String, Object> fields = new LinkedHashMap<>();
    List<Item> items = null;
    if (json.nextToken() == JsonToken.START_OBJECT) {
      for (String name = json.nextName(); name != null; name = json.nextName()) {
        if (json.nextToken() == JsonToken.START_ARRAY && name.equals("items")) {
          items = items(json);
        } else {
          put(fields, name, value(json, 2));
        }
      }
    }
    boolean declared = fields.get("version") instanceof String v && v.contains("jsonfeed.org");
    // Many APIs answer with a list of items, of which none would be read.
    if (!declared
        && (items == null || !(fields.containsKey("version") || fields.containsKey("title")))) {
      throw new InputException("not a feed: this JSON has no JSON Feed version with its items");
    }
    String author = author(fields, false);
    Feed feed =
        new Feed(
            line(fields, "title"),
            take(fields, "home_page_url"),
            line(fields, "description"),
            null,
            fields,
            items == null ? new ArrayList<>() : items);
    return Inheritance.apply(feed, url, author, limits);
  }

  private List<Item> items(JsonParser json) {
    List<Item> items = new ArrayList<>();
    while (json.nextToken() != JsonToken.END_ARRAY) {
      if (json.currentToken() == JsonToken.START_OBJECT) {
        int held = tally.held();
        items.add(tally.item(item(object(json, 3))));
        tally.release(held);
      } else {
        value(json, 3);
      }
    }
    return items;
  }

  private Item item(Map<String, Object> fields) {
    String dateField = "date_published";
    Instant published = date(fields, dateField);
    if (published == null
        && (date(fields, "date_modified") != null || !fields.containsKey(dateField))) {
      dateField = "date_modified";
      published = date(fields, dateField);
    }
    String id = take(fields, "id");
    String link = take(fields, "url");
    link = link != null ? link : take(fields, "external_url");
    String content = take(fields, "content_html");
    return new Item(
        line(fields, "title"),
        link == null && id != null && Links.isWeb(id) ? id : link,
        take(fields, dateField),
        published,
        id,
        escaped(take(fields, "summary")),
        content != null ? content : escaped(take(fields, "content_text")),
        author(fields, true),
        tags(fields),
        attachment(fields),
        fields.isEmpty() ? Map.of() : fields);
  }

  private @Nullable Instant date(Map<String, Object> fields, String name) {
    String text = text(fields.get(name));
    return text == null ? null : Dates.parse(text, zone);
  }

  /** With {@code take}, an author who is nothing but a name leaves the fields. */
  private static @Nullable String author(Map<String, Object> fields, boolean take) {
    for (String field : List.of("authors", "author")) {
      List<?> authors = list(fields.get(field));
      for (Object author : authors) {
        String name = text(author instanceof Map<?, ?> person ? person.get("name") : author);
        if (name != null) {
          if (take && authors.size() == 1 && !(author instanceof Map<?, ?> all && all.size() > 1)) {
            fields.remove(field);
          }
          return name;
        }
      }
    }
    return null;
  }

  private static List<String> tags(Map<String, Object> fields) {
    Set<String> names = new LinkedHashSet<>();
    List<?> tags = list(fields.get("tags"));
    for (Object tag : tags) {
      String name = text(tag);
      if (name != null) {
        names.add(name);
      }
    }
    if (names.size() == tags.size()) {
      fields.remove("tags");
    }
    return List.copyOf(names);
  }

  private static Item.@Nullable Enclosure attachment(Map<String, Object> fields) {
    for (Object attachment : list(fields.get("attachments"))) {
      if (attachment instanceof Map<?, ?> file
          && file.get("url") instanceof String address
          && !address.isBlank()) {
        return new Item.Enclosure(
            address.strip(), text(file.get("mime_type")), text(file.get("size_in_bytes")));
      }
    }
    return null;
  }

  private static List<?> list(@Nullable Object value) {
    return value instanceof List<?> all ? all : value == null ? List.of() : List.of(value);
  }

  private static @Nullable String escaped(@Nullable String text) {
    return text == null ? null : Markup.asHtml(text);
  }

  private static @Nullable String line(Map<String, Object> fields, String name) {
    String text = take(fields, name);
    return text == null ? null : Texts.orNull(References.fold(text));
  }

  private static @Nullable String take(Map<String, Object> fields, String name) {
    Object value = fields.get(name);
    return value instanceof String || value instanceof Number ? text(fields.remove(name)) : null;
  }

  private static @Nullable String text(@Nullable Object value) {
    if (value instanceof Number) {
      return value.toString().replaceFirst("\\.0+$", ""); // 12.0 is the same id or size as 12
    }
    return value instanceof String text ? Texts.orNull(text.strip()) : null;
  }

  private @Nullable Object value(JsonParser json, int depth) {
    JsonToken token = json.currentToken();
    tally.part(token.isStructStart() ? depth : depth - 1, 0);
    return switch (token) {
      case START_OBJECT -> object(json, depth);
      case START_ARRAY -> array(json, depth);
      case VALUE_STRING -> json.getString().replace("\0", ""); // PostgreSQL cannot store one
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> json.getNumberValueExact();
      case VALUE_TRUE, VALUE_FALSE -> json.getBooleanValue();
      default -> null;
    };
  }

  private Map<String, Object> object(JsonParser json, int depth) {
    Map<String, Object> fields = new LinkedHashMap<>();
    for (String name = json.nextName(); name != null; name = json.nextName()) {
      json.nextToken();
      put(fields, name, value(json, depth + 1));
    }
    return fields;
  }

  private List<Object> array(JsonParser json, int depth) {
    List<Object> values = new ArrayList<>();
    while (json.nextToken() != JsonToken.END_ARRAY) {
      Object value = value(json, depth + 1);
      if (value != null) {
        values.add(value);
      }
    }
    return values;
  }

  private static void put(Map<String, Object> fields, String name, @Nullable Object value) {
    if (value != null) {
      fields.put(name.replace("\0", ""), value);
    }
  }
}
