package io.wiredesk.feed;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the mapping left of an element, as maps, lists and strings: attributes under {@code @name},
 * children under their names, and text beside attributes under {@code #text}.
 */
final class Raw {
  // One string for all the uses of an attribute.
  private final Map<String, String> keys = new HashMap<>();

  /** Leaves an element out altogether. */
  static void drop(Part part) {
    part.taken = true;
    Arrays.fill(part.attributes, "");
  }

  Map<String, Object> of(Part part) {
    Map<String, Object> fields = new LinkedHashMap<>(4);
    addAttributes(part, fields);
    addChildren(part, fields);
    return compact(fields);
  }

  private void addAttributes(Part part, Map<String, Object> fields) {
    for (int at = 0; at < part.attributes.length; at += 2) {
      String name = part.attributes[at];
      if (!name.isEmpty()) {
        fields.putIfAbsent(keys.computeIfAbsent(name, "@"::concat), part.attributes[at + 1]);
      }
    }
  }

  private void addChildren(Part part, Map<String, Object> fields) {
    for (Part child : part.children()) {
      Object value = child.taken && child.attributes.length == 0 ? null : value(child);
      if (value != null) {
        fields.merge(child.tag, value, Raw::repeated);
      }
    }
  }

  /** Null when nothing is left of the element. */
  private @Nullable Object value(Part part) {
    Map<String, Object> fields = new LinkedHashMap<>(4);
    addAttributes(part, fields);
    String text = "";
    if (!part.taken && !part.hasElements()) {
      text = part.text();
    } else if (!part.taken && part.hasOwnText()) {
      text = Markup.html(part, false); // text with markup in it stays one string
    } else if (!part.taken) {
      addChildren(part, fields);
    }
    if (fields.isEmpty()) {
      return part.taken || (text.isEmpty() && part.hasElements()) ? null : text;
    }
    if (!text.isEmpty()) {
      fields.put("#text", text);
    }
    return compact(fields);
  }

  /** Most of these maps have one entry or none, and a feed can have a million of them. */
  private static Map<String, Object> compact(Map<String, Object> fields) {
    return fields.size() > 1 ? fields : Map.copyOf(fields);
  }

  @SuppressWarnings("unchecked") // the only lists among raw values are the ones made here
  private static Object repeated(Object earlier, Object next) {
    List<Object> all =
        earlier instanceof List<?> ? (List<Object>) earlier : new ArrayList<>(List.of(earlier));
    all.add(next);
    return all;
  }
}
