package io.wiredesk.feed;

import com.rometools.rome.io.XmlReader;
import io.wiredesk.base.InputException;
import io.wiredesk.base.Limits;
import io.wiredesk.item.Feed;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.io.PushbackReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.time.ZoneId;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads RSS, RDF, Atom and JSON Feed, told apart by the body. Safe to share between threads. */
public final class FeedParser {
  private static final int FIRST_LOOK = 1024;
  private static final int LONGEST_HEAD = 2 * 1024 * 1024;

  private final Limits limits;

  public FeedParser(Limits limits) {
    this.limits = limits;
  }

  /**
   * Reads a whole feed, and leaves the stream open.
   *
   * @param contentType the response's header, of which only the charset counts
   * @param url where the body came from, for relative links
   * @param zone the zone of dates that name none
   * @throws InputException naming the cause; a {@link WebPageException} for an HTML page
   */
  public Feed parse(
      InputStream body,
      @Nullable String contentType,
      @Nullable String url,
      FeedType type,
      ZoneId zone) {
    try {
      return parse(decoded(trimmed(body), contentType), url, type, zone);
    } catch (IOException | UncheckedIOException e) {
      throw Refusals.unreadable(e);
    }
  }

  private Feed parse(Reader text, @Nullable String url, FeedType type, ZoneId zone)
      throws IOException {
    String head = read(text, FIRST_LOOK).replace("\ufeff", "").stripLeading();
    if (head.startsWith("{") || head.startsWith("[")) {
      if (type == FeedType.XML) {
        throw new InputException("the body is JSON, but the type option says xml");
      }
      return new JsonFeed(limits, url, zone).read(joined(head, text));
    }
    Prolog prolog = Prolog.of(head);
    if (prolog.start() < 0 || prolog.start() > FIRST_LOOK / 2) {
      head += read(text, LONGEST_HEAD);
      prolog = Prolog.of(head);
    }
    if (prolog.start() < 0) {
      throw notAFeed(head, prolog, url);
    }
    if (type == FeedType.JSON) {
      throw new InputException("the body is XML, but the type option says json");
    }
    Reader fromRoot = joined(head.substring(prolog.start()), text);
    return new XmlFeed(head.substring(0, prolog.start()), fromRoot, limits, url, zone).read();
  }

  private static InputException notAFeed(String head, Prolog prolog, @Nullable String url) {
    if (prolog.html()) {
      return WebPage.refusal(head, url);
    }
    if (!prolog.firstElement().isEmpty()) {
      return new InputException(
          "not a feed: the root element is <" + start(prolog.firstElement()) + ">");
    }
    if (head.isBlank()) {
      return new InputException("not a feed: the body is empty");
    }
    return new InputException(
        head.startsWith("<")
            ? "the feed is cut off: it ends before its first element"
            : "not a feed: the body is neither XML nor JSON, and starts \"" + start(head) + "\"");
  }

  private static String start(String text) {
    return References.fold(text.substring(0, Math.min(text.length(), 60)));
  }

  /** Without a charset the header says nothing, but RFC 3023 would read text/xml as ASCII. */
  private static Reader decoded(InputStream body, @Nullable String contentType) throws IOException {
    String header = contentType == null ? "" : contentType.toLowerCase(Locale.ROOT);
    int at = header.indexOf("charset=");
    return at < 0
        ? new XmlReader(body, true)
        : new XmlReader(body, "application/xml; " + header.substring(at), true);
  }

  /** The body within its size limit, from its first byte that is not white space. */
  private InputStream trimmed(InputStream body) throws IOException {
    PushbackInputStream in = new PushbackInputStream(new Bounded(body), FIRST_LOOK);
    byte[] bytes = new byte[FIRST_LOOK];
    for (int count = 1; count > 0; ) {
      count = in.readNBytes(bytes, 0, bytes.length);
      for (int at = 0; at < count; at++) {
        if (!Character.isWhitespace(bytes[at] & 0xff)) {
          in.unread(bytes, at, count - at);
          return in;
        }
      }
    }
    return in;
  }

  private static String read(Reader text, int most) throws IOException {
    StringBuilder out = new StringBuilder();
    char[] buffer = new char[FIRST_LOOK];
    for (int count = 0; count >= 0 && out.length() < most; ) {
      count = text.read(buffer);
      out.append(buffer, 0, Math.max(count, 0));
    }
    return out.toString();
  }

  private static Reader joined(String head, Reader rest) throws IOException {
    PushbackReader whole = new PushbackReader(rest, head.length());
    whole.unread(head.toCharArray());
    return whole;
  }

  private final class Bounded extends FilterInputStream {
    private long left = limits.feedBytes();

    Bounded(InputStream in) {
      super(in);
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return readNBytes(one, 0, 1) < 1 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      int count = in.read(buffer, offset, length);
      left -= Math.max(count, 0);
      if (left < 0) {
        throw Refusals.size(limits);
      }
      return count;
    }

    @Override
    public void close() {}
  }
}
