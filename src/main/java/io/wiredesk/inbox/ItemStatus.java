package io.wiredesk.inbox;

import com.fasterxml.jackson.annotation.JsonValue;
import io.wiredesk.base.UsageException;
import java.util.List;
import java.util.Locale;

/** Where a stored item stands. */
public enum ItemStatus {
  STORED,
  QUEUED,
  DELIVERED,
  DEAD,
  FILTERED,
  WAITING,
  HELD,
  BACKFILL;

  private final String text = name().toLowerCase(Locale.ROOT);

  public static ItemStatus of(String text) {
    for (ItemStatus status : values()) {
      if (status.text.equalsIgnoreCase(text)) {
        return status;
      }
    }
    throw new UsageException("an item's status is one of " + List.of(values()) + ", not " + text);
  }

  @JsonValue
  @Override
  public String toString() {
    return text;
  }
}
