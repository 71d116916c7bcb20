package io.wiredesk.memory;

import org.jspecify.annotations.Nullable;

/**
 * A remembered hash.
 *
 * @param itemId the stored item that had it. An action stores none
 * @param wording that item's present wording
 */
public record Known(long hash, int roles, @Nullable Long itemId, @Nullable Long wording) {}
