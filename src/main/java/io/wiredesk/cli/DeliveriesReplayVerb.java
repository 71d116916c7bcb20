package io.wiredesk.cli;

import io.wiredesk.config.Catalog;
import io.wiredesk.delivery.Deliveries;
import io.wiredesk.delivery.Selection;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "replay",
    description = "Send deliveries again under their old ids: those named, or else the dead ones.")
final class DeliveriesReplayVerb extends Verb {
  @Parameters(paramLabel = "ID", description = "A delivery's id, or an event's.")
  List<String> ids = new ArrayList<>();

  @Mixin DeliveryFilter filter;

  @Option(names = "--all", description = "Waiting deliveries too, without their backoff.")
  boolean all;

  @Option(names = "--to", paramLabel = "NAME", description = "Send them to this destination.")
  @Nullable String to;

  @Override
  public Integer call() {
    List<Selection> selections =
        ids.isEmpty()
            ? List.of(filter.select(all ? null : "dead", null))
            : ids.stream().distinct().map(id -> filter.select(null, id)).toList();
    String target = to == null ? null : new Catalog(home()).current().destination(to).name();
    Deliveries deliveries = deliveries();
    int total = 0;
    int exit = 0;
    for (Selection selection : selections) {
      int replayed = deliveries.replay(selection, target);
      total += replayed;
      if (replayed == 0 && selection.id() != null) {
        terminal()
            .note(
                "No waiting or dead delivery has the id %s. To send a delivered item again, use items replay."
                    .formatted(selection.id()));
        exit = 1;
      }
    }
    if (json) {
      terminal().json(Map.of("replayed", total));
    } else {
      terminal()
          .line(
              "Replayed: "
                  + total
                  + (total == 0 ? "." : ". A running serve, or the next run, sends them."));
    }
    return exit;
  }
}
