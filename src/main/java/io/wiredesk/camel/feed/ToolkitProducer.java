package io.wiredesk.camel.feed;

import io.wiredesk.base.Secret;
import io.wiredesk.toolkit.Toolkit;
import org.apache.camel.Exchange;
import org.apache.camel.support.DefaultProducer;
import org.springframework.util.function.SingletonSupplier;

/** {@code mode=toolkit}: replaces a tool call with its answer. */
final class ToolkitProducer extends DefaultProducer {
  private final SingletonSupplier<Toolkit> toolkit;

  ToolkitProducer(FeedEndpoint endpoint) {
    super(endpoint);
    this.toolkit = SingletonSupplier.of(() -> toolkitOf(endpoint));
  }

  private static Toolkit toolkitOf(FeedEndpoint endpoint) {
    Toolkit shared = endpoint.component.bean(Toolkit.class);
    Secret url = endpoint.uri.url();
    return (url == null ? shared : shared.withFeed(url, endpoint.uri.spec().options()))
        .withSettings(endpoint.uri.spec().toolkit());
  }

  @Override
  public void process(Exchange exchange) {
    exchange
        .getMessage()
        .setBody(toolkit.obtain().run(Messages.fields(exchange.getMessage())).body());
  }
}
