package io.wiredesk.camel.feed;

import io.wiredesk.action.Handover;
import io.wiredesk.base.UsageException;
import java.util.Set;
import org.apache.camel.Exchange;
import org.apache.camel.support.DefaultProducer;

/** {@code to: feed:URL}: sets the body to the list of new items, and the variable {@code feed}. */
final class ActionProducer extends DefaultProducer {
  private static final Set<String> OWN_OPERATIONS = Set.of("fetch", "get_feed_items");

  private final FeedEndpoint endpoint;

  ActionProducer(FeedEndpoint endpoint) {
    super(endpoint);
    this.endpoint = endpoint;
  }

  @Override
  public void process(Exchange exchange) {
    Object operation = Messages.fields(exchange.getMessage()).get("operation");
    if (operation != null && !OWN_OPERATIONS.contains(operation.toString())) {
      throw new UsageException(
          "this endpoint only fetches its feed, but the message names another operation."
              + " For tool calls, add mode=toolkit");
    }
    Outcomes outcomes = endpoint.component.bean(Outcomes.class);
    Handover items = endpoint.take(endpoint.memory(outcomes.routeOf(exchange)));
    outcomes.settle(items, exchange);
    exchange.getMessage().setBody(items.rendered());
    exchange.setVariable("feed", items.feed());
  }
}
