package io.wiredesk.delivery;

import io.wiredesk.config.Catalog;
import io.wiredesk.config.Configuration;
import io.wiredesk.config.SourceSpec;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds a source among those now configured. */
final class Specs {
  private final Catalog catalog;
  private @Nullable Configuration indexed;
  private final Map<String, SourceSpec> byId = new HashMap<>();

  Specs(Catalog catalog) {
    this.catalog = catalog;
  }

  @SuppressWarnings("ReferenceEquality") // comparing two configurations reads every source
  synchronized @Nullable SourceSpec find(String id) {
    Configuration current = catalog.current();
    if (current != indexed) {
      byId.clear();
      current.sources().forEach(source -> byId.put(source.id(), source));
      indexed = current;
    }
    return byId.get(id);
  }
}
