package io.wiredesk.item;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jsoup.nodes.Entities;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/**
 * What a reader sees of a piece of HTML. It is read in one pass, since building a tree for each
 * snippet would cost more than the rest of a delivery.
 */
public final class Html {
  private static final int LONGEST_REFERENCE = 40;
  private static final Set<String> HIDDEN =
      Set.of("script", "style", "template", "title", "iframe", "noembed", "noframes");
  private static final Set<String> BLOCKS =
      Set.of(
          """
      address article aside blockquote br caption center dd details div dl dt fieldset figcaption
      figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main nav ol option p pre section
      summary table td th tr ul"""
              .split("\\s"));

  /** By a character's low byte, whether it may be more than itself. */
  private static final boolean[] SPECIAL = special();

  private final String html;
  // Read and overwritten in place: the text is never longer than the markup that it came from.
  private final char[] chars;
  private final List<String> unclosed = new ArrayList<>();
  private int length;
  private boolean inCdata;
  private boolean closable = true;

  private Html(String html) {
    this.html = html;
    this.chars = html.toCharArray();
  }

  /**
   * The visible text, with white space folded. Block elements part words; scripts, styles and
   * comments are left out. The result is text, and must be escaped wherever it goes into a page.
   */
  public static String text(String html) {
    return new Html(html).read();
  }

  /** What a reference such as {@code amp} or {@code #x26} stands for, or null if nothing. */
  public static @Nullable String character(String name) {
    if (!name.startsWith("#")) {
      String named = Entities.getByName(name);
      return named.isEmpty() ? null : named;
    }
    boolean hex = name.startsWith("#x") || name.startsWith("#X");
    int radix = hex ? 16 : 10;
    int start = hex ? 2 : 1;
    int code = name.length() > start ? 0 : -1;
    for (int at = start; at < name.length() && code >= 0; at++) {
      int digit = Character.digit(name.charAt(at), radix);
      code = digit < 0 || code > Character.MAX_CODE_POINT ? -1 : code * radix + digit;
    }
    if (code < 0 || code > Character.MAX_CODE_POINT) {
      return null;
    }
    if (code >= 0x80 && code < 0xa0) {
      return Parser.unescapeEntities("&#" + code + ";", false); // HTML reads these as Windows-1252
    }
    return isControl(code) ? "" : Character.toString(code);
  }

  /** Whether this is a character that no reader sees and that is not white space. */
  public static boolean isControl(int code) {
    return code < ' '
        ? code != '\n' && code != '\t' && code != '\r'
        : code == 0x7f || code == 0xffff;
  }

  private String read() {
    int at = copyWords(0);
    while (at < chars.length) {
      at = copyWords(special(at));
    }
    return new String(chars, 0, length > 0 && chars[length - 1] == ' ' ? length - 1 : length);
  }

  /** Copies ordinary characters and single spaces, and returns where something else starts. */
  private int copyWords(int from) {
    char[] text = chars;
    int to = length;
    int at = from;
    char last = to == 0 ? ' ' : text[to - 1];
    for (; at < text.length; at++) {
      char next = text[at];
      // Spaces between words are not singled out, which would cost a mispredicted branch each.
      if (SPECIAL[next & 0xff] || (next | last) == ' ') {
        break;
      }
      text[to++] = next;
      last = next;
    }
    length = to;
    return at;
  }

  private int special(int at) {
    char next = chars[at];
    int end = next == '<' ? endOfMarkup(at) : next == '&' ? reference(at) : at;
    if (next == ']' && inCdata && html.startsWith("]]>", at)) {
      inCdata = false;
      return at + 3;
    }
    if (end > at) {
      return end;
    }
    append(next);
    return at + 1;
  }

  private void append(char next) {
    if (next == ' ' || next == '\u00a0' || (next >= '\t' && next <= '\r')) {
      if (length > 0 && chars[length - 1] != ' ') {
        chars[length++] = ' ';
      }
    } else if (next > ' ' && next != '\u00ad' && next != '\u200b') {
      chars[length++] = next;
    }
  }

  /** Appends the reference that starts here and returns its end, or {@code at} if it is none. */
  private int reference(int at) {
    int end = at + 1;
    int last = Math.min(chars.length, at + LONGEST_REFERENCE);
    while (end < last && (Character.isLetterOrDigit(chars[end]) || chars[end] == '#')) {
      end++;
    }
    String name = html.substring(at + 1, end);
    boolean closed = html.startsWith(";", end);
    // Old names need no semicolon, but in a written-out link "&copy=2" is a parameter.
    boolean open =
        !html.startsWith("=", end) && (name.startsWith("#") || Entities.isBaseNamedEntity(name));
    String value = closed || open ? character(name) : null;
    if (value == null) {
      return at;
    }
    for (int i = 0; i < value.length(); i++) {
      append(value.charAt(i));
    }
    return closed ? end + 1 : end;
  }

  /** Where the tag or comment that starts here ends, or {@code at} if the bracket is text. */
  private int endOfMarkup(int at) {
    if (html.startsWith("<!--", at)) {
      return after("-->", at + 2);
    }
    if (html.startsWith("<![CDATA[", at)) {
      inCdata = true; // a feed that wrapped its HTML twice
      return at + "<![CDATA[".length();
    }
    if (html.startsWith("<!", at) || html.startsWith("<?", at)) {
      return after(">", at);
    }
    boolean closing = html.startsWith("</", at);
    int start = at + (closing ? 2 : 1);
    if (!closable
        || start >= chars.length
        || (chars[start] | 0x20) < 'a'
        || (chars[start] | 0x20) > 'z') {
      return at;
    }
    int nameEnd = start;
    while (nameEnd < chars.length
        && chars[nameEnd] > ' '
        && chars[nameEnd] != '/'
        && chars[nameEnd] != '>') {
      nameEnd++;
    }
    int end = endOfTag(nameEnd);
    if (end < 0) {
      closable = false; // "a<b" is text, but a summary that was cut inside a link's tag is not
      return closing || html.indexOf("=\"", at) > 0 ? chars.length : at;
    }
    String name = html.substring(start, nameEnd).toLowerCase(Locale.ROOT);
    if (BLOCKS.contains(name)) {
      append(' ');
    }
    return HIDDEN.contains(name) && !closing && chars[end - 2] != '/'
        ? afterEndTag(name, end)
        : end;
  }

  private int endOfTag(int from) {
    for (int at = from; at < chars.length; at++) {
      if (chars[at] == '>') {
        return at + 1;
      }
      if (chars[at] == '='
          && at + 1 < chars.length
          && (chars[at + 1] == '"' || chars[at + 1] == '\'')) {
        at = Math.max(at, html.indexOf(chars[at + 1], at + 2));
      }
    }
    return -1;
  }

  private int afterEndTag(String name, int from) {
    int at = unclosed.contains(name) ? -1 : html.indexOf("</", from);
    while (at >= 0 && !html.regionMatches(true, at + 2, name, 0, name.length())) {
      at = html.indexOf("</", at + 2);
    }
    if (at >= 0) {
      return after(">", at);
    }
    unclosed.add(name);
    return name.equals("script") || name.equals("style") ? chars.length : from;
  }

  private int after(String wanted, int from) {
    int at = html.indexOf(wanted, from);
    return at < 0 ? chars.length : at + wanted.length();
  }

  private static boolean[] special() {
    boolean[] special = new boolean[256];
    Arrays.fill(special, 0, ' ', true);
    "<&]\u00a0\u00ad".chars().forEach(code -> special[code] = true);
    return special;
  }
}
