package io.wiredesk.desk.triage;

import io.wiredesk.desk.evidence.Related;
import org.jspecify.annotations.Nullable;

/**
 * The desk's record of an item, with its topic decision beside what it matched. Times are ISO 8601.
 *
 * @param id the item's
 * @param topic null until it is decided
 * @param story null until then too, and for an item that is not for the audience
 * @param likeness to {@code match} or {@code article}, in per cent; null if an editor chose them
 * @param match the earlier item that the decision rests on
 * @param article the published article that it rests on
 * @param decidedBy the editor who last confirmed or changed the decision, if any
 */
public record DeskRecord(
    long id,
    String source,
    @Nullable String feedUrl,
    @Nullable String link,
    @Nullable String guid,
    @Nullable String published,
    String retrieved,
    String title,
    String summary,
    String duplicateKey,
    @Nullable Decision topic,
    @Nullable String explanation,
    @Nullable Long story,
    @Nullable Long likeness,
    @Nullable Matched match,
    @Nullable Related article,
    @Nullable String decidedBy,
    @Nullable String decidedAt) {

  /** Changes whenever the decision does. See {@link Corrections#unlessChanged}. */
  public String stamp() {
    return topic + "/" + story + "/" + decidedAt;
  }

  /** An earlier item, and the story that it is in now. */
  public record Matched(
      long id,
      String source,
      String title,
      String summary,
      @Nullable String link,
      @Nullable String published,
      @Nullable Long story) {}
}
