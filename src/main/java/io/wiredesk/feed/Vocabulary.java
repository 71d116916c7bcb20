package io.wiredesk.feed;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The namespaces in force at an element. It names elements by their namespace's usual prefix, in
 * lower case, whatever prefix the feed chose: {@code title} for RSS, {@code atom:title}, {@code
 * dc:title}. A prefix that is undeclared, or bound to an unknown address, is taken at its word.
 */
final class Vocabulary {
  private static final String OTHER = "other:";
  private static final int MOST_REMEMBERED = 1000;
  private static final String[][] PREFIXES = {
    {"w3.org/2005/atom", "atom:"},
    {"purl.org/atom/", "atom:"},
    {"purl.org/dc/elements/", "dc:"},
    {"purl.org/dc/terms", "dcterms:"},
    {"purl.org/rss/1.0/modules/content", "content:"},
    {"purl.org/rss/1.0/modules/", OTHER},
    {"purl.org/rss/1.0", ""},
    {"netscape.com/r", ""},
    {"userland.com/rss", ""},
    {"search.yahoo.com/mrss", "media:"},
    {"itunes.com/dtds/podcast", "itunes:"},
    {"w3.org/1999/02/22-rdf-syntax-ns", "rdf:"},
    {"w3.org/1999/xhtml", "xhtml:"},
    {"purl.oclc.org/net/rss_2.0/enc", "enc:"},
  };

  private final @Nullable Vocabulary outer;
  private final String own;
  private final Map<String, String> prefixes = new HashMap<>();
  private final Map<String, String> names = new HashMap<>();

  private Vocabulary(@Nullable Vocabulary outer, String own) {
    this.outer = outer;
    this.own = own;
  }

  /** For a document with this root element, whose format owns the names without a namespace. */
  static Vocabulary of(String root) {
    String local = root.substring(root.indexOf(':') + 1).toLowerCase(Locale.ROOT);
    return new Vocabulary(null, local.equals("feed") || local.equals("entry") ? "atom:" : "");
  }

  /** A scope for an element that has declarations of its own. */
  Vocabulary inner() {
    return new Vocabulary(this, own);
  }

  /** Binds a prefix, which is empty for the default namespace, as the element {@code tag} asks. */
  void declare(String prefix, String namespace, String tag) {
    String usual = usualPrefix(namespace);
    if (!prefix.isEmpty()) {
      prefixes.put(prefix + ":", usual != null ? usual : prefix.toLowerCase(Locale.ROOT) + ":");
    } else if (namespace.isEmpty() || tag.matches("(?i)rss|channel|feed|(rdf:)?rdf")) {
      prefixes.put("", own); // feeds invent and misspell the namespace of their own format
    } else {
      prefixes.put("", usual != null ? usual : tag.equals("item") ? own : OTHER);
    }
  }

  String name(String tag) {
    String name = names.get(tag);
    return name != null ? name : lookUp(tag);
  }

  private String lookUp(String tag) {
    String written = tag.substring(0, tag.indexOf(':') + 1);
    String prefix = null;
    for (Vocabulary scope = this; scope != null && prefix == null; scope = scope.outer) {
      prefix = scope.prefixes.get(written);
    }
    prefix = prefix != null ? prefix : written.isEmpty() ? own : written;
    String name = prefix.concat(tag.substring(written.length())).toLowerCase(Locale.ROOT);
    if (names.size() < MOST_REMEMBERED) {
      names.put(tag, name);
    }
    return name;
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
