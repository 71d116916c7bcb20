package io.wiredesk.feed;

import java.util.IdentityHashMap;
import java.util.Locale;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Tag;
import org.jspecify.annotations.Nullable;

/**
 * Names the elements of one document by their namespace's usual prefix, in lower case, whatever
 * prefix the feed chose: {@code title} for RSS, {@code atom:title}, {@code dc:title}.
 */
final class Vocabulary {
  private static final String[][] PREFIXES = {
    {"w3.org/2005/atom", "atom:"},
    {"purl.org/atom/", "atom:"},
    {"purl.org/dc/elements/", "dc:"},
    {"purl.org/dc/terms", "dcterms:"},
    {"purl.org/rss/1.0/modules/content", "content:"},
    {"purl.org/rss/1.0/modules/", "other:"},
    {"purl.org/rss/1.0", ""},
    {"netscape.com/r", ""},
    {"userland.com/rss", ""},
    {"search.yahoo.com/mrss", "media:"},
    {"itunes.com/dtds/podcast", "itunes:"},
    {"w3.org/1999/02/22-rdf-syntax-ns", "rdf:"},
    {"w3.org/1999/xhtml", "xhtml:"},
    {"purl.oclc.org/net/rss_2.0/enc", "enc:"},
  };

  private final IdentityHashMap<Tag, String> names = new IdentityHashMap<>();
  private final String rootNamespace;
  private final boolean atom;

  Vocabulary(Element root) {
    rootNamespace = root.tag().namespace();
    String local = root.tag().localName();
    atom = local.equalsIgnoreCase("feed") || local.equalsIgnoreCase("entry");
  }

  String name(Element element) {
    String name = names.get(element.tag());
    if (name == null) {
      name = prefix(element) + element.tag().localName().toLowerCase(Locale.ROOT);
      names.put(element.tag(), name);
    }
    return name;
  }

  private String prefix(Element element) {
    String written = element.tag().prefix();
    String namespace = element.tag().namespace();
    if (!written.isEmpty()) {
      // jsoup gives a prefix that was never declared the default namespace.
      String usual = isDeclared(element, "xmlns:" + written) ? usualPrefix(namespace) : null;
      return usual != null ? usual : written.toLowerCase(Locale.ROOT) + ":";
    }
    String usual = usualPrefix(namespace);
    if (namespace.isEmpty() || namespace.equals(rootNamespace) || namespace.contains("/XML/1998")) {
      return atom ? "atom:" : "";
    }
    return usual != null ? usual : isChannel(element) ? "" : "other:";
  }

  /** Whether the element shares the namespace of an RSS channel, which some feeds invent. */
  private static boolean isChannel(Element element) {
    for (Element at = element; at != null; at = at.parent()) {
      if (at.nameIs("channel") || at.nameIs("item")) {
        return at.tag().namespace().equals(element.tag().namespace());
      }
    }
    return false;
  }

  private static boolean isDeclared(Element element, String declaration) {
    for (Element at = element; at != null; at = at.parent()) {
      if (at.hasAttr(declaration)) {
        return true;
      }
    }
    return false;
  }

  private static @Nullable String usualPrefix(String namespace) {
    String lower = namespace.toLowerCase(Locale.ROOT);
    for (String[] known : PREFIXES) {
      if (lower.contains(known[0])) {
        return known[1];
      }
    }
    return null;
  }
}
