package io.wiredesk.desk.triage;

import org.jspecify.annotations.Nullable;

/**
 * What a topic decision knows of an item. Text is plain, and empty where the item has none.
 *
 * @param published in epoch milliseconds, as is {@code retrieved}
 */
public record Lead(
    long id,
    String source,
    String title,
    String summary,
    String categories,
    @Nullable Long published,
    long retrieved) {

  long time() {
    return published == null ? retrieved : published;
  }
}
