package io.wiredesk.feed;

import io.wiredesk.base.InputException;
import io.wiredesk.base.Limits;
import io.wiredesk.item.Feed;
import io.wiredesk.item.Item;
import java.io.Reader;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;
import org.jsoup.parser.StreamParser;
import org.jspecify.annotations.Nullable;

/** Reads one XML feed. Each item leaves the tree once it is mapped, so the tree stays small. */
final class XmlFeed {
  private final Limits limits;
  private final XmlMapping mapping;
  private final Markup markup;
  private final List<Item> items = new ArrayList<>();
  // An item that was never closed ends after those it swallowed, and belongs before them.
  private final IdentityHashMap<Element, Integer> places = new IdentityHashMap<>();
  private @Nullable Element root;
  private @Nullable Vocabulary vocabulary;
  private int elementsSinceItem;

  XmlFeed(Limits limits, XmlMapping mapping, References references) {
    this.limits = limits;
    this.mapping = mapping;
    this.markup = new Markup(references);
  }

  /** {@code text} starts at the root element. */
  Feed read(Reader text) {
    Parser parser = Parser.xmlParser().setMaxDepth(Math.min(limits.nesting(), 1 << 30) + 2);
    try (StreamParser stream = new StreamParser(parser).parse(new XmlSource(text), "")) {
      for (Iterator<Element> closed = stream.iterator(); closed.hasNext(); ) {
        Element element = closed.next();
        if (root == null) {
          root = element.root().firstElementChild();
        }
        if (root == null) {
          break;
        }
        if (vocabulary == null) {
          vocabulary = new Vocabulary(root);
        }
        boolean marker = element.tagName().equals(XmlSource.END);
        if (marker || element.equals(root)) {
          if (!(marker ? isPastChannel(element, root) : isClosed(root))) {
            break;
          }
          if (marker) {
            element.remove();
          }
          return feed(root, vocabulary);
        }
        take(element, root, vocabulary);
      }
    }
    throw new InputException("the feed is cut off: it ends before its root element is closed");
  }

  /** jsoup hands over an element when its next sibling starts, or else at the end of the text. */
  private static boolean isClosed(Element root) {
    return root.nextElementSibling() != null;
  }

  /** Nothing is lost from an RSS feed that ends after its channel. */
  private static boolean isPastChannel(Element marker, Element root) {
    Element before = marker.previousElementSibling();
    return root.nameIs("rss") && before != null && before.nameIs("channel");
  }

  private void take(Element element, Element root, Vocabulary vocabulary) {
    int depth = 0;
    for (Element at = element.parent(); at != null; at = at.parent()) {
      depth++;
    }
    if (depth > limits.nesting()) {
      throw Refusals.nesting(limits);
    }
    if (!isItem(element, root, vocabulary)) {
      if (++elementsSinceItem > Refusals.MOST_PARTS) {
        throw Refusals.parts();
      }
      return;
    }
    if (items.size() >= limits.items()) {
      throw Refusals.items(limits);
    }
    Integer swallowing = places.remove(element);
    int place = swallowing == null ? items.size() : swallowing;
    items.add(place, mapping.item(new Part(element, vocabulary, markup)));
    Element parent = element.parent();
    if (parent != null && isItem(parent, root, vocabulary)) {
      places.putIfAbsent(parent, place);
    }
    if (element.previousSibling() instanceof TextNode space) {
      space.remove();
    }
    element.remove();
    elementsSinceItem = 0;
  }

  /** An element of that name inside an extension or a description is not one of the feed's. */
  private static boolean isItem(Element element, Element root, Vocabulary vocabulary) {
    if (!isItemName(vocabulary.name(element))) {
      return false;
    }
    for (Element at = element.parent(); at != null && !at.equals(root); at = at.parent()) {
      String name = vocabulary.name(at);
      if (!name.equals("channel") && !name.equals("items") && !isItemName(name)) {
        return false;
      }
    }
    return true;
  }

  private static boolean isItemName(String name) {
    return name.equals("item") || name.equals("atom:entry");
  }

  private Feed feed(Element root, Vocabulary vocabulary) {
    Part top = new Part(root, vocabulary, markup);
    if (top.name.equals("atom:entry")) {
      items.add(0, mapping.item(top));
      return new Feed(null, null, null, null, Map.of(), items);
    }
    Part channel = top.child("channel");
    if (channel == null && items.isEmpty() && top.name.endsWith("rdf")) {
      throw new InputException("not a feed: this RDF document has no channel and no items");
    }
    return mapping.feed(top, channel == null ? top : channel, items);
  }
}
