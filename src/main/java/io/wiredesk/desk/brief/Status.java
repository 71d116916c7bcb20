package io.wiredesk.desk.brief;

import com.fasterxml.jackson.annotation.JsonValue;
import io.wiredesk.base.UsageException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Where a brief stands. */
public enum Status {
  READY,
  REVIEW,
  FAILED,
  ACCEPTED,
  REJECTED,
  ARCHIVED;

  /** Those that wait for an editor. */
  public static final List<Status> OPEN = List.of(READY, REVIEW, FAILED);

  /** The status of this name, or a {@link UsageException} that lists them. */
  public static Status of(String label) {
    return Arrays.stream(values())
        .filter(status -> status.name().equalsIgnoreCase(label.strip()))
        .findFirst()
        .orElseThrow(
            () ->
                new UsageException(
                    "'"
                        + label
                        + "' is not a status of a brief. Use one of "
                        + Arrays.toString(values())));
  }

  @JsonValue
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
