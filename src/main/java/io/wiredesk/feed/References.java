package io.wiredesk.feed;

import io.wiredesk.base.InputException;
import io.wiredesk.item.Html;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Expands the character and entity references of one document. Only one that ends in a semicolon
 * counts, so a link's {@code &copy=2} stays as it is. External entities are never read.
 */
final class References {
  private static final int LONGEST_NAME = 40;
  private static final int DEEPEST_ENTITY = 16;
  private static final int MOST_EXPANDED = 1_000_000;
  private static final Pattern DECLARATION =
      Pattern.compile("<!ENTITY\\s++([^\\s%<>]++)\\s++(?:\"([^\"]*+)\"|'([^']*+)')");

  private final char ampersand;
  private final Map<String, String> declared = new HashMap<>();
  private int expanded;

  /** {@code ampersand} is the character that opens a reference. */
  References(char ampersand) {
    this.ampersand = ampersand;
  }

  /** Learns the internal entities of a document type declaration. */
  void declare(String doctype) {
    for (Matcher entity = DECLARATION.matcher(doctype); entity.find(); ) {
      declared.putIfAbsent(entity.group(1), entity.group(entity.group(2) == null ? 3 : 2));
    }
  }

  String expand(String text) {
    if (text.indexOf(ampersand) < 0) {
      return text;
    }
    StringBuilder out = new StringBuilder(text.length());
    expand(text, out, 0);
    return out.toString();
  }

  private void expand(String text, StringBuilder out, int depth) {
    int from = 0;
    for (int at = text.indexOf(ampersand); at >= 0; at = text.indexOf(ampersand, from)) {
      out.append(text, from, at);
      int end = at + 1;
      int last = Math.min(text.length() - 1, at + LONGEST_NAME);
      while (end < last && text.charAt(end) != ';' && text.charAt(end) != ampersand) {
        end++;
      }
      if (end <= last
          && text.charAt(end) == ';'
          && append(text.substring(at + 1, end), out, depth)) {
        from = end + 1;
      } else {
        out.append('&');
        from = at + 1;
      }
    }
    out.append(text, from, text.length());
  }

  private boolean append(String name, StringBuilder out, int depth) {
    String known =
        switch (name) {
          case "lt" -> "<";
          case "gt" -> ">";
          case "amp" -> "&";
          case "quot" -> "\"";
          default -> declared.containsKey(name) ? null : Html.character(name);
        };
    if (known != null) {
      out.append(known);
      return true;
    }
    String value = declared.get(name);
    if (value == null) {
      return false;
    }
    expanded += value.length();
    if (depth >= DEEPEST_ENTITY || expanded > MOST_EXPANDED) {
      throw new InputException(
          "entity expansion refused: the feed's own entities refer to themselves or grow past "
              + MOST_EXPANDED
              + " characters");
    }
    expand(value, out, depth + 1);
    return true;
  }

  /** Trims, and turns each run of white space into one space. */
  static String fold(String text) {
    char[] chars = text.toCharArray();
    int kept = 0;
    for (char next : chars) {
      if (next > ' ') {
        chars[kept++] = next;
      } else if (kept > 0 && chars[kept - 1] != ' ') {
        chars[kept++] = ' ';
      }
    }
    return new String(chars, 0, kept > 0 && chars[kept - 1] == ' ' ? kept - 1 : kept);
  }
}
