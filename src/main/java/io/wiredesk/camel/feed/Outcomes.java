package io.wiredesk.camel.feed;

import io.wiredesk.action.Handover;
import io.wiredesk.base.InputException;
import io.wiredesk.model.BudgetSpentException;
import io.wiredesk.model.InvalidReplyException;
import io.wiredesk.model.ModelException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.camel.Exchange;
import org.apache.camel.ExchangeExtension;
import org.apache.camel.ExchangePropertyKey;
import org.apache.camel.Route;
import org.apache.camel.spi.CamelEvent;
import org.apache.camel.spi.CamelEvent.ExchangeFailedEvent;
import org.apache.camel.spi.CamelEvent.ExchangeFailureHandlingEvent;
import org.apache.camel.spi.CamelEvent.ExchangeRedeliveryEvent;
import org.apache.camel.spi.Synchronization;
import org.apache.camel.support.EventNotifierSupport;
import org.jspecify.annotations.Nullable;

/**
 * Confirms items once the whole run that took them has ended well, and releases them otherwise.
 *
 * <p>An exchange's own outcome is not enough. A handled failure looks like success, one in a part
 * of a {@code split} never reaches it, and a part of a {@code multicast} ends before its items are
 * used.
 */
public final class Outcomes extends EventNotifierSupport {
  private final Set<Watch> watches = ConcurrentHashMap.newKeySet();

  public Outcomes() {
    setIgnoreCamelContextEvents(true);
    setIgnoreRouteEvents(true);
    setIgnoreServiceEvents(true);
    setIgnoreStepEvents(true);
    setIgnoreExchangeCreatedEvent(true);
    setIgnoreExchangeSendingEvents(true);
    setIgnoreExchangeSentEvents(true);
  }

  @Override
  protected void doStart() {
    getCamelContext().getInflightRepository().setInflightBrowseEnabled(true);
  }

  void settle(Handover items, Exchange exchange) {
    if (items.isReserved()) {
      List<Exchange> lineage = lineage(exchange);
      Watch watch = new Watch(items, lineage);
      watches.add(watch);
      lineage.forEach(each -> each.getExchangeExtension().addOnCompletion(watch.new End()));
    }
  }

  /** The route in which the exchange is. The copy that {@code enrich} sends is in its parent's. */
  @Nullable Route routeOf(Exchange exchange) {
    for (Exchange each : lineage(exchange)) {
      if (each.getUnitOfWork() != null && each.getUnitOfWork().getRoute() != null) {
        return each.getUnitOfWork().getRoute();
      }
    }
    return null;
  }

  @Override
  public boolean isDisabled() {
    return watches.isEmpty();
  }

  @Override
  public void notify(CamelEvent event) {
    if (!(event instanceof CamelEvent.ExchangeEvent about)) {
      return;
    }
    Exchange exchange = about.getExchange();
    boolean failing =
        event instanceof ExchangeFailureHandlingEvent || event instanceof ExchangeFailedEvent;
    Throwable caught = caught(exchange);
    if (!failing && caught == null) {
      return;
    }
    // The model is an extra, which direct:summarize does without. Its failure counts if it stays.
    failing &= !isOfTheModel(exchange.getException() != null ? exchange.getException() : caught);
    List<String> lineage = ids(lineage(exchange));
    // A dead feed in one part of a split says nothing of the items of the other parts.
    boolean unreadFeed =
        caught instanceof InputException || exchange.getException() instanceof InputException;
    for (Watch watch : watches) {
      if (watch.ids.contains(exchange.getExchangeId())
          || (!unreadFeed && lineage.stream().anyMatch(watch.ids::contains))) {
        if (event instanceof ExchangeRedeliveryEvent) {
          watch.excuse(exchange);
        } else if (failing || watch.hidesFailure(exchange)) {
          watch.failed = true;
        }
      }
    }
  }

  private static boolean isOfTheModel(@Nullable Throwable failure) {
    return failure instanceof ModelException
        || failure instanceof BudgetSpentException
        || failure instanceof InvalidReplyException;
  }

  private static boolean wasCutShort(Exchange exchange) {
    ExchangeExtension state = exchange.getExchangeExtension();
    return state.isErrorHandlerHandledSet() && state.isErrorHandlerHandled();
  }

  private static @Nullable Throwable caught(Exchange exchange) {
    return exchange.getProperty(ExchangePropertyKey.EXCEPTION_CAUGHT, Throwable.class);
  }

  /** The exchange, the one that it is a part of, and so on, as far as they are still running. */
  private List<Exchange> lineage(Exchange exchange) {
    List<Exchange> lineage = new ArrayList<>(List.of(exchange));
    if (parentId(exchange) != null) {
      Map<String, Exchange> running = new HashMap<>();
      getCamelContext()
          .getInflightRepository()
          .browse()
          .forEach(each -> running.put(each.getExchange().getExchangeId(), each.getExchange()));
      running.remove(exchange.getExchangeId());
      for (Exchange parent = running.remove(parentId(exchange));
          parent != null;
          parent = running.remove(parentId(parent))) {
        lineage.add(parent);
      }
    }
    return lineage;
  }

  private static @Nullable String parentId(Exchange exchange) {
    return exchange.getProperty(ExchangePropertyKey.CORRELATION_ID, String.class);
  }

  private static List<String> ids(List<Exchange> exchanges) {
    return exchanges.stream().map(Exchange::getExchangeId).toList();
  }

  private final class Watch {
    private final Handover items;
    private final List<String> ids;
    private final AtomicInteger running;
    private final Set<Throwable> excused = ConcurrentHashMap.newKeySet();
    private volatile boolean failed;

    Watch(Handover items, List<Exchange> lineage) {
      this.items = items;
      this.ids = ids(lineage);
      this.running = new AtomicInteger(lineage.size());
      lineage.forEach(this::excuse);
    }

    /** What was caught before the items were taken, or is being retried, has lost none. */
    void excuse(Exchange exchange) {
      Throwable caught = caught(exchange);
      if (caught != null) {
        excused.add(caught);
      }
    }

    /** A policy that has no steps handles a failure without an event. */
    boolean hidesFailure(Exchange exchange) {
      Throwable caught = caught(exchange);
      // A split passes up what its parts caught, that of a dead feed too.
      return caught != null
          && !excused.contains(caught)
          && (!(caught instanceof InputException || isOfTheModel(caught)) || wasCutShort(exchange));
    }

    /** The end of one of the exchanges. */
    private final class End implements Synchronization {
      @Override
      public void onComplete(Exchange exchange) {
        end(exchange.isRollbackOnly() || exchange.isRollbackOnlyLast() || hidesFailure(exchange));
      }

      @Override
      public void onFailure(Exchange exchange) {
        end(true);
      }
    }

    private void end(boolean badly) {
      if (badly) {
        failed = true;
      }
      if (running.decrementAndGet() == 0) {
        watches.remove(this);
        try (items) {
          if (!failed) {
            items.confirm();
          }
        }
      }
    }
  }
}
