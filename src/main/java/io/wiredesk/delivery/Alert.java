package io.wiredesk.delivery;

import org.jspecify.annotations.Nullable;

/**
 * Something that a person should know.
 *
 * @param kind a stable name for routes to branch on, such as {@code source-failing}
 * @param subject the source, destination or brief that it is about
 * @param message a sentence that stands by itself, and holds no secret
 */
public record Alert(String kind, String subject, String message, @Nullable String owner) {}
