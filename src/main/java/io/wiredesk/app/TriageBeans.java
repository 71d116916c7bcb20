package io.wiredesk.app;

import io.wiredesk.base.Home;
import io.wiredesk.config.Catalog;
import io.wiredesk.config.SourceSpec;
import io.wiredesk.delivery.Alerts;
import io.wiredesk.desk.triage.Audience;
import io.wiredesk.desk.triage.Corrections;
import io.wiredesk.desk.triage.Decision;
import io.wiredesk.desk.triage.Decisions;
import io.wiredesk.desk.triage.Inventory;
import io.wiredesk.desk.triage.Leads;
import io.wiredesk.desk.triage.Stories;
import io.wiredesk.desk.triage.Triage;
import io.wiredesk.fetch.Fetcher;
import io.wiredesk.store.Database;
import io.wiredesk.work.RunPart;
import io.wiredesk.work.WorkQueue;
import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.annotation.Order;

/** The beans of routes/triage.camel.yaml and routes/inventory.camel.yaml. */
@Configuration(proxyBeanMethods = false)
class TriageBeans {
  @Bean
  WorkQueue leadQueue(Database db, Clock clock) {
    return new WorkQueue(db, clock, "leads", "lead");
  }

  @Bean
  WorkQueue storyQueue(Database db, Clock clock) {
    return Stories.queue(db, clock);
  }

  @Bean
  Stories stories(Database db, Clock clock, @Qualifier("storyQueue") WorkQueue queue) {
    return new Stories(db, clock, queue);
  }

  @Bean
  Leads leads(
      Database db,
      Clock clock,
      @Qualifier("leadQueue") WorkQueue queue,
      Stories stories,
      Catalog catalog) {
    Function<String, Optional<SourceSpec>> sources = DeskBeans.sourcesOf(catalog);
    return new Leads(
        db, clock, queue, stories, id -> sources.apply(id).filter(SourceSpec::primary).isPresent());
  }

  @Bean
  Inventory inventory(Home home, Database db, Clock clock, Fetcher fetcher, Alerts alerts) {
    return new Inventory(home, db, clock, fetcher, alerts);
  }

  @Bean
  Triage triage(Home home, Database db, Clock clock, Stories stories, Inventory inventory) {
    return new Triage(db, clock, stories, inventory, Audience.from(home.settings()));
  }

  @Bean
  Decisions decisions(Database db) {
    return new Decisions(db);
  }

  @Bean
  Corrections corrections(Database db, Clock clock, Stories stories) {
    return new Corrections(db, clock, stories);
  }

  @Bean
  @Order(30)
  RunPart topicsOfRun(Triage triage) {
    return () -> {
      Map<Decision, Long> before = triage.decided();
      return () -> {
        Map<String, Long> topics = new LinkedHashMap<>();
        triage
            .decided()
            .forEach((topic, n) -> topics.put(topic.label(), n - before.getOrDefault(topic, 0L)));
        return Map.of("topics", topics);
      };
    };
  }
}
