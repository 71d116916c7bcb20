package io.wiredesk.feed;

import io.wiredesk.base.InputException;
import io.wiredesk.base.Limits;
import java.io.IOException;
import java.io.UnsupportedEncodingException;

/** The errors that XML and JSON feeds share. One for a limit names its setting. */
final class Refusals {

  private static final int MB = 1024 * 1024;

  private Refusals() {}

  static InputException size(Limits limits) {
    long bytes = limits.feedBytes();
    String size = bytes % MB == 0 ? bytes / MB + " MB" : bytes + " bytes";
    return past("is larger than the size limit of " + size, "feed-size");
  }

  static InputException items(Limits limits) {
    return past("has more than the limit of " + limits.items() + " items", "items");
  }

  static InputException nesting(Limits limits) {
    return past("is deeper than the nesting limit of " + limits.nesting(), "nesting");
  }

  static InputException parts() {
    return new InputException(
        "the feed has more than the limit of "
            + Tally.MOST_PARTS
            + " elements and attributes in one item and its channel");
  }

  static InputException unreadable(Exception failure) {
    Throwable cause = failure.getCause() instanceof IOException inner ? inner : failure;
    String fault =
        cause instanceof UnsupportedEncodingException ? "it declares the unknown charset " : "";
    return new InputException("cannot read the feed: " + fault + cause.getMessage(), cause);
  }

  private static InputException past(String fault, String setting) {
    return new InputException("the feed " + fault + " (wiredesk.limits." + setting + ")");
  }
}
