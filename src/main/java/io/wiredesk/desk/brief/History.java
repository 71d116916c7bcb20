package io.wiredesk.desk.brief;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A brief's versions and audit trail, oldest first. Times are in ISO 8601. */
public record History(List<Version> versions, List<Event> events) {
  /**
   * One version, as it was written.
   *
   * @param author an editor, a model's name, or {@code quotes}
   */
  public record Version(int version, String author, String at, Content content) {}

  /**
   * Something that was done to the brief.
   *
   * @param version the version that it concerned; null for a request to the model
   */
  public record Event(
      String at, String who, String action, @Nullable Integer version, @Nullable String detail) {}
}
