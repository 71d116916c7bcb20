package io.wiredesk.cli;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.wiredesk.delivery.Deliveries;
import io.wiredesk.delivery.Delivery;
import io.wiredesk.desk.draft.Outcome;
import io.wiredesk.desk.triage.Decisions;
import io.wiredesk.desk.triage.DeskRecord;
import io.wiredesk.inbox.ItemLine;
import io.wiredesk.inbox.Items;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "show", description = "Say why an item did or did not fire.")
final class ItemsShowVerb extends DeskVerb {
  /** The desk's record of the item. */
  record AtDesk(@JsonUnwrapped DeskRecord record, @JsonUnwrapped Outcome outcome) {}

  record Shown(@JsonUnwrapped Items.Trace trace, @Nullable AtDesk desk) {}

  @Parameters(paramLabel = "ID")
  long id;

  @Override
  public Integer call() {
    Items.Trace trace = new Items(database(), deliveries()).trace(id);
    Outcome outcome = Outcome.of(id, database(), drafts());
    if (json) {
      terminal()
          .json(
              new Shown(
                  trace,
                  new Decisions(database())
                      .find(id)
                      .map(record -> new AtDesk(record, outcome))
                      .orElse(null)));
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
    outcome.evidence().forEach(link -> field("Evidence", link));
    field("Brief", outcome.brief() == null ? null : outcome.brief() + ", " + outcome.briefStatus());
    field("Draft", outcome.draft() == null ? null : outcome.draft() + ", " + outcome.draftStatus());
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
