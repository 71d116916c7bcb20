package io.wiredesk.source;

import org.jspecify.annotations.Nullable;

/**
 * A source as the commands, the API and the console show it. Times are in ISO form.
 *
 * @param url with its placeholders unexpanded
 * @param status of the last poll: ok, empty, unchanged or failed; null before the first
 * @param failures in a row
 * @param nextPoll null if it is paused or polled on demand alone
 * @param notBefore set while its host's {@code Retry-After} holds
 * @param lastNew items that the last poll stored
 */
public record SourceState(
    String id,
    String url,
    String every,
    @Nullable String owner,
    boolean paused,
    @Nullable String status,
    @Nullable String error,
    int failures,
    @Nullable String lastPoll,
    @Nullable String lastSuccess,
    @Nullable String nextPoll,
    @Nullable String notBefore,
    long items,
    long lastNew) {

  /** A poll that found something or changed the source's health. */
  public record Event(String time, String status, long newItems, @Nullable String error) {}
}
