package io.wiredesk.toolkit;

import java.util.function.IntFunction;

/** The most characters that a reply may have. */
record ReplyBudget(int chars) {
  private static final int LONGEST_WORD = 30;

  boolean fits(Reply reply) {
    return reply.length() <= chars;
  }

  /** The largest amount, up to {@code most}, whose reply fits; 0 if none does. */
  int largest(int most, IntFunction<Reply> replyWith) {
    if (fits(replyWith.apply(most))) {
      return most; // tried apart, since a whole reply needs no note and so may be the shorter
    }
    int low = 0;
    int high = most - 1;
    while (low < high) {
      int middle = (low + high + 1) >>> 1;
      if (fits(replyWith.apply(middle))) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }

  /** The reply with the largest amount that fits. */
  Reply fill(int most, IntFunction<Reply> replyWith) {
    return replyWith.apply(largest(most, replyWith));
  }

  String limit() {
    return "the reply limit of " + chars + " characters";
  }

  /** At most so many characters, ending between words and in an ellipsis if any were dropped. */
  static String cut(String text, int most) {
    if (text.length() <= most) {
      return text;
    }
    if (most < 2) {
      return "";
    }
    int end = most - 1;
    for (int at = end; at > 0 && at > end - LONGEST_WORD; at--) {
      if (Character.isWhitespace(text.charAt(at))) {
        return text.substring(0, at) + "…";
      }
    }
    return text.substring(0, Character.isLowSurrogate(text.charAt(end)) ? end - 1 : end) + "…";
  }
}
