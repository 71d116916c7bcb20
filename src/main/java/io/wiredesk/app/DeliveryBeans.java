package io.wiredesk.app;

import io.wiredesk.config.Catalog;
import io.wiredesk.delivery.Alerts;
import io.wiredesk.delivery.Announcer;
import io.wiredesk.delivery.Deliveries;
import io.wiredesk.delivery.Outbox;
import io.wiredesk.store.Database;
import io.wiredesk.work.WorkQueue;
import java.time.Clock;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The outbox, and the beans of the deliver, full-text and alerts routes. */
@Configuration(proxyBeanMethods = false)
class DeliveryBeans {
  @Bean
  Outbox outbox(Database database, Clock clock) {
    return new Outbox(database, clock);
  }

  @Bean
  WorkQueue laneQueue(Outbox outbox) {
    return outbox.lanes();
  }

  @Bean
  Deliveries deliveries(Outbox outbox) {
    return new Deliveries(outbox);
  }

  @Bean
  Alerts alerts(Database database, Clock clock) {
    return new Alerts(database, clock);
  }

  @Bean
  WorkQueue alertQueue(Alerts alerts) {
    return alerts.queue();
  }

  @Bean
  Announcer announcer(Outbox outbox, Catalog catalog) {
    return new Announcer(outbox, catalog);
  }
}
