package io.wiredesk.delivery;

import org.jspecify.annotations.Nullable;

/**
 * A delivery that a worker has taken.
 *
 * @param itemId null for an alert
 * @param body null if it is large, and so read only when its turn comes
 * @param failingSince when it first failed, or 0
 */
@SuppressWarnings("ArrayRecordComponent") // parcels are never compared
record Parcel(
    long id,
    @Nullable Long itemId,
    String eventId,
    String event,
    long createdAt,
    boolean withArticle,
    byte @Nullable [] body,
    int size,
    int failures,
    long failingSince) {
  @Override
  public String toString() {
    return eventId;
  }
}
