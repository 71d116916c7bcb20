package io.wiredesk.article;

import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** The addresses in a page that are safe to pass on. */
final class Addresses {
  private Addresses() {}

  /** The attribute as an absolute {@code http(s)} address, or null if it is anything else. */
  static @Nullable String web(Element element, String attribute) {
    String url = element.attr(attribute).isBlank() ? "" : element.absUrl(attribute);
    return startsWith(url, "https://") || startsWith(url, "http://")
        ? url.replace(" ", "%20")
        : null;
  }

  /** Where a link leads, if that is to the web or to a mailbox. */
  static @Nullable String target(Element link) {
    String href = link.attr("href").strip();
    return startsWith(href, "mailto:") ? href : web(link, "href");
  }

  /**
   * The last two labels of an address's host, with any port, or nothing if the address is relative.
   */
  static String site(String url) {
    int start = url.indexOf("//");
    if (start < 0 || start > "https:".length()) {
      return "";
    }
    int end = start + 2;
    while (end < url.length() && "/?#".indexOf(url.charAt(end)) < 0) {
      end++;
    }
    String host = url.substring(start + 2, end);
    return host.substring(host.lastIndexOf('.', host.lastIndexOf('.') - 1) + 1);
  }

  private static boolean startsWith(String url, String scheme) {
    return url.regionMatches(true, 0, scheme, 0, scheme.length());
  }
}
