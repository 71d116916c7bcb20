package io.wiredesk.cli;

import io.wiredesk.app.Wiredesk;
import picocli.CommandLine.Command;

@Command(name = "run", description = "Poll each source once, deliver, work off the desk, and exit.")
final class RunVerb extends Verb {
  @Override
  public Integer call() throws InterruptedException {
    try (Wiredesk wiredesk = Wiredesk.withoutServer(home(), clock())) {
      terminal().json(wiredesk.runOnce());
    }
    return 0;
  }
}
