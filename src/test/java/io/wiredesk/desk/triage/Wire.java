package io.wiredesk.desk.triage;

import io.wiredesk.app.Wiredesk;
import io.wiredesk.base.Times;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.camel.CamelContext;
import org.apache.camel.ProducerTemplate;

/** Sends items to the desk of a running product, as a delivery does. */
final class Wire {
  static final String TITLE = "Acme launches Relay, a hosted message queue";
  static final String TEXT =
      "Acme today launched Relay, a hosted message queue with exactly-once delivery. "
          + "Relay keeps messages for seven days and runs in three regions.";

  private static final AtomicLong IDS = new AtomicLong();

  private final Wiredesk wiredesk;
  private final ProducerTemplate camel;

  Wire(Wiredesk wiredesk) {
    this.wiredesk = wiredesk;
    this.camel = wiredesk.bean(CamelContext.class).createProducerTemplate();
  }

  static long nextId() {
    return IDS.incrementAndGet();
  }

  static Map<String, Object> payload(String source, String title, String text, boolean dated) {
    Map<String, Object> item = new HashMap<>();
    item.put("title", title);
    item.put("contentSnippet", text);
    item.put("link", "https://" + source + ".example/post?utm_source=feed");
    item.put("guid", "post-1");
    if (dated) {
      item.put("isoDate", Times.iso(System.currentTimeMillis() - 60_000));
    }
    Map<String, Object> feed = Map.of("url", "https://" + source + ".example/feed");
    return new HashMap<>(
        Map.of("id", "evt_1", "event", "new", "source", source, "item", item, "feed", feed));
  }

  /** Returns the desk's answer. */
  String send(long id, Map<String, Object> payload) {
    var exchange =
        camel.request(
            "direct:desk",
            out -> {
              out.getMessage().setBody(payload);
              out.setVariable("itemId", id);
            });
    if (exchange.getException() != null) {
      throw new IllegalStateException(exchange.getException());
    }
    return exchange.getMessage().getBody(String.class);
  }

  long send(String source, String title, String text) {
    long id = nextId();
    send(id, payload(source, title, text, true));
    return id;
  }

  DeskRecord decide(String source, String title, String text) {
    return decided(send(source, title, text));
  }

  DeskRecord decided(long id) {
    drain();
    return wiredesk.bean(Decisions.class).get(id);
  }

  void drain() {
    try {
      wiredesk.drain("leads");
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }
}
