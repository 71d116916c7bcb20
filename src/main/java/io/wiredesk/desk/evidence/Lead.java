package io.wiredesk.desk.evidence;

import org.jspecify.annotations.Nullable;

/**
 * An item that triage gave to a story.
 *
 * @param topic the topic decision
 * @param explanation why it was taken
 * @param time when it was published or, if that is unknown or later, retrieved
 */
public record Lead(
    String id,
    String source,
    @Nullable String link,
    String title,
    String summary,
    String topic,
    String explanation,
    long time) {
  public boolean isUpdate() {
    return topic.equals("update");
  }

  public boolean inDoubt() {
    return topic.equals("review");
  }
}
