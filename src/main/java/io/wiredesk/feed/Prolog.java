package io.wiredesk.feed;

import java.util.Locale;
import java.util.Set;

/**
 * What comes before a document's first element.
 *
 * @param start where the feed's root element starts, or -1 if the text has none
 * @param firstElement the local name of the first element in lower case, or empty
 */
record Prolog(int start, String firstElement, boolean html) {
  private static final Set<String> ROOTS = Set.of("rss", "rdf", "feed", "channel", "entry");
  private static final Set<String> PAGE =
      Set.of(
          "html", "head", "body", "title", "meta", "link", "script", "style", "div", "p", "h1",
          "center", "pre");

  /** What a PHP warning that was printed before the feed is made of. */
  private static final Set<String> WARNING = Set.of("br", "b", "font");

  static Prolog of(String head) {
    String first = "";
    int at = head.indexOf('<');
    while (at >= 0) {
      int end = at + 1;
      if (head.startsWith("<!--", at)) {
        end = head.indexOf("-->", at + 2);
      } else if (head.regionMatches(true, at, "<!doctype html", 0, 14)) {
        return new Prolog(-1, "html", true);
      } else if (head.startsWith("<!ENTITY", at)) {
        end = endOfDeclaration(head, at);
      } else if (end < head.length() && Character.isLetter(head.charAt(end))) {
        while (end < head.length()
            && head.charAt(end) > ' '
            && "/<>".indexOf(head.charAt(end)) < 0) {
          end++;
        }
        String name = head.substring(at + 1, end).toLowerCase(Locale.ROOT);
        String local = name.substring(name.indexOf(':') + 1);
        first = first.isEmpty() ? local : first;
        if (!WARNING.contains(local)) {
          return new Prolog(ROOTS.contains(local) ? at : -1, first, PAGE.contains(local));
        }
      }
      at = end < 0 ? -1 : head.indexOf('<', end);
    }
    return new Prolog(-1, first, !first.isEmpty());
  }

  private static int endOfDeclaration(String head, int start) {
    for (int at = start; at < head.length(); at++) {
      char next = head.charAt(at);
      if (next == '>') {
        return at;
      }
      if (next == '"' || next == '\'') {
        at = head.indexOf(next, at + 1);
        if (at < 0) {
          break;
        }
      }
    }
    return -1;
  }
}
