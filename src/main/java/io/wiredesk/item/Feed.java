package io.wiredesk.item;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A parsed feed.
 *
 * @param ttl how long the publisher asks readers to wait between polls
 * @param raw every other element and attribute, without the items
 * @param items in document order
 */
public record Feed(
    @Nullable String title,
    @Nullable String link,
    @Nullable String description,
    @Nullable Duration ttl,
    Map<String, Object> raw,
    List<Item> items) {}
