package io.wiredesk.article;

import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** A stretch of a passage's text, from {@code start} up to {@code end}, that is styled alike. */
record Run(Type type, int start, int end, Style style, @Nullable Element source) {
  enum Type {
    TEXT,
    LINE_BREAK,
    /** Ends the table cell that is its source. */
    CELL_END,
    IMAGE
  }

  /** What the inline elements around some text make of it. */
  record Style(@Nullable Element link, boolean bold, boolean italic, boolean code, boolean aside) {
    static final Style PLAIN = new Style(null, false, false, false, false);

    Style within(Element element, boolean isAside) {
      Style style =
          switch (element.normalName()) {
            case "a" ->
                element.hasAttr("href") ? new Style(element, bold, italic, code, aside) : this;
            case "b", "strong" -> new Style(link, true, italic, code, aside);
            case "i", "em" -> new Style(link, bold, true, code, aside);
            case "code", "kbd", "samp", "tt" -> new Style(link, bold, italic, true, aside);
            default -> this;
          };
      return isAside ? new Style(style.link, style.bold, style.italic, style.code, true) : style;
    }
  }
}
