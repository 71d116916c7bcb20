package io.wiredesk.toolkit;

import io.modelcontextprotocol.server.transport.DefaultServerTransportSecurityValidator;
import io.modelcontextprotocol.server.transport.HttpServletStreamableServerTransportProvider;
import io.wiredesk.base.Home;
import io.wiredesk.base.UsageException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** MCP over streamable HTTP, for requests whose {@code Host} and {@code Origin} are our own. */
public final class HttpTransport {
  public static final String PATH = "/mcp";

  private static final String HOSTS = "wiredesk.mcp.hosts";
  // Clients seldom end their sessions, so those that lie idle are dropped.
  private static final Duration IDLE_SESSION = Duration.ofHours(12);

  private HttpTransport() {}

  public static HttpServletStreamableServerTransportProvider servlet(Home home) {
    List<String> hosts = new ArrayList<>(List.of("localhost", "127.0.0.1", "[::1]"));
    home.settings().list(HOSTS).forEach(host -> hosts.add(checked(host)));
    var validator = DefaultServerTransportSecurityValidator.builder();
    for (String host : hosts) {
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

  private static String checked(String host) {
    String name = host.strip().toLowerCase(Locale.ROOT);
    if (!name.matches("[\\w.-]+|\\[[0-9a-f:]+]")) {
      throw new UsageException(
          "%s: \"%s\" is not a bare host name, such as wiredesk.example".formatted(HOSTS, host));
    }
    return name;
  }
}
