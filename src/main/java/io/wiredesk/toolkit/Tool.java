package io.wiredesk.toolkit;

import io.wiredesk.base.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A tool as models are told of it in {@code tools.json}. */
record Tool(String name, String title, String description, Map<String, Object> inputSchema) {
  static final List<Tool> ALL = load();

  static Optional<Tool> named(String name) {
    return ALL.stream().filter(tool -> tool.name.equals(name)).findFirst();
  }

  List<String> argumentNames() {
    Map<?, ?> properties = (Map<?, ?>) Objects.requireNonNull(inputSchema.get("properties"));
    return properties.keySet().stream().map(String::valueOf).toList();
  }

  private static List<Tool> load() {
    try (InputStream in = Tool.class.getResourceAsStream("tools.json")) {
      return List.of(Json.MAPPER.readValue(in, Tool[].class));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
