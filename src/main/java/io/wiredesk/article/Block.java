package io.wiredesk.article;

/** One block of an article's text. A table gives a block a row, with tabs between its cells. */
public record Block(Kind kind, String text) {
  public enum Kind {
    PARAGRAPH,
    HEADING,
    LIST_ITEM,
    QUOTE,
    CODE,
    TABLE,
    CAPTION
  }
}
