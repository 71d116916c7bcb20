package io.wiredesk.article;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** What can be told of a page from its shape: where its headline, prose and teasers are. */
final class Survey {
  private static final int LONGEST_TEASER = 450;
  private static final int SHORTEST_TEASER_LINK = 20;
  private static final int SHORTEST_ARTICLE = 500;

  final List<Box> boxes;
  final List<Passage> passages;
  final @Nullable String title;

  /** Whether the page is a forum thread or a question, whose replies are its content. */
  final boolean discussion;

  /** The number of the passage that is the headline, or -1. */
  final int headline;

  private final String site;
  private final int[] proseBefore;
  private final boolean[] teasers;

  Survey(Layout layout, @Nullable String title, boolean discussion) {
    this.boxes = layout.boxes;
    this.passages = layout.passages;
    this.title = title;
    this.discussion = discussion;
    site = Addresses.site(boxes.get(0).element.baseUri());
    proseBefore = new int[passages.size() + 1];
    for (int i = 0; i < passages.size(); i++) {
      proseBefore[i + 1] = proseBefore[i] + passages.get(i).prose();
    }
    headline = findHeadline();
    teasers = discussion ? new boolean[boxes.size()] : findTeasers();
  }

  int prose(int from, int to) {
    return proseBefore[to] - proseBefore[from];
  }

  int prose(Box box) {
    return prose(box.start, box.end);
  }

  boolean holdsHeadline(Box box) {
    return box.start <= headline && headline < box.end;
  }

  /** The role that the markup gives a box, corrected by what the box holds. */
  Role roleOf(Box box) {
    if (box.role.isNoise() && holdsHeadline(box) && prose(box) > SHORTEST_ARTICLE) {
      return Role.PLAIN;
    } else if (box.role == Role.DOUBTFUL && isLead(box)) {
      return Role.PLAIN;
    } else if (box.role == Role.COMMENTS && discussion) {
      return Role.DOUBTFUL;
    }
    return teasers[box.index] && !box.role.isNoise() ? Role.DOUBTFUL : box.role;
  }

  /** Whether the sentence before the box announces it, with a colon. */
  boolean isIntroduced(Box box) {
    Passage before = passages.get(Math.max(0, box.start - 1));
    return before.prose() > 0 && before.text().endsWith(":") && !Boilerplate.headsAppendix(before);
  }

  /** Whether the box is the first prose after the headline, and no more than that. */
  private boolean isLead(Box box) {
    return headline >= 0
        && box.start > headline
        && box.end - box.start <= 2
        && prose(headline + 1, box.start) == 0
        && prose(box) > 0;
  }

  /** Whether the passage's first link stays on this site, as far as can be told. */
  boolean linksWithinSite(Passage passage) {
    for (Run run : passage.runs()) {
      Element link = run.style().link();
      if (link != null) {
        String target = Addresses.site(link.attr("href"));
        return target.isEmpty() || site.isEmpty() || target.equals(site);
      }
    }
    return false;
  }

  private int findHeadline() {
    int found = -1;
    int bestRank = 0;
    for (int i = 0; i < passages.size(); i++) {
      Passage passage = passages.get(i);
      int rank = passage.box().is("h1") && passage.size() > 0 && !passage.isMostlyLinks() ? 1 : 0;
      if (passage.kind() == Block.Kind.HEADING && passage.text().equals(title)) {
        rank += passage.isMostlyLinks() ? 2 : 3;
      }
      if (rank > bestRank) {
        found = i;
        bestRank = rank;
      }
    }
    return found;
  }

  /** Cards that each lead to another page with a few words, and outnumber the boxes like them. */
  private boolean[] findTeasers() {
    record Likeness(@Nullable Box parent, String tag) {}
    int[] leadsBefore = new int[passages.size() + 1];
    for (int i = 0; i < passages.size(); i++) {
      leadsBefore[i + 1] = leadsBefore[i] + (leadsAway(passages.get(i)) ? 1 : 0);
    }
    boolean[] cards = new boolean[boxes.size()];
    Map<Likeness, Integer> cardCounts = new HashMap<>();
    Map<Likeness, Integer> longCounts = new HashMap<>();
    for (Box box : boxes) {
      if (box.end - box.start > 1) {
        boolean brief = prose(box) < LONGEST_TEASER;
        cards[box.index] =
            brief && leadsBefore[box.end] > leadsBefore[box.start] && !holdsHeadline(box);
        if (cards[box.index] || !brief) {
          (brief ? cardCounts : longCounts)
              .merge(new Likeness(box.parent, box.element.normalName()), 1, Integer::sum);
        }
      }
    }
    for (Box box : boxes) {
      if (cards[box.index]) {
        Likeness likeness = new Likeness(box.parent, box.element.normalName());
        cards[box.index] =
            cardCounts.getOrDefault(likeness, 0)
                > Math.max(
                    prose(box) == 0 || box.is("article") ? 1 : 2,
                    longCounts.getOrDefault(likeness, 0));
      }
    }
    return cards;
  }

  private boolean leadsAway(Passage passage) {
    return passage.isCutShort()
        || (passage.isMostlyLinks()
            && (passage.kind() == Block.Kind.HEADING || passage.size() > SHORTEST_TEASER_LINK)
            && linksWithinSite(passage));
  }
}
