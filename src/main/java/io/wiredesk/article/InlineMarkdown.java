package io.wiredesk.article;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Writes one passage's text, emphasis, code, links and images. Its text never becomes syntax. */
final class InlineMarkdown {
  private static final Pattern ENTITY = Pattern.compile("&#?\\w{1,32};");

  private final Passage passage;
  private final MarkdownLinks links;
  private final boolean oneLine;
  private final StringBuilder out = new StringBuilder();
  private int lineStart;
  private int codeEnd = -1;

  private InlineMarkdown(Passage passage, MarkdownLinks links) {
    this.passage = passage;
    this.links = links;
    this.oneLine = passage.kind() == Block.Kind.TABLE || passage.kind() == Block.Kind.HEADING;
  }

  /** The passage's lines, or for a table row its cells. */
  static List<String> write(Passage passage, MarkdownLinks links) {
    return new InlineMarkdown(passage, links).parts();
  }

  private List<String> parts() {
    List<String> parts = new ArrayList<>();
    List<Run> runs = passage.runs();
    for (int from = 0, to; from < runs.size(); from = to) {
      Run run = runs.get(from);
      to = from + 1;
      if (run.type() == Run.Type.CELL_END) {
        parts.add(take());

      } else if (divides(run)) {
        endLine(parts);
      } else {
        Element link = run.style().link();
        while (to < runs.size()
            && !divides(runs.get(to))
            && Objects.equals(runs.get(to).style().link(), link)) {
          to++;
        }
        writeLinked(runs.subList(from, to), link);
      }
    }
    endLine(parts);
    return parts;
  }

  private boolean divides(Run run) {
    return run.type() == Run.Type.CELL_END || (run.type() == Run.Type.LINE_BREAK && !oneLine);
  }

  private void endLine(List<String> parts) {
    String line = take();
    if (!line.isEmpty()) {
      parts.add(line);
    }
  }

  private String take() {
    String part = out.substring(lineStart).strip();
    out.append(' ');
    lineStart = out.length();
    return part;
  }

  private void writeLinked(List<Run> runs, @Nullable Element link) {
    String url = link == null ? null : links.target(link);
    String words = url == null ? "" : text(runs.get(0).start(), runs.get(runs.size() - 1).end());
    if (url == null || (words.isBlank() && runs.stream().allMatch(run -> image(run) == null))) {
      runs.forEach(this::write);
      return;
    }
    out.append(words.startsWith(" ") ? " " : "");
    if (last() == '!') {
      out.insert(out.length() - 1, '\\');
    }
    int label = out.append('[').length();
    runs.forEach(this::write);
    String written = out.substring(label).strip();
    out.setLength(label);
    out.append(written).append("](").append(destination(url)).append(')');
    out.append(words.endsWith(" ") ? " " : "");
  }

  private void write(Run run) {
    String image = image(run);
    if (image != null && run.source() != null) {
      out.append("![");
      escape(run.source().attr("alt").replaceAll("[\\s\\p{Cc}]+", " ").strip());
      out.append("](").append(destination(image)).append(')');
      return;
    }
    String text = text(run.start(), run.end());
    String words = text.strip();
    if (words.isEmpty()) {
      out.append(text);
      return;
    }
    out.append(text.startsWith(" ") ? " " : "");
    // A bracket in a link's code could turn the line into a link definition, which shows nothing.
    if (run.style().code() && (run.style().link() == null || !words.contains("]"))) {
      writeCode(words);
    } else {
      String stars = stars(run, words, text.endsWith(" "));
      out.append(stars);
      escape(words);
      out.append(stars);
    }
    out.append(text.endsWith(" ") ? " " : "");
  }

  /** The marks of emphasis, or none where Markdown would show them as stars. */
  private String stars(Run run, String words, boolean spaceAfter) {
    int count = (run.style().bold() ? 2 : 0) + (run.style().italic() ? 1 : 0);
    if (count == 0 || passage.kind() == Block.Kind.HEADING) {
      return "";
    }
    String after = text(run.end(), run.end() + 1);
    boolean opens = last() != '*' && (isWordly(words.charAt(0)) || last() == ' ' || last() == '[');
    boolean closes =
        spaceAfter
            || after.isBlank()
            || ".,;:!?)".contains(after)
            || isWordly(words.charAt(words.length() - 1));
    return opens && closes ? "*".repeat(count) : "";
  }

  private void writeCode(String words) {
    String code = passage.kind() == Block.Kind.TABLE ? words.replace("|", "\\|") : words;
    if (codeEnd == out.length() && last() == '`') {
      out.append(' '); // the fences of two spans that touch would read as one
    }
    String fence = "`".repeat(Markdown.longestBackticks(code) + 1);
    String pad = code.startsWith("`") || code.endsWith("`") ? " " : "";
    codeEnd = out.append(fence).append(pad).append(code).append(pad).append(fence).length();
  }

  private void escape(String words) {
    for (int i = 0; i < words.length(); i++) {
      char c = words.charAt(i);
      char next = i + 1 < words.length() ? words.charAt(i + 1) : '\0';
      if (c == '<' && next != ' ') {
        out.append("&lt;");
        continue;
      }
      boolean syntax =
          switch (c) {
            case '\\', '`', '*', '[', ']', '|', '~' -> true;
            case '_' -> !isWordly(last()) || !isWordly(next);
            case '&' -> mayStartEntity(words, i);
            case '#' -> passage.kind() == Block.Kind.HEADING ? last() == ' ' : opensLine();
            case '>', '-', '+', '=', ':' -> opensLine();
            case '.', ')' -> (next == ' ' || next == '\0') && followsLeadingNumber();
            default -> false;
          };
      if (syntax) {
        out.append('\\');
      }
      out.append(c);
    }
  }

  /** True also when the words end first, since the next run could complete the entity. */
  private static boolean mayStartEntity(String words, int ampersand) {
    int end = ampersand + 1;
    while (end < words.length() && (isWordly(words.charAt(end)) || words.charAt(end) == '#')) {
      end++;
    }
    return end == words.length() || words.charAt(end) == ';';
  }

  private boolean opensLine() {
    return isLineStart(out.length());
  }

  private boolean followsLeadingNumber() {
    int start = out.length();
    while (start > lineStart && Character.isDigit(out.charAt(start - 1))) {
      start--;
    }
    return start < out.length() && isLineStart(start);
  }

  private boolean isLineStart(int position) {
    int start = position;
    while (start > lineStart && out.charAt(start - 1) == ' ') {
      start--;
    }
    return start == lineStart && !oneLine;
  }

  private char last() {
    return out.isEmpty() ? ' ' : out.charAt(out.length() - 1);
  }

  private String text(int start, int end) {
    int length = passage.text().length();
    String text = passage.text().substring(Math.min(start, length), Math.min(end, length));
    return end > length && end > start ? text + " " : text; // the passage's last space is trimmed
  }

  private static boolean isWordly(char c) {
    return Character.isLetterOrDigit(c);
  }

  private @Nullable String image(Run run) {
    return run.type() == Run.Type.IMAGE && run.source() != null ? links.image(run.source()) : null;
  }

  private static String destination(String url) {
    StringBuilder safe = new StringBuilder();
    for (int i = 0; i < url.length(); i++) {
      char c = url.charAt(i);
      if (c <= ' ' || c == 0x7f || "()<>\\|`\"".indexOf(c) >= 0) {
        safe.append(c < 16 ? "%0" : "%").append(Integer.toHexString(c));
      } else {
        safe.append(c);
      }
    }
    return url.indexOf(';') < 0 ? safe.toString() : ENTITY.matcher(safe).replaceAll("\\\\$0");
  }
}
