package io.wiredesk.cli;

import io.wiredesk.app.Wiredesk;
import io.wiredesk.web.AdminToken;
import picocli.CommandLine.Command;

@Command(
    name = "serve",
    description = "Run the routes, the API, the console and MCP (the default).")
final class ServeVerb extends Verb {
  @Override
  public Integer call() throws InterruptedException {
    try (Wiredesk wiredesk = Wiredesk.serve(home(), clock())) {
      terminal().line("wiredesk is running at http://localhost:" + wiredesk.port() + "/");
      terminal().line("Sign in there with " + wiredesk.bean(AdminToken.class).whereabouts());
      Thread.currentThread().join(); // Spring's shutdown hook stops it
    }
    return 0;
  }
}
