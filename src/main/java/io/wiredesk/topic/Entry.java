package io.wiredesk.topic;

/**
 * A remembered item or published article.
 *
 * @param story what it belongs to; an article is its own story
 * @param source the hash of its source's name
 * @param time when it was published or else seen, in epoch milliseconds
 */
public record Entry(long id, long story, int source, long time, Fingerprint fingerprint) {}
