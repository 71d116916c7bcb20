package io.wiredesk.desk.triage;

import com.fasterxml.jackson.annotation.JsonValue;
import io.wiredesk.base.UsageException;
import java.util.Locale;

/** What the desk does with a lead. */
public enum Decision {
  NEW,
  UPDATE,
  SKIP,
  REVIEW;

  public static Decision of(String label) {
    for (Decision decision : values()) {
      if (decision.label().equalsIgnoreCase(label.strip())) {
        return decision;
      }
    }
    throw new UsageException("'" + label + "' is no decision: use new, update, skip or review");
  }

  /** The name in routes, rows and output. */
  @JsonValue
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
