package io.wiredesk.article;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/**
 * Writes HTML as CommonMark with GitHub's tables. Text never becomes syntax or raw HTML, and links
 * lead only to {@code http(s)} and {@code mailto} addresses.
 */
public final class Markdown {
  private static final Pattern LANGUAGE = Pattern.compile("\\blang(?:uage)?-([\\w+#-]{1,30})");

  private final Box root;
  private final StringBuilder out = new StringBuilder();
  private final MarkdownLinks links = new MarkdownLinks();
  private final Map<Box, String> markers = new HashMap<>();
  private final Map<Box, Integer> lastNumbers = new HashMap<>();
  private List<Box> open = List.of();

  Markdown(MainText text) {
    root = text.root();
    List<Passage> passages = text.passages();
    for (int from = 0, to; from < passages.size(); from = to) {
      Passage first = passages.get(from);
      to = from + 1;
      while (to < passages.size() && inOneTable(first, passages.get(to))) {
        to++;
      }
      write(
          first.box(),
          switch (first.kind()) {
            case TABLE -> Grid.lines(passages.subList(from, to), links);
            case CODE -> code(first);
            case HEADING -> heading(first);
            default -> paragraph(first);
          });
    }
  }

  /** All of a piece of HTML. Without a base URL, a relative link becomes its words alone. */
  public static String of(String html, @Nullable String baseUrl) {
    Element body = Jsoup.parseBodyFragment(html, baseUrl == null ? "" : baseUrl).body();
    return of(body);
  }

  static String heading(String text) {
    return of(new Element("h1").text(text));
  }

  private static String of(Element root) {
    return new Markdown(MainText.whole(new Layout(root, Roles::ofVisibility))).text();
  }

  String text() {
    return out.toString().stripTrailing();
  }

  private List<String> paragraph(Passage passage) {
    List<String> lines = InlineMarkdown.write(passage, links);
    for (int i = 0; i < lines.size() - 1; i++) {
      lines.set(i, lines.get(i) + "  ");
    }
    return lines;
  }

  private List<String> heading(Passage passage) {
    Box box = passage.box();
    while (box.headingLevel() == 0 && box.parent != null) {
      box = box.parent;
    }
    String marks = "#".repeat(box.headingLevel()) + " ";
    return InlineMarkdown.write(passage, links).stream().map(line -> marks + line).toList();
  }

  private static List<String> code(Passage passage) {
    Element pre = passage.box().element;
    Element inner = pre.firstElementChild();
    Matcher language =
        LANGUAGE.matcher(pre.className() + " " + (inner == null ? "" : inner.className()));
    String fence = "`".repeat(Math.max(3, longestBackticks(passage.text()) + 1));
    List<String> lines = new ArrayList<>();
    lines.add(fence + (language.find() ? language.group(1) : ""));
    passage.text().lines().dropWhile(String::isBlank).forEach(lines::add);
    lines.add(fence);
    return lines;
  }

  private static boolean inOneTable(Passage one, Passage other) {
    return one.kind() == Block.Kind.TABLE
        && other.kind() == Block.Kind.TABLE
        && tableOf(one.box()).equals(tableOf(other.box()));
  }

  private static Box tableOf(Box row) {
    Box box = row;
    while (!box.is("table") && box.parent != null) {
      box = box.parent;
    }
    return box;
  }

  /** Writes a block's lines within the list items and quotes that are around its box. */
  private void write(Box box, List<String> lines) {
    if (lines.isEmpty()) {
      return;
    }
    List<Box> indents = indentsOf(box);
    int shared = 0;
    StringBuilder rest = new StringBuilder();
    while (shared < Math.min(indents.size(), open.size())
        && indents.get(shared).equals(open.get(shared))) {
      rest.append(continuation(indents.get(shared++)));
    }
    if (!out.isEmpty() && !continuesList(indents, shared)) {
      out.append(rest.toString().stripTrailing()).append('\n');
    }
    out.append(rest);
    for (Box indent : indents.subList(shared, indents.size())) {
      out.append(marker(indent));
      rest.append(continuation(indent));
    }
    out.append(lines.get(0)).append('\n');
    for (String line : lines.subList(1, lines.size())) {
      out.append(rest).append(line).append('\n');
    }
    open = indents;
  }

  /** Whether a list item starts here that needs no blank line before it. */
  private boolean continuesList(List<Box> indents, int shared) {
    if (shared == indents.size() || !indents.get(shared).is("li")) {
      return false;
    }
    Box item = indents.get(shared);
    return shared < open.size()
        ? open.get(shared).is("li") && listOf(open.get(shared)).equals(listOf(item))
        : shared > 0 && open.get(shared - 1).is("li") && marker(item).matches("- |1\\. ");
  }

  private List<Box> indentsOf(Box box) {
    List<Box> indents = new ArrayList<>();
    for (Box indent = box.indent;
        indent != null && indent.index > root.index;
        indent = indent.outerIndent) {
      indents.add(indent);
    }
    Collections.reverse(indents);
    return indents;
  }

  private String marker(Box indent) {
    return indent.is("li") ? markers.computeIfAbsent(indent, this::nextMarker) : "> ";
  }

  private String nextMarker(Box item) {
    Box list = listOf(item);
    if (!list.is("ol")) {
      return "- ";
    }
    String start = list.element.attr("start");
    int first = start.matches("\\d{1,8}") ? Integer.parseInt(start) : 1;
    return lastNumbers.merge(list, first, (last, unused) -> last + 1) + ". ";
  }

  private String continuation(Box indent) {
    return indent.is("li") ? " ".repeat(marker(indent).length()) : "> ";
  }

  private static Box listOf(Box item) {
    return item.parent == null ? item : item.parent;
  }

  static int longestBackticks(String code) {
    int longest = 0;
    for (int i = 0, run = 0; i < code.length(); i++) {
      run = code.charAt(i) == '`' ? run + 1 : 0;
      longest = Math.max(longest, run);
    }
    return longest;
  }
}
