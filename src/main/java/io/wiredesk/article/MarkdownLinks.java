package io.wiredesk.article;

import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Resolves the addresses that the Markdown of one text may show. */
final class MarkdownLinks {
  private static final int SPARE = 1 << 20;
  private static final int EARNED_BY_EACH = 200;

  // One long address, or base address, can serve any number of blocks. Past this allowance a link
  // is written as its words, so the output stays in proportion to the input.
  private long allowance = SPARE;

  /** Where a link leads, if that is to the web or to a mailbox. */
  @Nullable String target(Element link) {
    return allowance < 0 ? null : spend(link, "href", Addresses.target(link));
  }

  /** The address of an image, unless it has none or is a tracking pixel. */
  @Nullable String image(Element image) {
    String width = image.attr("width");
    String source = image.hasAttr("data-src") ? "data-src" : "src";
    return allowance < 0 || width.equals("0") || width.equals("1")
        ? null
        : spend(image, source, Addresses.web(image, source));
  }

  private @Nullable String spend(Element element, String attribute, @Nullable String url) {
    allowance += EARNED_BY_EACH - (url == null ? element.attr(attribute) : url).length();
    return url;
  }
}
