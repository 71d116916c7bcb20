package io.wiredesk.feed;

import io.wiredesk.base.InputException;
import io.wiredesk.base.Limits;
import io.wiredesk.item.Item;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Counts what one feed costs in memory, and refuses it past a limit. A few bytes of markup can make
 * a hundred bytes of objects, so the size of the body alone is no bound.
 */
final class Tally {
  static final int MOST_PARTS = 200_000;
  private static final int BYTES_A_RAW_VALUE = 50;

  private final Limits limits;
  private final long bytes;
  private int items;
  private int parts;
  private long rawValues;
  private long characters;

  Tally(Limits limits) {
    this.limits = limits;
    this.bytes = Math.max(limits.feedBytes(), Limits.DEFAULT.feedBytes());
  }

  /** Counts an element with its attributes, or a JSON value. The root's depth is 1. */
  void part(int depth, int attributes) {
    if (depth > limits.nesting()) {
      throw Refusals.nesting(limits);
    }
    parts += 1 + attributes;
    if (parts > MOST_PARTS) {
      throw Refusals.parts();
    }
  }

  /**
   * How many parts are held. Give it to {@link #release} when the item that starts now is mapped.
   */
  int held() {
    return parts;
  }

  void release(int heldBefore) {
    parts = heldBefore;
  }

  Item item(Item item) {
    if (++items > limits.items()) {
      throw Refusals.items(limits);
    }

    rawValues += item.categories().size() + count(item.raw());
    characters += length(item.link()) + length(item.description()) + length(item.content());
    characters += item.enclosure() == null ? 0 : item.enclosure().url().length();
    if (rawValues > bytes / BYTES_A_RAW_VALUE || characters / 2 > bytes) {
      throw new InputException(
          "the feed's items would take more memory than its size limit allows"
              + " (wiredesk.limits.feed-size)");
    }
    return item;
  }

  private static int length(@Nullable String text) {
    return text == null ? 0 : text.length();
  }

  private static int count(Object raw) {
    Collection<?> values =
        raw instanceof Map<?, ?> map
            ? map.values()
            : raw instanceof List<?> list ? list : List.of();
    int count = values.size();
    for (Object value : values.toArray()) {
      count += value instanceof String ? 0 : count(value);
    }
    return count;
  }
}
