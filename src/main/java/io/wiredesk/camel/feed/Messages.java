package io.wiredesk.camel.feed;

import io.wiredesk.base.Json;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import org.apache.camel.Message;
import tools.jackson.core.JacksonException;

/** Reads the messages that may be tool calls. */
final class Messages {
  private Messages() {}

  /** The fields of a body that is a map or a JSON object. Any other body has none. */
  static Map<String, Object> fields(Message message) {
    Object body = message.getBody();
    Map<String, Object> fields = new HashMap<>();
    if (body instanceof Map<?, ?> map) {
      map.forEach((name, value) -> fields.put(String.valueOf(name), value));
      return fields;
    }
    String text = body instanceof Collection ? null : message.getBody(String.class);
    try {
      return text == null || !text.stripLeading().startsWith("{")
          ? fields
          : Json.MAPPER.readValue(text, Json.MAP);
    } catch (JacksonException e) {
      return fields;
    }
  }
}
