package io.wiredesk.memory;

import io.wiredesk.item.Item;
import io.wiredesk.item.Marks;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An item of a feed's body, and what the memory makes of it.
 *
 * @param key the hash that stands for it under the {@code key} option
 * @param known the hash by which it was recognised. It has no item id if the earlier sighting is in
 *     this same body
 * @param roles every hash of the item, with what it is seen as
 * @param unrecorded whether the memory lacks any of those
 */
public record Sighting(
    Item item,
    Marks marks,
    long key,
    @Nullable Known known,
    Map<Long, Integer> roles,
    boolean unrecorded) {

  public boolean isNew() {
    return known == null;
  }

  /** Whether it is known without a stored item, as one is that an entry above it has shown. */
  public boolean isRepeat() {
    return known != null && known.itemId() == null;
  }
}
