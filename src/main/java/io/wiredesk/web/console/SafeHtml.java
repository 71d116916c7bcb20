package io.wiredesk.web.console;

import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.safety.Cleaner;
import org.jsoup.safety.Safelist;

/** Outside markup, reduced to what can neither run nor load anything. */
final class SafeHtml {
  private static final Cleaner CLEANER =
      new Cleaner(
          Safelist.basic()
              .addTags("h3", "h4", "hr", "div", "del", "figure", "figcaption")
              .addTags("table", "caption", "thead", "tbody", "tr", "th", "td")
              .removeProtocols("a", "href", "ftp", "mailto")
              .addEnforcedAttribute("a", "rel", "noopener noreferrer nofollow")
              .addEnforcedAttribute("a", "target", "_blank"));
  private static final Parser MARKDOWN = Parser.builder().build();
  private static final HtmlRenderer RENDERER = HtmlRenderer.builder().escapeHtml(true).build();

  private SafeHtml() {}

  /** An image becomes a link to it, so that its host learns of a reader only when asked. */
  static String of(String html) {
    Document page = Jsoup.parseBodyFragment(html);
    for (Element image : page.select("img")) {
      String alt = image.attr("alt").strip();
      Element link = new Element(image.closest("a") == null ? "a" : "span");
      image.replaceWith(
          link.attr("href", image.attr("src"))
              .text(alt.isEmpty() ? "[Image]" : "[Image: " + alt + "]"));
    }
    // The page's own headings come first.
    page.select("h3, h4, h5, h6").tagName("h4");
    page.select("h1, h2").tagName("h3");
    Document clean = CLEANER.clean(page);
    clean.select("a:not([href])").unwrap();
    clean.outputSettings().prettyPrint(false);
    return clean.body().html();
  }

  static String ofMarkdown(String markdown) {
    return of(RENDERER.render(MARKDOWN.parse(markdown)));
  }
}
