package io.wiredesk.toolkit;

import io.modelcontextprotocol.server.transport.DefaultServerTransportSecurityValidator;
import io.modelcontextprotocol.server.transport.HttpServletStreamableServerTransportProvider;
import io.wiredesk.base.Home;
import io.wiredesk.base.Hosts;
import java.time.Duration;
import java.util.List;

/** MCP over streamable HTTP, for requests whose {@code Host} and {@code Origin} are our own. */
public final class HttpTransport {
  public static final String PATH = "/mcp";

  // Clients seldom end their sessions, so those that lie idle are dropped.
  private static final Duration IDLE_SESSION = Duration.ofHours(12);

  private HttpTransport() {}

  public static HttpServletStreamableServerTransportProvider servlet(Home home) {
    var validator = DefaultServerTransportSecurityValidator.builder();
    for (String host : Hosts.of(home.settings())) {
      validator
          .allowedHost(host + ":*")
          .allowedOrigins(List.of("http://" + host + ":*", "https://" + host + ":*"));
    }
    return HttpServletStreamableServerTransportProvider.builder()
        .mcpEndpoint(PATH)
        .jsonMapper(ToolServer.JSON)
        .httpHeaderValidator(validator.build())
        .maxRequestSize((int) Math.min(home.limits().apiBodyBytes(), Integer.MAX_VALUE))
        .sessionSweepInterval(IDLE_SESSION)
        .build();
  }
}
