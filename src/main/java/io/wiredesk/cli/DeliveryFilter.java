package io.wiredesk.cli;

import io.wiredesk.delivery.Selection;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that choose deliveries. */
final class DeliveryFilter {
  @Option(names = "--status", paramLabel = "STATUS", description = "pending or dead.")
  @Nullable String status;

  @Option(names = "--source", paramLabel = "ID", description = "Only those of this source.")
  @Nullable String source;

  @Option(names = "--destination", paramLabel = "NAME", description = "Only those to this one.")
  @Nullable String destination;

  Selection select(@Nullable String usualStatus, @Nullable String id) {
    return new Selection(status == null ? usualStatus : status, source, destination, null, id);
  }
}
