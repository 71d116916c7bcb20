package io.wiredesk.feed;

import io.wiredesk.item.Html;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;

/**
 * A feed's text, prepared for jsoup. Control characters are dropped. Ampersands are masked, since
 * jsoup would expand references by HTML's rules and knows no declared entities. A marker follows
 * the text, and where it lands in the tree tells whether the body was whole.
 */
final class XmlSource extends Reader {
  /** Stands for an ampersand. As a control character it cannot come from the feed. */
  static final char AMPERSAND = '\u0001';

  /** The marker's name, which no feed can spell. */
  static final String END = "end\u0002";

  private final Reader body;
  // The first bracket completes a last end tag that lacks its own.
  private final Reader marker = new StringReader("><" + END + "/>");
  private int bracketsSinceItem;

  XmlSource(Reader body) {
    this.body = body;
  }

  static String unmasked(String text) {
    int at = text.indexOf(AMPERSAND);
    if (at < 0) {
      return text;
    }
    char[] chars = text.toCharArray(); // several times faster than String.replace
    for (; at >= 0; at = text.indexOf(AMPERSAND, at + 1)) {
      chars[at] = '&';
    }
    return new String(chars);
  }

  void itemEnded() {
    bracketsSinceItem = 0;
  }

  @Override
  public int read(char[] buffer, int offset, int length) throws IOException {
    int kept = offset;
    while (kept == offset && length > 0) {
      int count = body.read(buffer, offset, length);
      if (count < 0) {
        return marker.read(buffer, offset, length);
      }
      kept = mask(buffer, offset, offset + count);
    }
    // Comments and scraps of text fill the tree as elements do, but jsoup does not report them.
    if (bracketsSinceItem > 10 * Tally.MOST_PARTS) {
      throw Refusals.parts();
    }
    return kept - offset;
  }

  private int mask(char[] buffer, int from, int to) {
    int kept = from;
    int brackets = 0;
    for (int at = from; at < to; at++) {
      char next = buffer[at];
      if (!Html.isControl(next)) {
        buffer[kept++] = next == '&' ? AMPERSAND : next;
        brackets += next == '<' ? 1 : 0;
      }
    }
    bracketsSinceItem += brackets;
    return kept;
  }

  /** The body belongs to the caller. */
  @Override
  public void close() {}
}
