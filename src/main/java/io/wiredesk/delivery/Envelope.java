package io.wiredesk.delivery;

import io.wiredesk.base.Json;
import io.wiredesk.config.Format;
import io.wiredesk.item.Payload;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Writes the payloads of one source's events. Stored JSON is copied in, not written anew. */
final class Envelope {
  private static final byte[] ITEM = field("item");
  private static final byte[] FEED = field("feed");
  private static final byte[] SNIPPET = field("contentSnippet");
  private static final byte[] ARTICLE = field("article");

  private final String source;
  private final Format format;
  private final byte[] feed;

  Envelope(String source, Format format, byte[] feed) {
    this.source = source;
    this.format = format;
    this.feed = format == Format.FULL ? feed : withoutRaw(feed);
  }

  String source() {
    return source;
  }

  /** {@code item} is a {@link Payload#stored} item as JSON. */
  byte[] payload(Parcel parcel, byte[] item, byte @Nullable [] article) {
    Map<String, Object> texts = Payload.withSnippet(textsOf(item));
    Map<String, Object> head =
        Payload.head(parcel.eventId(), parcel.event(), source, parcel.createdAt(), texts);
    ByteArrayOutputStream json = new ByteArrayOutputStream(2 * item.length + feed.length + 512);
    leaveOpen(json, Json.MAPPER.writeValueAsBytes(head));
    json.writeBytes(ITEM);
    byte[] whole = whole(item, texts.get("contentSnippet"), article);
    json.writeBytes(format == Format.FULL ? whole : formatted(whole));
    json.writeBytes(FEED);
    json.writeBytes(feed);
    json.write('}');
    return json.toByteArray();
  }

  private byte[] formatted(byte[] whole) {
    return Json.MAPPER.writeValueAsBytes(format.forEvent(Json.MAPPER.readValue(whole, Json.MAP)));
  }

  private static byte[] whole(byte[] item, @Nullable Object snippet, byte @Nullable [] article) {
    ByteArrayOutputStream json = new ByteArrayOutputStream(2 * item.length);
    leaveOpen(json, item);
    if (snippet != null) {
      json.writeBytes(SNIPPET);
      json.writeBytes(Json.MAPPER.writeValueAsBytes(snippet));
    }
    if (article != null) {
      json.writeBytes(ARTICLE);
      json.writeBytes(article);
    }
    json.write('}');
    return json.toByteArray();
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

  private static void leaveOpen(ByteArrayOutputStream json, byte[] object) {
    json.write(object, 0, object.length - 1);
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
