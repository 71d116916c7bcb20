package io.wiredesk.camel.feed;

import io.wiredesk.action.Handover;
import io.wiredesk.config.Schedule;
import io.wiredesk.fetch.FetchException;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Objects;
import java.util.Queue;
import org.apache.camel.Exchange;
import org.apache.camel.Processor;
import org.apache.camel.support.ScheduledPollConsumer;

/** {@code from: feed:URL}: one exchange for each new item, oldest first. */
final class FeedConsumer extends ScheduledPollConsumer {
  private final FeedEndpoint endpoint;
  private volatile Instant notBefore = Instant.MIN;

  FeedConsumer(FeedEndpoint endpoint, Processor processor) {
    super(endpoint, processor);
    this.endpoint = endpoint;
  }

  @Override
  protected void doStart() throws Exception {
    awaitCron();
    super.doStart();
  }

  @Override
  protected int poll() throws Exception {
    if (endpoint.clock().instant().isBefore(notBefore)) {
      return 0;
    }
    awaitCron();
    String memory = endpoint.memory(getRoute());
    Queue<Handover> waiting = new ArrayDeque<>(take(memory).oneByOne());
    int count = waiting.size();
    try {
      while (!waiting.isEmpty() && isPollAllowed()) {
        emit(waiting.element(), memory);
        waiting.remove();
      }
      return count - waiting.size();
    } finally {
      waiting.forEach(Handover::close);
    }
  }

  private Handover take(String memory) {
    try {
      return endpoint.take(memory);
    } catch (FetchException e) {
      Instant allowed = e.retryAfter(endpoint.clock().instant());
      notBefore = allowed != null && allowed.isAfter(notBefore) ? allowed : notBefore;
      throw e;
    }
  }

  private void emit(Handover item, String memory) throws Exception {
    Exchange exchange = createExchange(true);
    exchange.getMessage().setBody(item.event(memory, endpoint.clock().instant()));
    endpoint.component.bean(Outcomes.class).settle(item, exchange);
    // The route's error handler deals with a failure, and the next poll brings the item again.
    getAsyncProcessor().processAsync(exchange).get();
  }

  /** Camel's scheduler keeps a duration. For cron it ticks, and most ticks are let pass. */
  private void awaitCron() {
    if (endpoint.uri.spec().every() instanceof Schedule.Cron cron) {
      notBefore =
          Objects.requireNonNullElse(cron.next(endpoint.clock().instant(), ""), Instant.MAX);
    }
  }
}
