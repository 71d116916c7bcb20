package io.wiredesk.feed;

import io.wiredesk.item.Html;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;

/**
 * A feed's text, prepared for an XML parser. Control characters are dropped. Ampersands are masked
 * and left to {@link References}, since a strict parser refuses a bare one or an HTML entity, and a
 * lenient one makes a copyright sign of part of a link.
 */
final class XmlSource extends Reader {
  /** Stands for an ampersand. XML allows it, and it is dropped from the feed's own text. */
  static final char AMPERSAND = '\u007f';

  private final Reader body;
  private final Reader ending;
  private int bracketsSinceElement;

  /** {@code ending} follows the body as it stands. */
  XmlSource(Reader body, String ending) {
    this.body = body;
    this.ending = new StringReader(ending);
  }

  static String masked(String text) {
    char[] chars = text.toCharArray();
    return new String(
        chars, 0, new XmlSource(Reader.nullReader(), "").mask(chars, 0, chars.length));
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

  void elementEnded() {
    bracketsSinceElement = 0;
  }

  @Override
  public int read(char[] buffer, int offset, int length) throws IOException {
    int kept = offset;
    while (kept == offset && length > 0) {
      int count = body.read(buffer, offset, length);
      if (count < 0) {
        return ending.read(buffer, offset, length);
      }
      kept = mask(buffer, offset, offset + count);
    }
    // Comments and scraps of text fill jsoup's tree, and it reports nothing but elements.
    if (bracketsSinceElement > 10 * Tally.MOST_PARTS) {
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
    bracketsSinceElement += brackets;
    return kept;
  }

  /** The body belongs to the caller. */
  @Override
  public void close() {}
}
