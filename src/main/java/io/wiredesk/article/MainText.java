package io.wiredesk.article;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * The passages that make up a page's article, and the box around them.
 *
 * @param untrimmed the same with its credits and lone links, where a source is often named
 */
record MainText(Box root, List<Passage> passages, List<Passage> untrimmed) {
  private static final int TOO_LITTLE = 150;

  static MainText whole(Layout layout) {
    return new MainText(layout.boxes.get(0), layout.passages, layout.passages);
  }

  /** Believes the page's markup first, and less of it when that leaves far more to read. */
  static MainText find(Survey page) {
    Set<Role> noise = EnumSet.of(Role.DOUBTFUL, Role.FURNITURE, Role.COMMENTS, Role.HIDDEN);
    Selection best = new Selection(page, noise);
    noise.remove(Role.DOUBTFUL);
    best = better(best, new Selection(page, noise), best.worth() < 1000 ? 3 : 2);
    if (best.worth() < TOO_LITTLE) {
      noise.remove(Role.HIDDEN);
      best = better(best, new Selection(page, noise), 2);
    }
    List<Passage> untrimmed = best.passages();
    return new MainText(best.root, Trimming.trim(untrimmed, page), untrimmed);
  }

  private static Selection better(Selection strict, Selection lenient, int factor) {
    return lenient.worth() > factor * strict.worth() ? lenient : strict;
  }

  int size() {
    return passages.stream().mapToInt(Passage::size).sum();
  }
}
