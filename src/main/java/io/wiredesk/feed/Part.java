package io.wiredesk.feed;

import java.util.ArrayList;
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
      for (Element at = element.firstElementChild(); at != null; at = at.nextElementSibling()) {
        children.add(new Part(at, vocabulary, markup));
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
    for (String wanted : names) {
      for (Part child : children()) {
        if (child.name.equals(wanted) && Markup.hasContent(child.element)) {
          return child;
        }
      }
    }
    return null;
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

  /** Resolves a link against the {@code xml:base} in force, which may itself be relative. */
  String resolve(String link, @Nullable String feedUrl) {
    String resolved = link;
    boolean based = false;
    for (Element at = element; at != null && !Links.isAbsolute(resolved); at = at.parent()) {
      if (at.hasAttr("xml:base")) {
        resolved = Links.resolve(markup.expand(at.attr("xml:base")).strip(), resolved);
        based = true;
      }
    }
    return based ? Links.resolve(feedUrl, resolved) : resolved;
  }

  /** The attributes, as {@code @name}, and the child elements that were not taken. */
  Map<String, Object> raw() {
    Map<String, Object> fields = new LinkedHashMap<>(4);
    addRaw(fields);
    return fields.isEmpty() ? Map.of() : fields;
  }

  void addRaw(Map<String, Object> fields) {
    if (element.attributesSize() > 0) {
      for (Attribute attribute : element.attributes()) {
        if (!attribute.getKey().startsWith("xmlns")) {
          fields.putIfAbsent(
              "@" + markup.expand(attribute.getKey()), markup.expand(attribute.getValue()));
        }
      }
    }
    if (!taken && hasElements() && !isMixed()) {
      for (Part child : children()) {
        Object value = child.dropped ? null : child.rawValue();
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
    Map<String, Object> fields = raw();
    if (fields.isEmpty()) {
      return taken || (text.isEmpty() && hasElements()) ? null : text;
    }
    if (!text.isEmpty()) {
      fields.put("#text", text);
    }
    return fields;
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
