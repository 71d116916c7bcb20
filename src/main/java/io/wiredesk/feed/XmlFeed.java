package io.wiredesk.feed;

import io.wiredesk.base.InputException;
import io.wiredesk.base.Limits;
import io.wiredesk.item.Feed;
import io.wiredesk.item.Item;
import java.io.Reader;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;
import org.jsoup.parser.StreamParser;
import org.jsoup.parser.Tag;
import org.jspecify.annotations.Nullable;

/** Reads one XML feed. Each item leaves the tree once it is mapped, so the tree stays small. */
final class XmlFeed {
  private final Limits limits;
  private final @Nullable String url;
  private final XmlSource source;
  private final XmlMapping mapping;
  private final Markup markup;
  private final Tally tally;
  private final List<Item> items = new ArrayList<>();
  // An item that was never closed ends after those it swallowed, and belongs before them.
  private final IdentityHashMap<Element, Integer> places = new IdentityHashMap<>();

  /** {@code text} starts at the root element, and {@code prolog} is what came before. */
  XmlFeed(String prolog, Reader text, Limits limits, @Nullable String url, ZoneId zone) {
    this.limits = limits;
    this.url = url;
    this.source = new XmlSource(text);
    this.mapping = new XmlMapping(url, zone);
    this.markup = new Markup(prolog);
    this.tally = new Tally(limits);
  }

  Feed read() {
    // At its greatest depth jsoup closes elements, which hands them over to be refused.
    Parser parser = Parser.xmlParser().setMaxDepth(Math.min(limits.nesting(), 1 << 30) + 2);
    parser.tagSet().onNewTag(XmlFeed::closeBreaks);
    try (StreamParser stream = new StreamParser(parser).parse(source, "")) {
      Iterator<Element> closed = stream.iterator();
      Element root = closed.hasNext() ? stream.document().firstElementChild() : null;
      if (root != null) {
        Vocabulary vocabulary = new Vocabulary(root);
        if (readItems(closed, root, vocabulary)) {
          return feed(new Part(root, vocabulary, markup));
        }
      }
    }
    throw new InputException("the feed is cut off: it ends before its root element is closed");
  }

  /** Unescaped HTML leaves these open, and each would nest the rest of its text one deeper. */
  private static void closeBreaks(Tag tag) {
    if (tag.normalName().equals("br") || tag.normalName().equals("hr")) {
      tag.set(Tag.Void);
    }
  }

  /** Returns whether the body was whole. */
  private boolean readItems(Iterator<Element> closed, Element root, Vocabulary vocabulary) {
    while (closed.hasNext()) {
      Element element = closed.next();
      if (element.equals(root)) {
        return root.nextElementSibling() != null; // the marker, if nothing else
      }
      if (element.tagName().equals(XmlSource.END)) {
        Element before = element.previousElementSibling();
        element.remove();
        // Nothing is lost from an RSS feed that ends after its channel.
        return root.nameIs("rss") && before != null && before.nameIs("channel");
      }
      int depth = 0;
      for (Element at = element.parent(); at != null; at = at.parent()) {
        depth++;
      }
      tally.part(depth);
      if (isItemName(vocabulary.name(element)) && !isInsideField(element, vocabulary)) {
        take(element, vocabulary);
      }
    }
    return false;
  }

  private void take(Element element, Vocabulary vocabulary) {
    Integer swallowing = places.remove(element);
    int place = swallowing == null ? items.size() : swallowing;
    items.add(place, tally.item(mapping.item(new Part(element, vocabulary, markup))));
    Element parent = element.parent();
    if (parent != null && isItemName(vocabulary.name(parent))) {
      places.putIfAbsent(parent, place);
    }
    if (element.previousSibling() instanceof TextNode space) {
      space.remove();
    }
    element.remove();
    source.itemEnded();
  }

  /** An element called item in another's description or extension is not one of the feed's. */
  private static boolean isInsideField(Element element, Vocabulary vocabulary) {
    boolean inField = false;
    for (Element at = element.parent(); at != null; at = at.parent()) {
      boolean item = isItemName(vocabulary.name(at));
      if (item && inField) {
        return true;
      }
      inField |= !item;
    }
    return false;
  }

  private static boolean isItemName(String name) {
    return name.equals("item") || name.equals("atom:entry");
  }

  private Feed feed(Part root) {
    if (root.name.equals("atom:entry")) {
      items.add(0, mapping.item(root));
      return Inheritance.apply(
          new Feed(null, null, null, null, Map.of(), items), url, null, limits);
    }
    Part channel = root.child("channel");
    if (channel == null && items.isEmpty() && root.name.endsWith("rdf")) {
      throw new InputException("not a feed: this RDF document has no channel and no items");
    }
    Feed feed = mapping.feed(root, channel == null ? root : channel, items);
    // In Atom the feed's author wrote its entries; in RSS that is not said.
    String author = root.name.equals("atom:feed") ? XmlMapping.author(root) : null;
    return Inheritance.apply(feed, url, author, limits);
  }
}
