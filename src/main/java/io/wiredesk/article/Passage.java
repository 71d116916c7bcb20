package io.wiredesk.article;

import java.util.List;

/**
 * Text that a browser would lay out as one block.
 *
 * @param size its length in Latin letters' worth: an ideograph counts for several
 * @param linked how much of that size is in links
 * @param aside how much of it is in inline elements that are marked as dates, credits and the like
 */
record Passage(
    Box box, Block.Kind kind, String text, List<Run> runs, int size, int linked, int aside) {
  private static final String SENTENCE_ENDS = ".!?…:;。！？：।؟";
  private static final String CLOSERS = "\"'”“’»«)]」』）";

  boolean isMostlyLinks() {
    return linked * 4 > size * 3;
  }

  boolean isAllLink() {
    return size - linked <= (endsSentence() ? 0 : 3);
  }

  boolean isAside() {
    return aside * 2 > size;
  }

  boolean isCutShort() {
    return text.endsWith("…")
        || text.endsWith("...")
        || text.endsWith("…]")
        || text.endsWith("...]");
  }

  /** How much of it reads as content: none of a label, a heading or a link. */
  int prose() {
    if (isMostlyLinks() || isAside()) {
      return 0;
    }
    boolean content =
        switch (kind) {
          case CODE, TABLE -> true;
          case HEADING -> size > 150;
          default -> size > 80 || (size > 20 && endsSentence());
        };
    return content ? size - linked : 0;
  }

  /** How strongly it speaks for, or against, the box around it being the article. */
  double worth() {
    if (isMostlyLinks()) {
      return -Math.min(size, 40) * 0.5;
    }
    return prose() > 0 ? prose() : (size - linked) * 0.2;
  }

  boolean endsSentence() {
    int last = text.length() - 1;
    while (last >= 0 && CLOSERS.indexOf(text.charAt(last)) >= 0) {
      last--;
    }
    return last >= 0 && SENTENCE_ENDS.indexOf(text.charAt(last)) >= 0;
  }
}
