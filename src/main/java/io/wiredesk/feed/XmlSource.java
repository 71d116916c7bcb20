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

  /** What each character becomes, where zero is nothing. */
  private static final char[] MASKED = maskTable();

  private final Reader body;
  private final Reader ending;

  /** {@code ending} follows the body as it stands. */
  XmlSource(Reader body, String ending) {
    this.body = body;
    this.ending = new StringReader(ending);
  }

  static String masked(String text) {
    char[] chars = text.toCharArray();
    return new String(chars, 0, mask(chars, 0, chars.length));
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
    return kept - offset;
  }

  /**
   * Returns where the text now ends. The first loop has no branch, and nearly always does it all.
   */
  private static int mask(char[] buffer, int from, int to) {
    int anyControl = 0;
    for (int at = from; at < to; at++) {
      char next = MASKED[buffer[at]];
      anyControl |= next - 1;
      buffer[at] = next;
    }
    int kept = anyControl < 0 ? from : to;
    for (int at = kept; at < to; at++) {
      if (buffer[at] != 0) {
        buffer[kept++] = buffer[at];
      }
    }
    return kept;
  }

  private static char[] maskTable() {
    char[] table = new char[Character.MAX_VALUE + 1];
    for (int code = 0; code < table.length; code++) {
      table[code] = Html.isControl(code) ? 0 : (char) code;
    }
    table['&'] = AMPERSAND;
    return table;
  }

  /** The body belongs to the caller. */
  @Override
  public void close() {}
}
