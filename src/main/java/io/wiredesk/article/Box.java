package io.wiredesk.article;

import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** A block-level element. It holds the passages numbered from {@code start} up to {@code end}. */
final class Box {
  // Indentation repeats on every line, so without a bound deep lists would cost their square.
  private static final int DEEPEST_INDENT = 10;

  final Element element;
  final @Nullable Box parent;
  final Role role;
  final int index;
  final int start;
  final Block.Kind kind;

  /** The nearest list item or quote: this box or one around it. */
  final @Nullable Box indent;

  /** The nearest list item or quote around this box. */
  final @Nullable Box outerIndent;

  private final int indents;
  private @Nullable Box lastItem;
  int end;

  /** The index after this box's last descendant. */
  int next;

  Box(Element element, @Nullable Box parent, Role role, int index, int start) {
    this.element = element;
    this.parent = parent;
    this.role = role;
    this.index = index;
    this.start = start;
    this.kind = kindOf(element, parent == null ? Block.Kind.PARAGRAPH : parent.kind);
    this.outerIndent = parent == null ? null : parent.indentFor(element);
    int around = outerIndent == null ? 0 : outerIndent.indents;
    boolean indented = (is("li") || is("blockquote")) && around < DEEPEST_INDENT;
    this.indents = indented ? around + 1 : around;
    this.indent = indented ? this : outerIndent;
    if (parent != null && is("li")) {
      parent.lastItem = indent;
    }
  }

  /** Editors put a nested list beside its item, not in it; browsers indent it all the same. */
  private @Nullable Box indentFor(Element child) {
    return lastItem != null && (child.nameIs("ul") || child.nameIs("ol")) ? lastItem : indent;
  }

  boolean is(String tag) {
    return element.normalName().equals(tag);
  }

  /** False for a part of running text, such as a list or table, however long it is. */
  boolean isContainer() {
    return switch (element.normalName()) {
      case "p", "ul", "ol", "dl", "blockquote", "table", "tbody" -> false;
      default -> true;
    };
  }

  boolean contains(Box other) {
    return index <= other.index && other.index < next;
  }

  /** 1 to 6 for a heading element, else 0. */
  int headingLevel() {
    String tag = element.normalName();
    return kind == Block.Kind.HEADING && tag.length() == 2 && tag.charAt(0) == 'h'
        ? Math.max(0, Character.digit(tag.charAt(1), 7))
        : 0;
  }

  private static Block.Kind kindOf(Element element, Block.Kind around) {
    return switch (element.normalName()) {
      case "h1", "h2", "h3", "h4", "h5", "h6" -> Block.Kind.HEADING;
      case "li" -> Block.Kind.LIST_ITEM;
      case "blockquote" -> Block.Kind.QUOTE;
      case "pre" -> Block.Kind.CODE;
      case "figcaption", "caption" -> Block.Kind.CAPTION;
      case "article", "main", "section" -> Block.Kind.PARAGRAPH;
      // A heading that was never closed must not make headings of the paragraphs after it.
      case "p" -> around == Block.Kind.HEADING ? Block.Kind.PARAGRAPH : around;
      default -> around;
    };
  }
}
