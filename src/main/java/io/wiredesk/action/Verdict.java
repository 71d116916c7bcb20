package io.wiredesk.action;

import io.wiredesk.item.Item;
import org.jspecify.annotations.Nullable;

/**
 * What a run does with one of the feed's items.
 *
 * @param leftOut why it is not emitted, in words for a person; null if it is
 */
public record Verdict(Item item, @Nullable String leftOut) {
  public boolean emitted() {
    return leftOut == null;
  }
}
