package io.wiredesk.app;

import io.wiredesk.base.Home;
import io.wiredesk.ops.upkeep.Retention;
import io.wiredesk.ops.upkeep.Timekeeper;
import io.wiredesk.ops.upkeep.WatchedClock;
import io.wiredesk.store.Database;
import io.wiredesk.work.WorkQueue;
import java.time.Clock;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** What looks after the database. */
@Configuration(proxyBeanMethods = false)
class UpkeepBeans {
  @Bean
  Timekeeper timekeeper(Database db, WatchedClock clock) {
    return new Timekeeper(db, clock);
  }

  @Bean
  Retention retention(Database db, Clock clock, Home home) {
    return new Retention(db, clock, home.retention().orElse(null));
  }

  @Bean
  WorkQueue retentionQueue(Retention retention) {
    return retention.queue();
  }
}
