package io.wiredesk.cli;

import io.modelcontextprotocol.server.McpServer;
import io.wiredesk.base.Limits;
import io.wiredesk.fetch.Fetcher;
import io.wiredesk.toolkit.LiveConfiguration;
import io.wiredesk.toolkit.StdioTransport;
import io.wiredesk.toolkit.ToolServer;
import io.wiredesk.toolkit.Toolkit;
import java.io.IOException;
import picocli.CommandLine.Command;

@Command(name = "mcp", description = "Serve the agent tools over MCP on standard input and output.")
final class McpVerb extends Verb {
  @Override
  public Integer call() throws IOException {
    Limits limits = home().limits();
    StdioTransport stdio =
        new StdioTransport(terminal().in(), terminal().out(), limits.apiBodyBytes());
    try (LiveConfiguration configuration = new LiveConfiguration(home(), terminal()::note);
        Fetcher fetcher = new Fetcher(home());
        ToolServer server =
            new ToolServer(new Toolkit(configuration, fetcher, limits), McpServer.sync(stdio))) {
      configuration.everySecond(server::announceChanges);
      stdio.serve();
    }
    return 0;
  }
}
