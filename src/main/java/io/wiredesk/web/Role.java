package io.wiredesk.web;

import com.fasterxml.jackson.annotation.JsonValue;
import io.wiredesk.base.UsageException;
import java.util.Arrays;
import java.util.Locale;

/** What a token may do. An engineer may do all that the other two may. */
public enum Role {
  ENGINEER,
  EDITOR,
  TOOL;

  public static Role named(String name) {
    return Arrays.stream(values())
        .filter(role -> role.name().equalsIgnoreCase(name.strip()))
        .findFirst()
        .orElseThrow(() -> new UsageException("the role must be engineer, editor or tool"));
  }

  @JsonValue
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
