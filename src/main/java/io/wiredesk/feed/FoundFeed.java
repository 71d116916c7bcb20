package io.wiredesk.feed;

import org.jspecify.annotations.Nullable;

/** The address of a feed, with the title that it or its site gives it. */
public record FoundFeed(String url, @Nullable String title) {}
