package io.wiredesk.feed;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.time.Duration;
import java.util.Objects;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/**
 * Reads a feed whose tags are in order with Aalto, at half the cost of {@link LenientXml} and with
 * the same result. It is given the text from the root element on, so it never sees a DTD.
 */
final class StrictXml {
  // Aalto is quadratic in colliding names and in the namespaces of one tag. jsoup is not.
  private static final Duration PATIENCE = Duration.ofSeconds(2);
  private static final String[] NONE = {};

  private StrictXml() {}

  /** Returns false if the text needs the lenient reader. */
  static boolean read(XmlSource source, XmlFeed feed) {
    try {
      InputFactoryImpl factory = new InputFactoryImpl(); // a shared one would keep every name
      factory.configureForSpeed();
      XMLStreamReader xml = factory.createXMLStreamReader(new Impatient(source));
      boolean ended = false;
      while (!ended) {
        ended = step(xml, feed);
      }
      xml.close();
      return true;
    } catch (XMLStreamException | RuntimeException e) {
      // Aalto fails unchecked on some names, and many an unclosed <br> looks like deep nesting.
      return false;
    }
  }

  private static boolean step(XMLStreamReader xml, XmlFeed feed) throws XMLStreamException {
    int event = xml.next();
    if (event == XMLStreamConstants.START_ELEMENT) {
      feed.start(name(xml.getPrefix(), xml.getLocalName()), attributes(xml));
    } else if (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA) {
      feed.text(xml.getText(), event == XMLStreamConstants.CDATA);
    }
    return event == XMLStreamConstants.END_ELEMENT && feed.end();
  }

  private static String[] attributes(XMLStreamReader xml) {
    int plain = xml.getAttributeCount();
    int all = plain + xml.getNamespaceCount();
    String[] attributes = all == 0 ? NONE : new String[2 * all];
    for (int i = 0; i < plain; i++) {
      attributes[2 * i] = name(xml.getAttributePrefix(i), xml.getAttributeLocalName(i));
      attributes[2 * i + 1] = xml.getAttributeValue(i);
    }
    for (int i = plain; i < all; i++) {
      String prefix = xml.getNamespacePrefix(i - plain);
      attributes[2 * i] = prefix == null || prefix.isEmpty() ? "xmlns" : name("xmlns", prefix);
      attributes[2 * i + 1] = Objects.requireNonNullElse(xml.getNamespaceURI(i - plain), "");
    }
    return attributes;
  }

  private static String name(@Nullable String prefix, String local) {
    return prefix == null || prefix.isEmpty() ? local : prefix + ":" + local;
  }

  private static final class Impatient extends FilterReader {
    private final long deadline = System.nanoTime() + PATIENCE.toNanos();

    Impatient(Reader text) {
      super(text);
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
      if (System.nanoTime() - deadline > 0) {
        throw new IOException("too slow");
      }
      return in.read(buffer, offset, length);
    }
  }
}
