package io.wiredesk.feed;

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

  XmlSource(Reader body) {
    this.body = body;
  }

  static boolean isControl(int code) {
    return code < ' ' ? code != '\n' && code != '\t' && code != '\r' : code == 0xffff;
  }

  @Override
  public int read(char[] buffer, int offset, int length) throws IOException {
    int kept = offset;
    while (kept == offset && length > 0) {
      int count = body.read(buffer, offset, length);
      if (count < 0) {
        return marker.read(buffer, offset, length);
      }
      for (int at = offset; at < offset + count; at++) {
        char next = buffer[at];
        if (!isControl(next)) {
          buffer[kept++] = next == '&' ? AMPERSAND : next;
        }
      }
    }
    return kept - offset;
  }

  /** The body belongs to the caller. */
  @Override
  public void close() {}
}
