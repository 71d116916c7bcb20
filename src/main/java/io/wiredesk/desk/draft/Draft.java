package io.wiredesk.desk.draft;

import com.fasterxml.jackson.annotation.JsonIgnore;
import org.jspecify.annotations.Nullable;

/**
 * The record of a draft.
 *
 * @param status saving, saved, failed or exported
 * @param path its file, as an absolute path
 * @param error why the last save failed
 */
public record Draft(
    String id,
    String brief,
    String status,
    String path,
    String title,
    @Nullable String error,
    @Nullable String exportedTo) {
  @JsonIgnore
  public boolean isSaved() {
    return status.equals("saved") || status.equals("exported");
  }
}
