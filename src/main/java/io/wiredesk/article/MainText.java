package io.wiredesk.article;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The passages that make up a page's article, and the box around them. */
record MainText(Box root, List<Passage> passages) {
  static MainText whole(Layout layout) {
    return new MainText(layout.boxes.get(0), layout.passages);
  }

  static MainText find(Layout layout, @Nullable String title) {
    List<Box> boxes = layout.boxes;
    double[] worth = new double[boxes.size()];
    for (Passage passage : layout.passages) {
      worth[passage.box().index] += passage.size() - 1.5 * passage.linked() - 15;
    }
    for (int i = boxes.size() - 1; i > 0; i--) {
      Box box = boxes.get(i);
      if (box.parent != null && !box.role.isNoise()) {
        worth[box.parent.index] += worth[i];
      }
    }
    double[] trust = new double[boxes.size()];
    Box root = boxes.get(0);
    for (Box box : boxes) {
      trust[box.index] = box.parent == null ? 1 : trust[box.parent.index];
      trust[box.index] *= box.role.isNoise() ? 0.3 : 1;
      if (worth[box.index] * trust[box.index]
          > Math.max(0, worth[root.index] * trust[root.index])) {
        root = box;
      }
    }
    List<Passage> kept = new ArrayList<>();
    for (Passage passage : layout.passages.subList(root.start, root.end)) {
      if (trust[passage.box().index] == trust[root.index] && !passage.text().equals(title)) {
        kept.add(passage);
      }
    }
    return new MainText(root, kept);
  }

  int size() {
    return passages.stream().mapToInt(Passage::size).sum();
  }
}
