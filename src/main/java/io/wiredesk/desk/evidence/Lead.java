package io.wiredesk.desk.evidence;

import org.jspecify.annotations.Nullable;

/**
 * An item that triage gave to a story.
 *
 * @param topic the topic decision
 * @param explanation why it was taken
 * @param time when it was published or, if that is unknown or later, retrieved
 * @param editedAt when its publisher last changed the item, or 0. To have the page read again and
 *     the briefs that cite it flagged, change this and wake the story
 * @param related the published article that is closest to it
 */
public record Lead(
    String id,
    String source,
    @Nullable String link,
    String title,
    String summary,
    String topic,
    String explanation,
    long time,
    long editedAt,
    @Nullable Related related) {
  public boolean isUpdate() {
    return topic.equals("update");
  }

  /** A copy of what the story has, read only because its source is primary. */
  public boolean isRepeat() {
    return topic.equals("skip");
  }

  public boolean inDoubt() {
    return topic.equals("review");
  }
}
