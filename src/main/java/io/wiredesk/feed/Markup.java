package io.wiredesk.feed;

import java.util.Set;
import java.util.regex.Pattern;

/** Writes HTML from text, and from elements that a feed holds unescaped. */
final class Markup {
  private static final Set<String> VOID =
      Set.of("area base br col embed hr img input link meta param source track wbr".split(" "));
  // Text may well mention <div>; it takes more than a start tag to show that it is markup.
  private static final Pattern SIGN = Pattern.compile("</[a-zA-Z][a-zA-Z0-9]*>|<br ?/>|<img src=");

  private Markup() {}

  static boolean isHtml(String text) {
    return text.indexOf('<') >= 0 && SIGN.matcher(text).find();
  }

  /** Escapes what is labelled plain text, unless it is plainly HTML under the wrong label. */
  static String asHtml(String text) {
    return isHtml(text) ? text : escape(text);
  }

  /** With {@code xhtml}, character data is always text and a wrapping div is not content. */
  static String html(Part part, boolean xhtml) {
    boolean wrapped =
        xhtml
            && part.children().size() == 1
            && localName(part.children().get(0)).equals("div")
            && !part.hasOwnText();
    StringBuilder out = new StringBuilder();
    appendContent(wrapped ? part.children().get(0) : part, xhtml, out);
    return out.toString().strip();
  }

  private static void appendContent(Part parent, boolean xhtml, StringBuilder out) {
    out.append(xhtml ? escape(parent.head) : asHtml(parent.head));
    for (Part child : parent.children()) {
      String name = localName(child);
      out.append('<').append(name);
      for (int at = 0; at < child.attributes.length; at += 2) {
        if (!child.attributes[at].isEmpty()) {
          String value = escape(child.attributes[at + 1]).replace("\"", "&quot;");
          out.append(' ').append(child.attributes[at]).append("=\"").append(value).append('"');
        }
      }
      appendContent(child, xhtml, out.append('>'));
      if (!VOID.contains(name)) {
        out.append("</").append(name).append('>');
      }
      out.append(xhtml ? escape(child.tail) : asHtml(child.tail));
    }
  }

  private static String localName(Part part) {
    return part.tag.substring(part.tag.indexOf(':') + 1);
  }

  private static String escape(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }
}
