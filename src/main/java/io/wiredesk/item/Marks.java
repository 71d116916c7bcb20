package io.wiredesk.item;

import java.util.List;

/**
 * The hashes by which an item is recognised. An item without a guid or link has none for it. A link
 * that had parameters stripped is also hashed as it stood, so that a change of {@code strip-params}
 * forgets nothing.
 *
 * @param guids the stripped form first
 * @param links the stripped form first
 * @param fingerprints link without scheme and host, title, date and text; the stripped form first
 * @param wording title and text alone, to tell an edit from a move
 */
public record Marks(List<Long> guids, List<Long> links, List<Long> fingerprints, long wording) {
  public long fingerprint() {
    return fingerprints.get(0);
  }
}
