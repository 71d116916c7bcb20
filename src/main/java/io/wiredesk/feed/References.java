package io.wiredesk.feed;

import io.wiredesk.base.InputException;
import io.wiredesk.item.Html;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Expands the character and entity references of one document. Only one that ends in a semicolon
 * counts, so a link's {@code &copy=2} stays as it is. External entities are never read.
 */
final class References {
  private static final int LONGEST_NAME = 40;
  private static final int LARGEST_BUFFER = 64 * 1024;
  private static final int DEEPEST_ENTITY = 16;
  private static final int MOST_EXPANDED = 1_000_000;
  private static final Pattern DECLARATION =
      Pattern.compile("<!ENTITY\\s++([^\\s%<>]++)\\s++(?:\"([^\"]*+)\"|'([^']*+)')");

  private final char ampersand;
  private final Map<String, String> declared = new HashMap<>();
  private int expanded;
  // A StringBuilder copies a range of a string one character at a time, so it only takes the
  // excess.
  private char[] buffer = {};
  private int length;
  private @Nullable StringBuilder overflow;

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
    if (buffer.length < Math.min(text.length(), LARGEST_BUFFER)) {
      buffer = new char[Math.min(2 * text.length(), LARGEST_BUFFER)];
    }
    length = 0;
    expand(text, 0);
    if (overflow == null) {
      return new String(buffer, 0, length);
    }
    String whole = overflow.append(buffer, 0, length).toString();
    overflow = null;
    return whole;
  }

  private void expand(String text, int depth) {
    int from = 0;
    for (int at = text.indexOf(ampersand); at >= 0; at = text.indexOf(ampersand, from)) {
      append(text, from, at);
      // Escaped HTML is full of these two.
      boolean bracket =
          at + 3 < text.length() && text.charAt(at + 2) == 't' && text.charAt(at + 3) == ';';
      if (bracket
          && (text.charAt(at + 1) == 'l' || text.charAt(at + 1) == 'g')
          && length < buffer.length) {
        buffer[length++] = text.charAt(at + 1) == 'l' ? '<' : '>';
        from = at + 4;
      } else {
        from = reference(text, at, depth);
      }
    }
    append(text, from, text.length());
  }

  /** Appends what the ampersand at {@code at} starts, and returns where that ends. */
  private int reference(String text, int at, int depth) {
    int end = at + 1;
    int last = Math.min(text.length() - 1, at + LONGEST_NAME);
    while (end < last && text.charAt(end) != ';' && text.charAt(end) != ampersand) {
      end++;
    }
    if (end <= last && text.charAt(end) == ';' && appendNamed(text.substring(at + 1, end), depth)) {
      return end + 1;
    }
    append("&", 0, 1);
    return at + 1;
  }

  private void append(String text, int from, int to) {
    if (to - from <= buffer.length - length) {
      text.getChars(from, to, buffer, length);
      length += to - from;
    } else {
      overflow = overflow == null ? new StringBuilder(text.length()) : overflow;
      overflow.append(buffer, 0, length).append(text, from, to);
      length = 0;
    }
  }

  private boolean appendNamed(String name, int depth) {
    String known =
        switch (name) {
          case "amp" -> "&";
          case "quot" -> "\"";
          default -> declared.containsKey(name) ? null : Html.character(name);
        };
    if (known != null) {
      append(known, 0, known.length());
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
    expand(value, depth + 1);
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
