package io.wiredesk.article;

import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;

/** Tells tables of data from tables that only lay out a page. */
final class Tables implements NodeFilter {
  private static final int LONGEST_CELL = 500;

  private boolean headed;
  private boolean layout;
  private int rows;
  private int cellsInRow;
  private int columns;
  private int cellLength;

  private Tables() {}

  static boolean holdsData(Element table) {
    Tables scan = new Tables();
    table.filter(scan);
    return !scan.layout
        && !table.attr("role").equals("presentation")
        && (scan.headed || (scan.columns > 1 && scan.rows > 1));
  }

  @Override
  public FilterResult head(Node node, int depth) {
    if (node instanceof TextNode text) {
      cellLength += text.getWholeText().strip().length();
      layout = !headed && cellLength > LONGEST_CELL;
    } else if (depth > 0) {
      switch (node.normalName()) {
        case "table", "pre", "blockquote", "h1", "h2", "form", "article" -> layout = true;
        case "tr" -> {
          rows++;
          cellsInRow = 0;
        }
        case "td", "th" -> {
          headed |= node.nameIs("th");
          columns = Math.max(columns, ++cellsInRow);
          cellLength = 0;
        }
        default -> {}
      }
    }
    return layout ? FilterResult.STOP : FilterResult.CONTINUE;
  }
}
