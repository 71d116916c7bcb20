package io.wiredesk.article;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Picks the box that holds the article, taking some roles for noise, and the passages in it. */
final class Selection {
  private static final double TRUST_IN_NOISE = 0.25;
  private static final double TRUST_BEFORE_HEADLINE = 0.3;
  private static final double MOST = 0.85;
  private static final double MOST_IF_NAMED = 0.5;
  private static final int SHORTEST_LEAD = 80;
  private static final int MOST_LEADS = 2;

  private final Survey page;
  private final double[] worth;
  private final double[] trust;

  /** For each box, the innermost noise that it is or lies in. */
  private final @Nullable Box[] noiseAround;

  final Box root;

  Selection(Survey page, Set<Role> noise) {
    this.page = page;
    int count = page.boxes.size();
    worth = new double[count];
    trust = new double[count];
    noiseAround = new Box[count];
    trust[0] = 1;
    for (Box box : page.boxes) {
      if (box.parent != null) {
        Role role = page.roleOf(box);
        boolean noisy = noise.contains(role);
        double doubt = role == Role.COMMENTS ? TRUST_IN_NOISE * TRUST_IN_NOISE : TRUST_IN_NOISE;
        noiseAround[box.index] = noisy ? box : noiseAround[box.parent.index];
        trust[box.index] = trust[box.parent.index] * (noisy ? doubt : 1);
      }
    }
    for (Passage passage : page.passages) {
      worth[passage.box().index] += page.discussion ? passage.prose() : passage.worth();
    }
    for (int i = count - 1; i > 0; i--) {
      Box box = page.boxes.get(i);
      if (box.parent != null && !box.equals(noiseAround[i])) {
        worth[box.parent.index] += worth[i];
      }
    }
    root = narrowed(richest());
  }

  /** How much the chosen box has to say. */
  double worth() {
    return Math.max(0, worth[root.index]);
  }

  List<Passage> passages() {
    List<Passage> kept = new ArrayList<>();
    int start = root.start;
    if (page.holdsHeadline(root) && page.prose(start, page.headline) * 4 < page.prose(root)) {
      start = page.headline + 1;
    } else if (page.headline >= 0 && page.headline < start) {
      page.passages.subList(page.headline + 1, start).stream()
          .filter(passage -> passage.size() >= SHORTEST_LEAD && isLead(passage) && isClear(passage))
          .limit(MOST_LEADS)
          .forEach(kept::add);
    }
    page.passages.subList(start, root.end).stream().filter(this::isClear).forEach(kept::add);
    return kept;
  }

  private Box richest() {
    Box richest = page.boxes.get(0);
    double most = 0;
    for (Box box : page.boxes) {
      double trusted = worth[box.index] * trust[box.index];
      trusted *= box.end <= page.headline ? TRUST_BEFORE_HEADLINE : 1;
      if (trusted > most) {
        richest = box;
        most = trusted;
      }
    }
    while (!richest.isContainer()
        && richest.parent != null
        && !richest.equals(noiseAround[richest.index])) {
      richest = richest.parent;
    }
    return richest;
  }

  /** The innermost box that has most of this one's worth. What is around it is seldom article. */
  private Box narrowed(Box wide) {
    List<Box> within =
        page.boxes.subList(wide.index + 1, wide.next).stream()
            .filter(box -> trust[box.index] == trust[wide.index] && worth[box.index] > 0)
            .toList();
    Map<String, Double> byClass = worthByClass(within);
    Box narrow = wide;
    for (Box box : within) {
      double own = worth[box.index];
      boolean named =
          !page.discussion
              && (box.role == Role.BODY || (box.role == Role.MAIN && page.holdsHeadline(box)));
      boolean most =
          named
              ? own >= MOST_IF_NAMED * worth[narrow.index]
              : own >= MOST * worth[(narrow.role == Role.MAIN ? narrow : wide).index]
                  && narrow.role != Role.BODY
                  && box.end - box.start > 1
                  && (!page.discussion
                      || box.start <= page.headline + 1
                      || page.prose(
                              Math.max(page.headline, narrow.start),
                              Math.max(page.headline, box.start))
                          < SHORTEST_LEAD);
      // A text that is split into parts of one class must not be narrowed to its longest part.
      if (most
          && narrow.contains(box)
          && box.isContainer()
          && (!named || own >= 0.95 * byClass.getOrDefault(box.element.className(), 0.0))) {
        narrow = box;
      }
    }
    return narrow;
  }

  private Map<String, Double> worthByClass(List<Box> boxes) {
    Map<String, Double> sums = new HashMap<>();
    Map<String, Box> outermost = new HashMap<>();
    for (Box box : boxes) {
      String name = box.role == Role.BODY ? box.element.className() : "";
      Box outer = outermost.get(name);
      if (!name.isEmpty() && (outer == null || !outer.contains(box))) {
        outermost.put(name, box);
        sums.merge(name, worth[box.index], Double::sum);
      }
    }
    return sums;
  }

  /** Whether it reads as the summary that stands between a headline and the body. */
  private static boolean isLead(Passage passage) {
    return passage.endsSentence() && !passage.isMostlyLinks();
  }

  private boolean isClear(Passage passage) {
    Box noise = noiseAround[passage.box().index];
    return (noise == null || noise.contains(root))
        && !passage.isAside()
        && !passage.text().equals(page.title);
  }
}
