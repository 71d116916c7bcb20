package io.wiredesk.cli;

import io.wiredesk.base.UsageException;
import io.wiredesk.delivery.Alerts;
import io.wiredesk.delivery.Deliveries;
import io.wiredesk.delivery.Outbox;
import io.wiredesk.inbox.ItemStatus;
import io.wiredesk.inbox.Items;
import io.wiredesk.inbox.Releases;
import io.wiredesk.inbox.Replays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "replay",
    description = "Send stored items: those named, or all that have a status.")
final class ItemsReplayVerb extends Verb {
  @Parameters(paramLabel = "ID", description = "Sent whatever the filters say.")
  List<Long> ids = List.of();

  @Option(names = "--source", paramLabel = "ID", description = "Only this source's.")
  @Nullable String source;

  @Option(names = "--status", description = "Those that are: ${COMPLETION-CANDIDATES}.")
  @Nullable ItemStatus status;

  @Option(names = "--filtered", description = "Filtered items that pass the filters now.")
  boolean filtered;

  @Option(names = "--held", description = "Items held as a flood.")
  boolean held;

  @Option(names = "--backfill", description = "Items that a first poll only stored.")
  boolean backfill;

  @Override
  public Integer call() {
    Set<ItemStatus> statuses = EnumSet.noneOf(ItemStatus.class);
    Map.of(ItemStatus.FILTERED, filtered, ItemStatus.HELD, held, ItemStatus.BACKFILL, backfill)
        .forEach(
            (each, wanted) -> {
              if (wanted) {
                statuses.add(each);
              }
            });
    if (status != null) {
      statuses.add(status);
    }
    if (ids.isEmpty() == statuses.isEmpty() || (source != null && !ids.isEmpty())) {
      throw new UsageException(
          "give either items' ids, or --filtered, --held, --backfill or --status with an optional --source");
    }
    Outbox outbox = new Outbox(database(), clock());
    Deliveries deliveries = new Deliveries(outbox);
    Items items = new Items(database(), deliveries);
    Releases releases = new Releases(database(), outbox, new Alerts(database(), clock()));
    Replays replays = new Replays(database(), sources(), items, releases, deliveries);
    ids.forEach(items::get); // a mistyped id sends none
    ids.forEach(replays::replay);
    int sent = ids.size() + statuses.stream().mapToInt(each -> replays.replay(source, each)).sum();
    if (json) {
      terminal().json(Map.of("replayed", sent));
    } else {
      terminal().line("Items queued: " + sent + ". A running serve sends them, or the next run.");
    }
    return 0;
  }
}
