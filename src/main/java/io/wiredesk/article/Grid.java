package io.wiredesk.article;

import java.util.ArrayList;
import java.util.List;
import org.jsoup.nodes.Element;

/** Writes a table. Markdown has no spans, so the places that a cell spans are left empty. */
final class Grid {
  private static final int SPANNED_COLUMNS = 30;

  /** For each column, the first row that no cell from above reaches. */
  private final int[] freeFrom = new int[SPANNED_COLUMNS];

  private final List<List<String>> rows = new ArrayList<>();

  private Grid() {}

  static List<String> lines(List<Passage> rows, MarkdownLinks links) {
    Grid grid = new Grid();
    rows.forEach(row -> grid.add(row, InlineMarkdown.write(row, links)));
    int columns = grid.rows.stream().mapToInt(List::size).max().orElse(0);
    List<String> lines = new ArrayList<>();
    grid.rows.forEach(row -> lines.add("| " + String.join(" | ", row) + " |"));
    // Cells past the header's last would be dropped; other rows may be short.
    lines.set(0, lines.get(0) + " |".repeat(columns - grid.rows.get(0).size()));
    lines.add(1, "|" + " --- |".repeat(columns));
    return columns == 0 ? List.of() : lines;
  }

  private void add(Passage passage, List<String> texts) {
    List<String> row = new ArrayList<>();
    int written = 0;
    for (Run run : passage.runs()) {
      if (run.type() == Run.Type.CELL_END && run.source() != null) {
        place(row, texts.get(written++), run.source());
      }
    }
    row.addAll(texts.subList(written, texts.size()));
    rows.add(row);
  }

  private void place(List<String> row, String text, Element cell) {
    while (row.size() < SPANNED_COLUMNS && freeFrom[row.size()] > rows.size()) {
      row.add("");
    }
    int column = row.size();
    row.add(text);
    for (int end = Math.min(SPANNED_COLUMNS, column + span(cell, "colspan"));
        column < end;
        column++) {
      freeFrom[column] = rows.size() + span(cell, "rowspan");
      if (column == row.size()) {
        row.add("");
      }
    }
  }

  private static int span(Element cell, String attribute) {
    String span = cell.attr(attribute);
    return !span.isEmpty() && span.matches("[1-9]\\d{0,3}") ? Integer.parseInt(span) : 1;
  }
}
