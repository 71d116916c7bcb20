package io.wiredesk.config;

import io.wiredesk.base.Secret;
import io.wiredesk.base.UsageException;
import java.util.List;
import java.util.Map;

/**
 * What all the sources files say together.
 *
 * @param destinations by name: {@code desk}, the declared ones, and URIs written straight in {@code
 *     to}
 */
public record Configuration(
    List<SourceSpec> sources,
    Map<String, Destination> destinations,
    List<Destination> alertsTo,
    ToolkitSpec toolkit) {

  /** The destination with this name, or a {@link UsageException} that lists them. */
  public Destination destination(String name) {
    Destination known = destinations.get(name);
    if (known == null) {
      throw new UsageException(
          "there is no destination \"%s\". There are: %s"
              .formatted(name, String.join(", ", destinations.keySet())));
    }
    return known;
  }

  /** The toolkit's own feeds or, if it lists none, those of sources without credentials. */
  public List<Secret> toolkitFeeds() {
    return toolkit.feeds().isEmpty()
        ? sources.stream()
            .filter(source -> !source.hasCredentials())
            .map(SourceSpec::url)
            .distinct()
            .toList()
        : toolkit.feeds();
  }
}
