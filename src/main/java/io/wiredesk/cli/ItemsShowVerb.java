package io.wiredesk.cli;

import static java.util.Objects.requireNonNullElse;

import io.wiredesk.delivery.Deliveries;
import io.wiredesk.delivery.Delivery;
import io.wiredesk.delivery.Outbox;
import io.wiredesk.inbox.ItemLine;
import io.wiredesk.inbox.Items;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "show", description = "Say why an item did or did not fire.")
final class ItemsShowVerb extends Verb {
  @Parameters(paramLabel = "ID")
  long id;

  @Override
  public Integer call() {
    Items.Trace trace =
        new Items(database(), new Deliveries(new Outbox(database(), clock()))).trace(id);
    if (json) {
      terminal().json(trace);
      return 0;
    }
    ItemLine item = trace.line();
    field("Title", item.title());
    field("Link", item.link());
    field("Source", item.source());
    field("Published", item.published());
    field("Seen", item.seen());
    field("Edited", item.updated());
    field("Status", item.status().toString());
    field("Because", item.reason());
    field("Topic", item.topic() == null ? null : item.topic() + ": " + item.explanation());
    trace.deliveries().forEach(this::print);
    return 0;
  }

  private void print(Deliveries.Trace trace) {
    Delivery delivery = trace.delivery();
    terminal()
        .line(
            "\n%s (%s) to %s: %s"
                .formatted(
                    delivery.eventId(),
                    delivery.event(),
                    delivery.destination(),
                    delivery.status()));
    terminal().line("  " + delivery.queuedAt() + "  queued");
    for (Deliveries.Attempt attempt : trace.attempts()) {
      terminal()
          .line("  " + attempt.at() + "  " + requireNonNullElse(attempt.error(), "delivered"));
    }
    if (delivery.nextAttemptAt() != null) {
      terminal().line("  " + delivery.nextAttemptAt() + "  next attempt");
    }
  }

  private void field(String name, @Nullable String value) {
    if (value != null) {
      terminal().line("%-10s %s".formatted(name, value));
    }
  }
}
