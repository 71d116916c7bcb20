package io.wiredesk.feed;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jspecify.annotations.Nullable;

/**
 * An element of a feed. Reading with a {@code take} method uses that piece up, and {@link #raw} is
 * whatever is left.
 */
final class Part {
  final String name;
  private final Element element;
  private final Markup markup;
  private final Vocabulary vocabulary;
  private @Nullable List<Part> children;
  private Map<String, Part> firstFilled = Map.of();
  private boolean taken;
  private boolean dropped;

  Part(Element element, Vocabulary vocabulary, Markup markup) {
    this.element = element;
    this.vocabulary = vocabulary;
    this.markup = markup;
    this.name = vocabulary.name(element);
  }

  List<Part> children() {
    if (children == null) {
      children = new ArrayList<>();
      firstFilled = new HashMap<>();
      for (Element at = element.firstElementChild(); at != null; at = at.nextElementSibling()) {
        Part child = new Part(at, vocabulary, markup);
        children.add(child);
        if (Markup.hasContent(at)) {
          firstFilled.putIfAbsent(child.name, child);
        }
      }
    }
    return children;
  }

  @Nullable Part child(String wanted) {
    for (Part child : children()) {
      if (child.name.equals(wanted)) {
        return child;
      }
    }
    return null;
  }

  /** The first child that has some content, trying the names in order. */
  @Nullable Part filled(String... names) {
    children();
    Part found = null;
    for (int i = 0; i < names.length && found == null; i++) {
      found = firstFilled.get(names[i]);
    }
    return found;
  }

  boolean hasElements() {
    return element.firstElementChild() != null;
  }

  /** The attribute in any case, trimmed; empty if there is none. */
  String attribute(String key) {
    return element.attributesSize() == 0
        ? ""
        : markup.expand(element.attributes().getIgnoreCase(key)).strip();
  }

  String takeAttribute(String key) {
    String value = attribute(key);
    if (!value.isEmpty()) {
      element.attributes().removeIgnoreCase(key);
      taken |= !Markup.hasContent(element);
    }
    return value;
  }

  /** The character data, without that of any markup's tags, trimmed. */
  String text() {
    return markup.text(element);
  }

  String takeText() {
    taken = true;
    return text();
  }

  /** The content, where character data is HTML source and child elements are HTML too. */
  String takeHtml() {
    taken = true;
    return markup.html(element, false);
  }

  /** The content as HTML, where character data is text. */
  String takeXhtml() {
    taken = true;
    return markup.html(element, true);
  }

  /** Leaves the element out of {@link #raw}. */
  void drop() {
    dropped = true;
  }

  String resolve(String link, @Nullable String feedUrl) {
    return Links.isAbsolute(link) ? link : Links.resolve(base(feedUrl), link);
  }

  /** Whether this is a link whose empty {@code href} stands for its {@code xml:base}. */
  boolean pointsAtBase() {
    return element.hasAttr("href") && base(null) != null;
  }

  /** The {@code xml:base} in force, or null if there is none. */
  @Nullable String base(@Nullable String feedUrl) {
    String base = null;
    for (Element at = element; at != null; at = at.parent()) {
      String outer = at.attributesSize() == 0 ? "" : at.attributes().get("xml:base");
      if (!outer.isEmpty() && outer.length() <= Links.LONGEST_BASE) {
        String written = markup.expand(outer).strip();
        base = base == null ? written : Links.resolve(written, base);
      }
    }
    return base == null ? null : Links.resolve(feedUrl, base);
  }

  /** The attributes, as {@code @name}, and the child elements that were not taken. */
  Map<String, Object> raw() {
    Map<String, Object> fields = new LinkedHashMap<>(4);
    addRaw(fields);
    return compact(fields);
  }

  /** Most of these maps have one entry or none, and a feed can have a million of them. */
  private static Map<String, Object> compact(Map<String, Object> fields) {
    return fields.size() > 1 ? fields : Map.copyOf(fields);
  }

  void addRaw(Map<String, Object> fields) {
    if (element.attributesSize() > 0) {
      for (Attribute attribute : element.attributes()) {
        if (!attribute.getKey().startsWith("xmlns")) {
          fields.putIfAbsent(
              markup.attributeKey(attribute.getKey()), markup.expand(attribute.getValue()));
        }
      }
    }
    if (!taken && hasElements() && !isMixed()) {
      for (Part child : children()) {
        boolean usedUp = child.dropped || (child.taken && child.element.attributesSize() == 0);
        Object value = usedUp ? null : child.rawValue();
        if (value != null) {
          fields.merge(markup.expand(child.element.tagName()), value, Part::repeated);
        }
      }
    }
  }

  /** Null when nothing is left of the element. */
  private @Nullable Object rawValue() {
    String text =
        taken ? "" : isMixed() ? markup.html(element, false) : hasElements() ? "" : text();
    Map<String, Object> fields = new LinkedHashMap<>(4);
    addRaw(fields);
    if (fields.isEmpty()) {
      return taken || (text.isEmpty() && hasElements()) ? null : text;
    }
    if (!text.isEmpty()) {
      fields.put("#text", text);
    }
    return compact(fields);
  }

  /** Text with markup in it, which is kept as one string. Items and channels are never that. */
  private boolean isMixed() {
    if (children != null || !hasElements()) {
      return false;
    }
    for (Node at = element.firstChild(); at != null; at = at.nextSibling()) {
      if (Markup.isText(at)) {
        return true;
      }
    }
    return false;
  }

  @SuppressWarnings("unchecked") // the only lists among raw values are the ones made here
  private static Object repeated(Object earlier, Object next) {
    List<Object> all =
        earlier instanceof List<?> ? (List<Object>) earlier : new ArrayList<>(List.of(earlier));
    all.add(next);
    return all;
  }
}
