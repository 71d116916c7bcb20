package io.wiredesk.delivery;

import io.wiredesk.config.Destination;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.camel.CamelContext;
import org.apache.camel.Endpoint;
import org.apache.camel.component.http.HttpComponent;
import org.jspecify.annotations.Nullable;

/** Makes the Camel endpoint of each destination, once for each version of it. */
public final class Receivers implements AutoCloseable {
  private final CamelContext camel;
  private final Map<String, Receiver> byName = new ConcurrentHashMap<>();
  private final AtomicLong webhooksMade = new AtomicLong();
  private @Nullable WebhookConnections connections;

  public Receivers(CamelContext camel) {
    this.camel = camel;
  }

  Receiver of(Destination destination) {
    Receiver known = byName.get(destination.name());
    return known != null && known.destination().equals(destination) ? known : make(destination);
  }

  private synchronized Receiver make(Destination destination) {
    Receiver receiver = byName.get(destination.name());
    if (receiver == null || !receiver.destination().equals(destination)) {
      String uri = destination.uri().value();
      Signer signer = new Signer(destination.signingKeys());
      if (destination.isWebhook()) {
        receiver = new Receiver(destination, "webhook", webhook(destination), signer);
      } else if (uri.startsWith("direct:")) {
        // By default a stopped route keeps its caller waiting for 30 seconds.
        String impatient = uri.split("\\?", 2)[0] + "?block=false";
        receiver = new Receiver(destination, "route", camel.getEndpoint(impatient), signer);
      } else {
        receiver = new Receiver(destination, "endpoint", camel.getEndpoint(uri), signer);
      }
      byName.put(destination.name(), receiver);
    }
    return receiver;
  }

  private Endpoint webhook(Destination destination) {
    if (connections == null) {
      connections = new WebhookConnections();
    }
    return new WebhookEndpoint(
        "http://webhook-" + webhooksMade.incrementAndGet(),
        camel.getComponent("http", HttpComponent.class),
        destination,
        connections);
  }

  @Override
  public synchronized void close() {
    if (connections != null) {
      connections.close();
    }
  }
}
