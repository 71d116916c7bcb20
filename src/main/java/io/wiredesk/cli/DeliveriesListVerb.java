package io.wiredesk.cli;

import io.wiredesk.delivery.Deliveries;
import io.wiredesk.delivery.Delivery;
import io.wiredesk.delivery.Selection;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "list", description = "List waiting and dead deliveries, oldest first.")
final class DeliveriesListVerb extends Verb {
  private static final int PAGE = 1000;
  private static final int IN_A_TABLE = 100;

  @Mixin DeliveryFilter filter;

  @Override
  public Integer call() {
    Selection selection = filter.select(null, null);
    Deliveries deliveries = deliveries();
    if (json) {
      List<Delivery> page = deliveries.list(selection, null, PAGE);
      while (!page.isEmpty()) {
        page.forEach(terminal()::json);
        page = deliveries.list(selection, page.get(page.size() - 1).id(), PAGE);
      }
    } else {
      show(deliveries.list(selection, null, IN_A_TABLE + 1));
    }
    return 0;
  }

  private void show(List<Delivery> found) {
    if (found.isEmpty()) {
      terminal().line("No such deliveries are waiting or dead.");
      return;
    }
    terminal()
        .table(
            List.of("ID", "STATUS", "SOURCE", "DESTINATION", "TRIES", "TITLE", "ERROR"),
            found.stream().limit(IN_A_TABLE).map(DeliveriesListVerb::row).toList());
    if (found.size() > IN_A_TABLE) {
      terminal().line("These are the first " + IN_A_TABLE + ". --json prints all.");
    }
  }

  private static List<String> row(Delivery delivery) {
    return List.of(
        Long.toString(delivery.id()),
        delivery.status(),
        Objects.toString(delivery.source(), "(alert)"),
        delivery.destination(),
        Integer.toString(delivery.attempts()),
        Objects.toString(delivery.title(), ""),
        Objects.toString(delivery.error(), ""));
  }
}
