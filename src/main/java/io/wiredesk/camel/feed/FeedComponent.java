package io.wiredesk.camel.feed;

import io.wiredesk.base.Home;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.camel.Endpoint;
import org.apache.camel.spi.annotations.Component;
import org.apache.camel.support.DefaultComponent;

/** Makes {@code feed:} endpoints. Their options are checked here, before any route starts. */
@Component(FeedComponent.SCHEME)
public final class FeedComponent extends DefaultComponent {
  static final String SCHEME = "feed";

  private final AtomicInteger made = new AtomicInteger();

  /** Else Camel would read the plus of a regex, a zone or an address as a space. */
  @Override
  public boolean useRawUri() {
    return true;
  }

  @Override
  protected Endpoint createEndpoint(String uri, String remaining, Map<String, Object> parameters) {
    FeedUri parts = FeedUri.read(uri, parameters, getCamelContext(), bean(Home.class));
    // Camel shows an endpoint's URI in logs and over JMX, and tells endpoints apart by it.
    String shown = SCHEME + ":" + parts.shownAddress() + "?hash=" + made.incrementAndGet();
    FeedEndpoint endpoint = new FeedEndpoint(parts.hidesSomething() ? shown : uri, this, parts);
    endpoint.configureProperties(parameters);
    return endpoint;
  }

  <T> T bean(Class<T> type) {
    return getCamelContext().getRegistry().mandatoryFindSingleByType(type);
  }
}
