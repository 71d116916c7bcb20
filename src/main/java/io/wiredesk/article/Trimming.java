package io.wiredesk.article;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Takes out of an article's passages what its markup did not give away. */
final class Trimming {
  private static final int SHORTEST_REQUOTE = 80;
  private static final int SHORTEST_COPY = 400;

  private Trimming() {}

  static List<Passage> trim(List<Passage> passages, Survey page) {
    List<Passage> kept =
        withoutInterruptions(page.discussion ? passages : beforeAppendix(passages), page);
    int from = 0;
    int to = kept.size();
    while (from < to && !opens(kept, from)) {
      from++;
    }
    while (to > from && !closes(kept, to - 1, page)) {
      to--;
    }
    return from == to ? kept : kept.subList(from, to);
  }

  /** Cuts at a heading such as "Related articles", if little prose follows it. */
  private static List<Passage> beforeAppendix(List<Passage> passages) {
    int total = passages.stream().mapToInt(Passage::prose).sum();
    int end = passages.size();
    for (int i = end - 1, after = 0;
        i > 0 && after * 6 < total && passages.get(i).kind() != Block.Kind.CODE;
        i--) {
      Passage passage = passages.get(i);
      boolean heading = passage.kind() == Block.Kind.HEADING && !passage.isMostlyLinks();
      if ((heading || after * 20 < total)
          && !isVerbatim(passage)
          && Boilerplate.headsAppendix(passage)) {
        end = i;
      }
      after += passage.prose();
    }
    return passages.subList(0, end);
  }

  private static List<Passage> withoutInterruptions(List<Passage> passages, Survey page) {
    List<Passage> kept = new ArrayList<>();
    boolean[] repeats = repeats(passages);
    for (int i = 0; i < passages.size(); i++) {
      Passage passage = passages.get(i);
      if (isVerbatim(passage)
          || !(isNavigation(passages, i, page)
              || repeats[i]
              || Boilerplate.interrupts(passage, page))) {
        kept.add(passage);
      }
    }
    return kept;
  }

  /** A link that stands alone is part of the text if it titles some prose or cites another site. */
  private static boolean isNavigation(List<Passage> passages, int index, Survey page) {
    Passage passage = passages.get(index);
    if (!passage.isMostlyLinks()) {
      return false;
    }
    if (passage.kind() == Block.Kind.HEADING) {
      return index + 1 == passages.size() || passages.get(index + 1).prose() == 0;
    }
    boolean running = passage.box().is("p") || passage.kind() != Block.Kind.PARAGRAPH;
    Box list = passage.kind() == Block.Kind.LIST_ITEM ? passage.box().parent : null;
    boolean inText = list != null && (page.prose(list) > 0 || page.isIntroduced(list));
    return !running || (!inText && page.linksWithinSite(passage) && passage.isAllLink());
  }

  /** Marks what is said again as a quote, or as a whole stretch for another size of screen. */
  private static boolean[] repeats(List<Passage> passages) {
    boolean[] repeats = new boolean[passages.size()];
    Map<String, Passage> firsts = new HashMap<>();
    int start = 0;
    int repeated = 0;
    for (int i = 0; i <= passages.size(); i++) {
      Passage passage = i < passages.size() ? passages.get(i) : null;
      Passage first = passage == null ? null : firsts.putIfAbsent(passage.text(), passage);
      if (passage != null
          && first != null
          && !areSiblings(first, passage)
          && !areSetAlike(first.box(), passage.box())) {
        repeats[i] = passage.kind() == Block.Kind.QUOTE && passage.size() >= SHORTEST_REQUOTE;
        repeated += passage.prose();
      } else {
        if (repeated >= SHORTEST_COPY) {
          Arrays.fill(repeats, start, i, true);
        }
        start = i + 1;
        repeated = 0;
      }
    }
    return repeats;
  }

  /** Whether the boxes have the same tags and classes all the way up to where they meet. */
  private static boolean areSetAlike(@Nullable Box first, @Nullable Box second) {
    Box one = first;
    Box other = second;
    while (one != null && other != null && !one.equals(other)) {
      if (!one.is(other.element.normalName())
          || !one.element.className().equals(other.element.className())) {
        return false;
      }
      one = one.parent;
      other = other.parent;
    }
    return Objects.equals(one, other);
  }

  private static boolean opens(List<Passage> passages, int index) {
    Passage passage = passages.get(index);
    return passage.prose() > 0
        || passage.kind() != Block.Kind.PARAGRAPH
        || (index + 1 < passages.size() && runsOn(passage, passages.get(index + 1)));
  }

  private static boolean closes(List<Passage> passages, int index, Survey page) {
    Passage passage = passages.get(index);
    if (isVerbatim(passage)) {
      return true;
    }
    if (passage.kind() == Block.Kind.HEADING) {
      return passage.prose() > 0;
    }
    return !passage.text().endsWith(":")
        && !Boilerplate.appeals(passage)
        && (passage.prose() > 0
            || passage.kind() != Block.Kind.PARAGRAPH
            || (passage.box().is("p") && passage.linked() > 0 && !page.linksWithinSite(passage))
            || (index > 0 && runsOn(passage, passages.get(index - 1))));
  }

  /** Whether a short paragraph is set like the text beside it, and so belongs to it. */
  private static boolean runsOn(Passage passage, Passage neighbour) {
    return passage.box().is("p")
        && areSiblings(passage, neighbour)
        && passage.box().element.className().equals(neighbour.box().element.className());
  }

  private static boolean areSiblings(Passage one, Passage other) {
    return Objects.equals(one.box().parent, other.box().parent);
  }

  private static boolean isVerbatim(Passage passage) {
    return passage.kind() == Block.Kind.TABLE || passage.kind() == Block.Kind.CODE;
  }
}
