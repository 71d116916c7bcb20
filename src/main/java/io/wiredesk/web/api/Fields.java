package io.wiredesk.web.api;

import io.wiredesk.base.UsageException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks the fields of a request's body, any of which JSON may leave out or set to null. */
final class Fields {
  private Fields() {}

  static String required(String name, @Nullable String value) {
    if (value == null || value.isBlank()) {
      throw new UsageException("the field " + name + " is missing");
    }
    return value;
  }

  static <T> List<T> orEmpty(@Nullable List<T> list) {
    return list == null ? List.of() : list;
  }

  static <T> Map<String, T> orEmpty(@Nullable Map<String, T> map) {
    return map == null ? Map.of() : map;
  }
}
