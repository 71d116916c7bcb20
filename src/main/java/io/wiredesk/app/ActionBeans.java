package io.wiredesk.app;

import io.wiredesk.action.Action;
import io.wiredesk.article.Pages;
import io.wiredesk.base.Limits;
import io.wiredesk.camel.feed.Outcomes;
import io.wiredesk.camel.feed.RomeConverter;
import io.wiredesk.config.Catalog;
import io.wiredesk.feed.FeedParser;
import io.wiredesk.fetch.Fetcher;
import io.wiredesk.store.Database;
import io.wiredesk.toolkit.Toolkit;
import java.time.Clock;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Lazy;

/** What {@code feed:} endpoints work with. */
@Configuration(proxyBeanMethods = false)
class ActionBeans {
  @Bean
  Action action(Database database, Clock clock, Fetcher fetcher, FeedParser parser, Pages pages) {
    return new Action(() -> database, clock, fetcher, parser, pages);
  }

  @Bean
  Outcomes actionOutcomes() {
    return new Outcomes();
  }

  @Bean
  RomeConverter romeConverter() {
    return new RomeConverter();
  }

  @Bean
  @Lazy
  Toolkit toolkit(Catalog catalog, Fetcher fetcher, Limits limits) {
    return new Toolkit(catalog::current, fetcher, limits);
  }
}
