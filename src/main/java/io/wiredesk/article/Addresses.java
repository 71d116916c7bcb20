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

  private static boolean startsWith(String url, String scheme) {
    return url.regionMatches(true, 0, scheme, 0, scheme.length());
  }
}
