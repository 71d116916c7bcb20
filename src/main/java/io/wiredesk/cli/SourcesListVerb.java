package io.wiredesk.cli;

import static java.util.Objects.requireNonNullElse;

import io.wiredesk.source.SourceState;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "list", description = "List the sources with their health.")
final class SourcesListVerb extends Verb {
  @Option(names = "--failing", description = "Only those whose last poll failed.")
  boolean failing;

  @Override
  public Integer call() {
    List<SourceState> states = sources().list(failing, null, Integer.MAX_VALUE);
    if (json) {
      states.forEach(terminal()::json);
    } else if (states.isEmpty()) {
      terminal()
          .line(
              failing
                  ? "No source is failing."
                  : "No sources. Add one with: wiredesk sources add URL");
    } else {
      terminal()
          .table(
              List.of("ID", "STATUS", "ITEMS", "EVERY", "LAST POLL", "URL OR ERROR"),
              states.stream().map(SourcesListVerb::row).toList());
    }
    return 0;
  }

  private static List<String> row(SourceState state) {
    return List.of(
        state.id(),
        state.paused() ? "paused" : requireNonNullElse(state.status(), "-"),
        String.valueOf(state.items()),
        state.every(),
        requireNonNullElse(state.lastPoll(), "never"),
        requireNonNullElse(state.error(), state.url()));
  }
}
