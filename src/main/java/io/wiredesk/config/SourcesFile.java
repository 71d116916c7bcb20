package io.wiredesk.config;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One valid sources file, before the destinations that it names are looked up among all files. */
record SourcesFile(
    List<Source> sources,
    List<Placed<Destination>> destinations,
    List<Target> alertsTo,
    @Nullable Placed<ToolkitSpec> toolkit) {

  /** Something with the line that declares it. */
  record Placed<T>(T value, Place place) {}

  /** An entry of {@code to}: a name, or a URI with the destination that it stands for. */
  record Target(String name, @Nullable Destination inline, Place place) {}

  /** A source whose {@code to} is still to be filled from its targets. */
  record Source(SourceSpec spec, List<Target> to, Subscription listing, Place place) {}
}
