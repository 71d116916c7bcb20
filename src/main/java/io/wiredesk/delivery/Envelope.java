package io.wiredesk.delivery;

import io.wiredesk.base.Json;
import io.wiredesk.config.Format;
import io.wiredesk.item.Payload;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Writes the payloads of one source's events. Stored JSON is copied in, not written anew. */
final class Envelope {
  private static final byte[] ITEM = field("item");
  private static final byte[] FEED = field("feed");
  private static final byte[] ARTICLE = field("article");

  private final String source;
  private final Format format;
  private final byte[] feed;

  Envelope(String source, Format format, byte[] feed) {
    this.source = source;
    this.format = format;
    this.feed = format == Format.FULL ? feed : withoutRaw(feed);
  }

  /** {@code item} is a {@link Payload#stored} item as JSON. */
  byte[] payload(Parcel parcel, byte[] item, byte @Nullable [] article) {
    Map<String, Object> texts = Payload.withSnippet(textsOf(item));
    ByteArrayOutputStream out = new ByteArrayOutputStream(2 * item.length + feed.length + 512);
    try (JsonGenerator json = Json.MAPPER.createGenerator(out)) {
      json.writeStartObject();
      Payload.head(parcel.eventId(), parcel.event(), source, parcel.createdAt(), texts)
          .forEach((name, text) -> json.writeStringProperty(name, (String) text));
      if (format == Format.FULL) {
        // The stored item is copied without its closing bracket, so the next fields land in it.
        copy(json, out, ITEM, item, item.length - 1);
        if (texts.get("contentSnippet") instanceof String snippet) {
          json.writeStringProperty("contentSnippet", snippet);
        }
        if (article != null) {
          copy(json, out, ARTICLE, article, article.length);
        }
        json.writeRaw('}');
      } else {
        json.writePOJOProperty("item", format.forEvent(fieldsOf(item, article)));
      }
      copy(json, out, FEED, feed, feed.length);
      json.writeEndObject();
    }
    return out.toByteArray();
  }

  private static void copy(
      JsonGenerator json, ByteArrayOutputStream out, byte[] field, byte[] value, int length) {
    json.flush();
    out.writeBytes(field);
    out.write(value, 0, length);
  }

  private static Map<String, Object> fieldsOf(byte[] item, byte @Nullable [] article) {
    Map<String, Object> fields = Payload.withSnippet(Json.MAPPER.readValue(item, Json.MAP));
    if (article != null) {
      fields.put("article", Json.MAPPER.readValue(article, Json.MAP));
    }
    return fields;
  }

  /** The item's text fields. Reading ends at {@code raw}, which comes last and may be large. */
  static Map<String, Object> textsOf(byte[] item) {
    Map<String, Object> texts = new HashMap<>();
    try (JsonParser json = Json.MAPPER.createParser(item)) {
      json.nextToken();
      for (String name = json.nextName();
          name != null && !name.equals("raw");
          name = json.nextName()) {
        if (json.nextToken() == JsonToken.VALUE_STRING) {
          texts.put(name, json.getString());
        } else {
          json.skipChildren();
        }
      }
    }
    return texts;
  }

  private static byte[] withoutRaw(byte[] feed) {
    Map<String, Object> fields = Json.MAPPER.readValue(feed, Json.MAP);
    fields.remove("raw");
    return Json.MAPPER.writeValueAsBytes(fields);
  }

  private static byte[] field(String name) {
    return (",\"" + name + "\":").getBytes(StandardCharsets.UTF_8);
  }
}
