package io.wiredesk.feed;

import io.wiredesk.base.InputException;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.CDataNode;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;
import org.jsoup.parser.StreamParser;
import org.jsoup.parser.Tag;

/**
 * Reads a feed of any size, whatever the state of its tags, with jsoup. That hands over elements as
 * they end; each is passed on and removed, so its tree holds only the open ones.
 */
final class LenientXml {
  /** An element that follows the text. Where it lands tells whether the body was whole. */
  private static final String MARKER = "end\u0002";

  // The first bracket completes a last end tag that lacks its own.
  static final String ENDING = "><" + MARKER + "/>";

  private final XmlFeed feed;
  private final Deque<Element> started = new ArrayDeque<>();
  private long charactersSinceElement;
  private int bracketsSinceElement;

  private LenientXml(XmlFeed feed) {
    this.feed = feed;
  }

  static void read(XmlSource source, XmlFeed feed, int nesting) {
    // At its greatest depth jsoup ends elements, which hands them over to be refused.
    Parser parser = Parser.xmlParser().setMaxDepth(Math.min(nesting, 1 << 30) + 2);
    parser.tagSet().onNewTag(LenientXml::closeBreaks);
    LenientXml reader = new LenientXml(feed);
    try (StreamParser stream = new StreamParser(parser).parse(reader.new Watched(source), "")) {
      if (!reader.isWhole(stream.iterator())) {
        throw new InputException("the feed is cut off: it ends before its root element is closed");
      }
    }
  }

  /** Unescaped HTML leaves these open, and each would nest the rest of its text one deeper. */
  private static void closeBreaks(Tag tag) {
    if (tag.normalName().equals("br") || tag.normalName().equals("hr")) {
      tag.set(Tag.Void);
    }
  }

  private boolean isWhole(Iterator<Element> ended) {
    while (ended.hasNext()) {
      Element element = ended.next();
      if (element instanceof Document) {
        break;
      }
      if (element.tagName().equals(MARKER)) {
        return started.peek() != null
            && started.getFirst().equals(element.parent())
            && feed.isPastChannel();
      }
      start(element);
      passText(element);
      started.pop();
      if (feed.end()) {
        return element.nextElementSibling() != null; // the marker, if nothing else
      }
      element.remove();
      charactersSinceElement = 0;
      bracketsSinceElement = 0;
    }
    return false;
  }

  /** Starts the element, and first its ancestors, unless that was done for a descendant. */
  private void start(Element element) {
    if (element instanceof Document || element.equals(started.peek())) {
      return;
    }
    Element parent = element.parent();
    if (parent != null && !(parent instanceof Document)) {
      start(parent);
      passText(parent);
    }
    List<String> attributes = new ArrayList<>();
    for (Attribute attribute : element.attributes()) {
      attributes.add(attribute.getKey());
      attributes.add(withNewlines(attribute.getValue()).replace('\n', ' ').replace('\t', ' '));
    }
    feed.start(element.tagName(), attributes.toArray(new String[0]));
    started.push(element);
  }

  /** Passes on and removes what comes before the first child element. */
  private void passText(Element element) {
    int count = 0;
    for (Node at = element.firstChild();
        at != null && !(at instanceof Element);
        at = at.nextSibling()) {
      if (at instanceof TextNode text) {
        feed.text(withNewlines(text.getWholeText()), at instanceof CDataNode);
      }
      count++;
    }
    while (count > 0) {
      element.childNode(--count).remove();
    }
  }

  private static String withNewlines(String text) {
    return text.indexOf('\r') < 0 ? text : text.replace("\r\n", "\n").replace('\r', '\n');
  }

  /** Comments and scraps of text fill jsoup's tree too, and it reports nothing but elements. */
  private final class Watched extends FilterReader {
    Watched(Reader text) {
      super(text);
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
      int count = in.read(buffer, offset, length);
      charactersSinceElement += count;
      for (int at = 0; at < count && charactersSinceElement > Tally.MOST_PARTS; at++) {
        bracketsSinceElement += buffer[offset + at] == '<' ? 1 : 0;
      }
      if (bracketsSinceElement > 10 * Tally.MOST_PARTS) {
        throw Refusals.parts();
      }
      return count;
    }
  }
}
