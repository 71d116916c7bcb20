package io.wiredesk.feed;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An element of a feed. Reading with a {@code take} method uses that piece up, and {@link Raw} is
 * whatever is left.
 */
final class Part {
  /** As the feed wrote it. */
  final String tag;

  /** As {@link Vocabulary} calls it. */
  final String name;

  final @Nullable Part parent;
  final Vocabulary vocabulary;

  /** Names and values in turn. A name that was taken is empty. */
  final String[] attributes;

  /** The character data before the first child. */
  String head = "";

  /** The character data between this element and its next sibling. */
  String tail = "";

  /** Whether the content was taken. */
  boolean taken;

  private final List<Part> children = new ArrayList<>();
  private @Nullable Map<String, Part> firstFilled;

  Part(String tag, String[] attributes, @Nullable Part parent, Vocabulary vocabulary) {
    this.tag = tag;
    this.name = vocabulary.name(tag);
    this.attributes = attributes;
    this.parent = parent;
    this.vocabulary = vocabulary;
  }

  List<Part> children() {
    return children;
  }

  boolean hasElements() {
    return !children.isEmpty();
  }

  @Nullable Part child(String wanted) {
    for (Part child : children) {
      if (child.name.equals(wanted)) {
        return child;
      }
    }
    return null;
  }

  /** The first child that has some content, trying the names in order. */
  @Nullable Part filled(String... names) {
    Map<String, Part> index = firstFilled == null ? index() : firstFilled;
    Part found = null;
    for (int i = 0; i < names.length && found == null; i++) {
      found = index.get(names[i]);
    }
    return found;
  }

  private Map<String, Part> index() {
    firstFilled = new HashMap<>();
    for (Part child : children) {
      if (child.hasContent()) {
        firstFilled.putIfAbsent(child.name, child);
      }
    }
    return firstFilled;
  }

  private boolean hasContent() {
    return hasElements() || !head.isBlank();
  }

  /** Whether there is text beside the child elements. */
  boolean hasOwnText() {
    boolean found = !head.isBlank();
    for (int i = 0; i < children.size() && !found; i++) {
      found = !children.get(i).tail.isBlank();
    }
    return found;
  }

  /** The attribute, in any case; empty if there is none. */
  String attribute(String key) {
    int at = find(key);
    return at < 0 ? "" : attributes[at + 1];
  }

  String takeAttribute(String key) {
    int at = find(key);
    if (at < 0) {
      return "";
    }
    attributes[at] = "";
    taken |= !hasContent();
    return attributes[at + 1];
  }

  private int find(String key) {
    int at = attributes.length - 2;
    while (at >= 0 && !attributes[at].equalsIgnoreCase(key)) {
      at -= 2;
    }
    return at;
  }

  /** The character data, that of descendants included, trimmed. */
  String text() {
    return (hasElements() ? appendText(new StringBuilder()).toString() : head).strip();
  }

  private StringBuilder appendText(StringBuilder out) {
    out.append(head);
    for (Part child : children) {
      child.appendText(out).append(child.tail);
    }
    return out;
  }

  String takeText() {
    taken = true;
    return text();
  }

  String resolve(String link, @Nullable String feedUrl) {
    return Links.isAbsolute(link) ? link : Links.resolve(base(feedUrl), link);
  }

  /** Whether this is a link whose empty {@code href} stands for its {@code xml:base}. */
  boolean pointsAtBase() {
    return find("href") >= 0 && base(null) != null;
  }

  /** The {@code xml:base} in force, or null if there is none. */
  @Nullable String base(@Nullable String feedUrl) {
    String base = null;
    for (Part at = this; at != null; at = at.parent) {
      String outer = at.attribute("xml:base");
      if (!outer.isEmpty()) {
        base = base == null ? outer : Links.resolve(outer, base);
      }
    }
    return base == null ? null : Links.resolve(feedUrl, base);
  }
}
