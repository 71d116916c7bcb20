package io.wiredesk.cli;

import io.wiredesk.source.Sources;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "reset",
    description =
        "Forget what a source has seen. Its next poll is a first one, under its backfill.")
final class SourcesResetVerb extends Verb {
  @Parameters(paramLabel = "ID", arity = "1..*")
  List<String> ids;

  @Override
  public Integer call() {
    Sources sources = sources();
    ids.forEach(sources::get); // a mistyped id resets none
    for (String id : ids) {
      sources.reset(id);
      if (json) {
        terminal().json(sources.get(id));
      } else {
        terminal().line(id + " is reset. Its stored items stay, and its next poll is a first one.");
      }
    }
    return 0;
  }
}
