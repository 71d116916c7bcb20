package io.wiredesk.feed;

import io.wiredesk.base.InputException;
import io.wiredesk.base.Limits;
import io.wiredesk.item.Feed;
import io.wiredesk.item.Item;
import java.time.ZoneId;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Builds one feed from the tags and text of an {@link XmlSource}. Each item is mapped as it ends
 * and never joins the tree, so the tree stays small.
 */
final class XmlFeed {
  /** An item that was never closed ends after those it swallowed, and belongs before them. */
  private record OpenItem(Part part, int place, int heldBefore) {}

  private final Limits limits;
  private final @Nullable String url;
  private final XmlMapping mapping;
  private final Tally tally;
  private final References references = new References(XmlSource.AMPERSAND);
  private final List<Item> items = new ArrayList<>();
  private final Deque<OpenItem> openItems = new ArrayDeque<>();
  private final List<String> texts = new ArrayList<>();
  private @Nullable Part root;
  private @Nullable Part open;
  private int depth;

  /** {@code prolog} is what came before the root element, which may declare entities. */
  XmlFeed(String prolog, Limits limits, @Nullable String url, ZoneId zone) {
    this.limits = limits;
    this.url = url;
    this.mapping = new XmlMapping(url, zone);
    this.tally = new Tally(limits);
    references.declare(XmlSource.masked(prolog));
  }

  /** {@code attributes} holds names and values in turn. */
  void start(String tag, String[] attributes) {
    int held = tally.held();
    tally.part(++depth, attributes.length / 2);
    keepText();
    Vocabulary outer = open == null ? Vocabulary.of(tag) : open.vocabulary;
    Vocabulary vocabulary = attributes.length == 0 ? outer : read(attributes, tag, outer);
    Part part = new Part(references.expand(tag), attributes, open, vocabulary);
    if (open == null) {
      root = part;
    }
    if (isItem(part)) {
      openItems.push(new OpenItem(part, items.size(), held));
    } else if (open != null) {
      open.children().add(part);
    }
    open = part;
  }

  /** Decodes the attributes in place, and takes out those that declare namespaces. */
  private Vocabulary read(String[] attributes, String tag, Vocabulary outer) {
    Vocabulary scope = outer;
    for (int at = 0; at < attributes.length; at += 2) {
      String name = references.expand(attributes[at]);
      attributes[at + 1] = references.expand(attributes[at + 1]).strip();
      attributes[at] = name;
      if (name.equals("xmlns") || name.startsWith("xmlns:")) {
        scope = scope.equals(outer) ? outer.inner() : scope;
        scope.declare(name.substring(Math.min(6, name.length())), attributes[at + 1], tag);
        attributes[at] = "";
      }
    }
    return scope;
  }

  /** An element called item in another's description or extension is not one of the feed's. */
  private boolean isItem(Part part) {
    return (part.name.equals("item") || part.name.equals("atom:entry"))
        && (openItems.isEmpty() || openItems.getFirst().part().equals(open));
  }

  void text(String text, boolean cdata) {
    texts.add(cdata ? XmlSource.unmasked(text) : references.expand(text));
    if (texts.size() > Tally.MOST_PARTS) {
      throw Refusals.parts();
    }
  }

  private void keepText() {
    if (texts.isEmpty() || open == null) {
      return;
    }
    String text = texts.size() == 1 ? texts.get(0) : String.join("", texts);
    texts.clear();
    if (open.hasElements()) {
      open.children().get(open.children().size() - 1).tail = text;
    } else {
      open.head = text;
    }
  }

  /** Ends the innermost element, and returns whether that was the root. */
  boolean end() {
    keepText();
    Part part = Objects.requireNonNull(open);
    if (!openItems.isEmpty() && openItems.getFirst().part().equals(part)) {
      OpenItem item = openItems.pop();
      items.add(item.place(), tally.item(mapping.item(part)));
      tally.release(item.heldBefore());
    }
    open = part.parent;
    return --depth == 0;
  }

  /** Whether all that is still open is an {@code rss} element whose channel has ended. */
  boolean isPastChannel() {
    return open != null && depth == 1 && open.name.equals("rss") && open.child("channel") != null;
  }

  Feed feed() {
    Part top = Objects.requireNonNull(root);
    if (top.name.equals("atom:entry")) {
      return Inheritance.apply(
          new Feed(null, null, null, null, Map.of(), items), url, null, limits);
    }
    Part channel = top.child("channel");
    if (channel == null && items.isEmpty() && top.name.endsWith("rdf")) {
      throw new InputException("not a feed: this RDF document has no channel and no items");
    }
    Feed feed = mapping.feed(top, channel == null ? top : channel, items);
    // In Atom the feed's author wrote its entries; in RSS that is not said.
    String author = top.name.equals("atom:feed") ? XmlMapping.author(top) : null;
    return Inheritance.apply(feed, url, author, limits);
  }
}
