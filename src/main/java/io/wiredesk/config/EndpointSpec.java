package io.wiredesk.config;

import io.wiredesk.base.Home;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The options of a {@code feed:} endpoint.
 *
 * @param memory null for the route's id
 * @param toolkit what the endpoint changes in the {@code toolkit:} settings
 */
public record EndpointSpec(
    Options options,
    @Nullable String memory,
    Schedule every,
    boolean isToolkit,
    UnaryOperator<ToolkitSpec> toolkit) {
  private static final Names NAMES =
      Names.of("url memory every mode").and(OptionReader.NAMES).and(SourcesReader.TOOLKIT);

  private enum Mode {
    ACTION,
    TOOLKIT
  }

  /** Validates options as {@link Options#of} does. Their placeholders are already expanded. */
  public static EndpointSpec of(Map<String, ?> given, Home home) {
    given.keySet().forEach(EndpointSpec::checkName);
    Values values = new Values(given, NAMES, Placeholders.NONE);
    Options options = OptionReader.read(values);
    boolean toolkit = values.choice("mode", Mode.ACTION) == Mode.TOOLKIT;
    for (String name : SourcesReader.TOOLKIT.all()) {
      if (values.has(name) && !toolkit) {
        throw new OptionException(name, "it is an option of the toolkit. Add mode=toolkit");
      }
    }
    Schedule every = SourcesReader.every(values, options);
    if (every.equals(Schedule.MANUAL)) {
      throw new OptionException("every", "to fetch on demand, use the endpoint in to:");
    }
    ToolkitSpec own = SourcesReader.toolkit(values, home);
    return new EndpointSpec(
        options,
        values.text("memory"),
        every,
        toolkit,
        shared ->
            new ToolkitSpec(
                (values.has("feeds") ? own : shared).feeds(),
                (values.has("allow") ? own : shared).allowAny(),
                (values.has("chars") ? own : shared).chars(),
                (values.has("block") ? own : shared).block()));
  }

  /** The options' names, in kebab-case. */
  public static List<String> names() {
    return NAMES.all();
  }

  private static void checkName(String name) {
    if (NAMES.find(name) == null) {
      throw new OptionException(
          name,
          "there is no such option. If it belongs to the feed's address, write url=RAW(ADDRESS). "
              + NAMES.hint(name));
    }
  }
}
