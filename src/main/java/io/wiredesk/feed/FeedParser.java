package io.wiredesk.feed;

import com.rometools.rome.io.XmlReader;
import io.wiredesk.base.InputException;
import io.wiredesk.base.Limits;
import io.wiredesk.item.Feed;
import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.time.ZoneId;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads RSS, RDF, Atom and JSON Feed, told apart by the body. Safe to share between threads. */
public final class FeedParser {
  private static final Pattern CHARSET = Pattern.compile("(?i)charset=[\"']?(\\w[\\w-]*)");
  private static final int FIRST_LOOK = 1024;
  private static final int LONGEST_HEAD = 2 * 1024 * 1024;

  /** A smaller body is kept, so that the quicker reader can be tried on it first. */
  private static final int READ_TWICE = 4 * 1024 * 1024;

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
      InputStream bounded = new Bounded(body);
      byte[] start = bounded.readNBytes(READ_TWICE);
      Feed feed =
          start.length < READ_TWICE
              ? parse(decoded(trimmed(start), contentType), url, type, zone, true)
              : null;
      return feed != null
          ? feed
          : Objects.requireNonNull(
              parse(
                  decoded(new SequenceInputStream(trimmed(start), bounded), contentType),
                  url,
                  type,
                  zone,
                  false));
    } catch (IOException | UncheckedIOException e) {
      throw Refusals.unreadable(e);
    }
  }

  /** Null only if {@code strict}, for XML that needs the lenient reader. */
  private @Nullable Feed parse(
      Reader text, @Nullable String url, FeedType type, ZoneId zone, boolean strict)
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
    XmlFeed feed = new XmlFeed(head.substring(0, prolog.start()), limits, url, zone);
    if (strict) {
      return StrictXml.read(new XmlSource(fromRoot, ""), feed) ? feed.feed() : null;
    }
    LenientXml.read(new XmlSource(fromRoot, LenientXml.ENDING), feed, limits.nesting());
    return feed.feed();
  }

  private static InputException notAFeed(String head, Prolog prolog, @Nullable String url) {
    // Markup after a brace is more likely text within JSON that something else precedes.
    boolean quoted = head.lastIndexOf('{', head.indexOf('<')) >= 0;
    if (prolog.html() && !quoted) {
      return WebPage.refusal(head, url);
    }
    if (!prolog.firstElement().isEmpty() && !quoted) {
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

  /** Given the whole header, XmlReader would read text/xml as ASCII and misread UTF-16. */
  private static Reader decoded(InputStream body, @Nullable String contentType) throws IOException {
    Matcher charset = CHARSET.matcher(contentType == null ? "" : contentType);
    return new XmlReader(body, true, charset.find() ? charset.group(1) : null);
  }

  /** A declaration that follows blank lines still names the charset. */
  private static InputStream trimmed(byte[] bytes) {
    int at = 0;
    while (at < bytes.length && Character.isWhitespace(bytes[at] & 0xff)) {
      at++;
    }
    return new ByteArrayInputStream(bytes, at, bytes.length - at);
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
