package io.wiredesk.ops;

import io.wiredesk.testing.Installation;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.rmi.server.RMIServerSocketFactory;
import java.util.Map;
import javax.management.JMException;
import javax.management.MBeanServerConnection;
import javax.management.ObjectName;
import javax.management.remote.JMXConnector;
import javax.management.remote.JMXConnectorFactory;
import javax.management.remote.JMXConnectorServer;
import javax.management.remote.JMXConnectorServerFactory;
import javax.management.remote.JMXServiceURL;
import javax.management.remote.rmi.RMIConnectorServer;
import org.apache.camel.CamelContext;

/** Reaches a running installation as JConsole does: over RMI, here on loopback. */
public final class JmxClient implements AutoCloseable {
  private final JMXConnectorServer server;
  private final JMXConnector connector;
  private final String context;

  @SuppressWarnings("BanJNDI") // the address is that of the server started here
  public JmxClient(Installation installation) throws IOException {
    context = installation.bean(CamelContext.class).getManagementName();
    System.setProperty("java.rmi.server.hostname", "127.0.0.1");
    RMIServerSocketFactory loopback =
        port -> new ServerSocket(port, 0, InetAddress.getLoopbackAddress());
    server =
        JMXConnectorServerFactory.newJMXConnectorServer(
            new JMXServiceURL("service:jmx:rmi://127.0.0.1"),
            Map.of(RMIConnectorServer.RMI_SERVER_SOCKET_FACTORY_ATTRIBUTE, loopback),
            ManagementFactory.getPlatformMBeanServer());
    server.start();
    connector = JMXConnectorFactory.connect(server.getAddress());
  }

  public MBeanServerConnection connection() throws IOException {
    return connector.getMBeanServerConnection();
  }

  public ObjectName ours(String type) throws JMException {
    return new ObjectName("io.wiredesk:context=%s,type=%s".formatted(context, type));
  }

  public ObjectName ours(String type, String name) throws JMException {
    return ours(type + ",name=" + ObjectName.quote(name));
  }

  public ObjectName route(String id) throws JMException {
    return new ObjectName(
        "org.apache.camel:context=%s,type=routes,name=\"%s\"".formatted(context, id));
  }

  public Object get(ObjectName name, String attribute) throws IOException, JMException {
    return connection().getAttribute(name, attribute);
  }

  public Object call(ObjectName name, String operation) throws IOException, JMException {
    return connection().invoke(name, operation, null, null);
  }

  @Override
  public void close() throws IOException {
    connector.close();
    server.stop();
  }
}
