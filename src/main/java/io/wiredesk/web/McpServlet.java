package io.wiredesk.web;

import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.transport.HttpServletStreamableServerTransportProvider;
import io.wiredesk.base.Home;
import io.wiredesk.config.Catalog;
import io.wiredesk.toolkit.HttpTransport;
import io.wiredesk.toolkit.ToolServer;
import io.wiredesk.toolkit.Toolkit;
import jakarta.servlet.GenericServlet;
import jakarta.servlet.Servlet;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import java.io.IOException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationListener;
import org.springframework.context.event.ContextClosedEvent;

/** The toolkit at {@code /mcp}. The MCP server is built by the first request, not at start-up. */
public final class McpServlet extends GenericServlet
    implements ApplicationListener<ContextClosedEvent> {
  private record Running(Servlet transport, ToolServer server) {}

  private final transient Home home;
  private final transient Catalog catalog;
  private final transient Supplier<Toolkit> toolkit;
  private transient @Nullable Running running;

  public McpServlet(Home home, Catalog catalog, Supplier<Toolkit> toolkit) {
    this.home = home;
    this.catalog = catalog;
    this.toolkit = toolkit;
  }

  @Override
  public void service(ServletRequest request, ServletResponse response)
      throws ServletException, IOException {
    transport().service(request, response);
  }

  /** Ends the clients' open streams, which a graceful shutdown would otherwise wait for. */
  @Override
  public synchronized void onApplicationEvent(ContextClosedEvent event) {
    if (running != null) {
      running.server().close();
    }
  }

  private synchronized Servlet transport() {
    if (running == null) {
      HttpServletStreamableServerTransportProvider transport = HttpTransport.servlet(home);
      ToolServer server = new ToolServer(toolkit.get(), McpServer.sync(transport));
      catalog.onChange(changed -> server.announceChanges());
      running = new Running(transport, server);
    }
    return running.transport();
  }
}
