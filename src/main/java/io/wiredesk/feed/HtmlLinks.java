package io.wiredesk.feed;

import org.jspecify.annotations.Nullable;

/** Makes the links and pictures in an item's HTML absolute, so they work wherever it is sent. */
final class HtmlLinks {
  private static final int LONGEST_TAG = 500;
  private static final int SPARE_GROWTH = 16 * 1024;

  private HtmlLinks() {}

  /** Nothing else changes, and without a web address as the base nothing does. */
  static @Nullable String resolve(@Nullable String html, @Nullable String page) {
    int start = html == null ? -1 : nextRelative(html, 0);
    if (html == null
        || start < 0
        || page == null
        || !Links.isWeb(page)
        || page.length() > Links.LONGEST_BASE) {
      return html;
    }
    String base =
        page.replace("\"", "%22").replace("'", "%27").replace("<", "%3C").replace(">", "%3E");
    StringBuilder out = new StringBuilder();
    int from = 0;
    while (start >= 0 && out.length() - from < html.length() + SPARE_GROWTH) {
      int end = html.indexOf(html.charAt(start - 1), start);
      if (end < 0) {
        break;
      }
      out.append(html, from, start).append(Links.resolve(base, html.substring(start, end)));
      from = end;
      start = nextRelative(html, end);
    }
    return out.append(html, from, html.length()).toString();
  }

  /** Where the next relative {@code href} or {@code src} value starts, or -1. */
  private static int nextRelative(String html, int from) {
    int at = html.indexOf('=', from);
    for (; at >= 0 && at + 2 < html.length(); at = html.indexOf('=', at + 1)) {
      char quote = html.charAt(at + 1);
      if ((quote == '"' || quote == '\'')
          && (html.startsWith(" href", at - 5) || html.startsWith(" src", at - 4))
          && !Links.hasScheme(html, at + 2)
          && "#&\"' \n".indexOf(html.charAt(at + 2)) < 0
          && isInTag(html, at)) {
        return at + 2;
      }
    }
    return -1;
  }

  /** An article about HTML shows attributes in its text, too. */
  private static boolean isInTag(String html, int position) {
    int at = position;
    while (at > Math.max(0, position - LONGEST_TAG) && "<>".indexOf(html.charAt(at)) < 0) {
      at--;
    }
    return html.charAt(at) == '<';
  }
}
