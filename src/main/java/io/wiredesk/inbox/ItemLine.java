package io.wiredesk.inbox;

import org.jspecify.annotations.Nullable;

/**
 * A stored item as lists show it. Times are in ISO form.
 *
 * @param updated when its title or text last changed
 * @param reason why it has not fired
 * @param topic the desk's decision, if it went there
 */
public record ItemLine(
    long id,
    String source,
    @Nullable String title,
    @Nullable String link,
    @Nullable String published,
    String seen,
    @Nullable String updated,
    ItemStatus status,
    @Nullable String reason,
    @Nullable String topic,
    @Nullable String explanation) {}
