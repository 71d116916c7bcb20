package io.wiredesk.cli;

import io.wiredesk.app.Wiredesk;
import io.wiredesk.base.Json;
import java.util.List;
import picocli.CommandLine.Command;
import tools.jackson.databind.JsonNode;

@Command(name = "run", description = "Poll each source once, deliver, work off the desk, and exit.")
class RunVerb extends Verb {
  @Override
  public Integer call() throws InterruptedException {
    try (Wiredesk wiredesk = Wiredesk.withoutServer(home(), clock())) {
      JsonNode report = Json.MAPPER.valueToTree(wiredesk.runOnce());
      if (json) {
        terminal().json(report);
      } else {
        print(report);
        explain(wiredesk, report);
      }
      return report.path("sources").findValuesAsString("status").contains("failed") ? 1 : 0;
    }
  }

  /** Says what to do next. */
  void explain(Wiredesk wiredesk, JsonNode report) {
    if (report.path("briefs").asInt(0) > 0) {
      terminal().line("Read them with: wiredesk briefs list, or in the console: wiredesk serve");
    }
    if (report.path("pending").asInt(0) + report.path("dead").asInt(0) > 0) {
      terminal().line("See what has not arrived, and why: wiredesk deliveries list");
    }
  }

  private void print(JsonNode report) {
    if (report.path("sources").isEmpty()) {
      terminal().line("No sources. Add one with: wiredesk sources add URL, or try: wiredesk init");
      return;
    }
    terminal()
        .table(
            List.of("SOURCE", "STATUS", "NEW", "ERROR"),
            report
                .path("sources")
                .valueStream()
                .map(source -> cells(source, "id", "status", "new", "error"))
                .toList());
    terminal().line("\nDeliveries: " + counts(report, "delivered", "pending", "dead"));
    terminal()
        .line("Topics:     " + counts(report.path("topics"), "new", "update", "skip", "review"));
    terminal().line("Written:    " + counts(report, "briefs", "drafts"));
  }

  private static List<String> cells(JsonNode record, String... names) {
    return List.of(names).stream().map(name -> record.path(name).asString("")).toList();
  }

  private static String counts(JsonNode record, String... names) {
    return String.join(
        ", ",
        List.of(names).stream().map(name -> record.path(name).asInt(0) + " " + name).toList());
  }
}
