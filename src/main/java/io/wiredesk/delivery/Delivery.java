package io.wiredesk.delivery;

import org.jspecify.annotations.Nullable;

/**
 * One event on its way to one destination. An alert has no item, source or title.
 *
 * @param eventId the {@code id} that the receiver sees
 * @param status {@code pending}, {@code delivered} or {@code dead}
 * @param attempts since it was queued or last replayed
 * @param error why it has not arrived, if anything is wrong
 * @param endedAt when it was delivered or given up
 */
public record Delivery(
    long id,
    String eventId,
    String event,
    @Nullable Long item,
    @Nullable String source,
    @Nullable String title,
    String destination,
    String status,
    int attempts,
    @Nullable String error,
    String queuedAt,
    @Nullable String nextAttemptAt,
    @Nullable String endedAt) {}
