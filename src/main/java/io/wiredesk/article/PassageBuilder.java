package io.wiredesk.article;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Gathers inline content into a passage, folding white space as a browser does. */
final class PassageBuilder {
  private static final int IDEOGRAPH_SIZE = 3;

  // Browsers show these punctuation marks where ISO-8859-1 has its controls U+0080 to U+009F.
  private static final String C1_AS_SHOWN =
      "€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";

  private char[] text = new char[1024];
  private int length;
  private List<Run> runs = new ArrayList<>();
  private int size;
  private int linked;
  private int aside;

  void add(String words, Run.Style style, boolean preformatted) {
    reserve(words.length());
    int start = length;
    int added = 0;
    for (int i = 0; i < words.length(); i++) {
      char c = words.charAt(i);
      if (c > ' ' && c < 0x7f) {
        text[length++] = c;
        added++;
      } else if (isSpace(c)) {
        if (preformatted) {
          if (c != '\r') {
            text[length++] = c == '\n' || c == '\t' ? c : ' ';
          }
        } else if (length > 0 && text[length - 1] > ' ') {
          text[length++] = ' ';
          added++;
        }
      } else if (!isInvisible(c)) {
        text[length++] = c < 0xa0 ? C1_AS_SHOWN.charAt(c - 0x80) : c;
        added += c >= 0x2e80 && c < 0xd7b0 ? IDEOGRAPH_SIZE : 1;
      }
    }
    if (length == start) {
      return;
    }
    size += added;
    linked += style.link() == null ? 0 : added;
    aside += style.aside() ? added : 0;
    Run last = runs.isEmpty() ? null : runs.get(runs.size() - 1);
    if (last != null && last.type() == Run.Type.TEXT && last.style().equals(style)) {
      runs.set(runs.size() - 1, new Run(Run.Type.TEXT, last.start(), length, style, null));
    } else {
      runs.add(new Run(Run.Type.TEXT, start, length, style, null));
    }
  }

  /** Adds a line break, an image or the end of a cell. */
  void mark(Run.Type type, Element source, Run.Style style) {
    reserve(1);
    int start = length;
    if (type == Run.Type.CELL_END) {
      text[length++] = '\t';
    } else if (type == Run.Type.LINE_BREAK && length > 0 && text[length - 1] > ' ') {
      text[length++] = ' ';
    }
    runs.add(new Run(type, start, length, style, source));
  }

  boolean isAtLineStart() {
    return runs.isEmpty() || runs.get(runs.size() - 1).type() == Run.Type.LINE_BREAK;
  }

  boolean endsLine() {
    return length == 0 || text[length - 1] == '\n';
  }

  /** The passage so far, or null if there is nothing to see. The next one starts empty. */
  @Nullable Passage finish(Box box, Block.Kind kind) {
    if (runs.isEmpty()) {
      return null;
    }
    while (length > 0 && text[length - 1] <= ' ') {
      length--;
    }
    Passage passage =
        length > 0 || runs.stream().anyMatch(run -> run.type() == Run.Type.IMAGE)
            ? new Passage(box, kind, new String(text, 0, length), runs, size, linked, aside)
            : null;
    runs = new ArrayList<>();
    length = size = linked = aside = 0;
    return passage;
  }

  private void reserve(int more) {
    if (length + more > text.length) {
      text = Arrays.copyOf(text, 2 * (length + more));
    }
  }

  private static boolean isSpace(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r') || (c >= 0xa0 && Character.isSpaceChar(c));
  }

  /** Controls, the soft hyphen, the zero-width space and the byte order mark. */
  private static boolean isInvisible(char c) {
    return c < 0x80 || c == 0xad || c == 0x200b || c == 0xfeff;
  }
}
