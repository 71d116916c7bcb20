package io.wiredesk.app;

import io.wiredesk.article.Pages;
import io.wiredesk.base.Home;
import io.wiredesk.config.Catalog;
import io.wiredesk.config.SourceSpec;
import io.wiredesk.delivery.Alerts;
import io.wiredesk.desk.brief.BriefStore;
import io.wiredesk.desk.brief.Briefs;
import io.wiredesk.desk.brief.DeskAlerts;
import io.wiredesk.desk.brief.EditableFiles;
import io.wiredesk.desk.brief.ModelCalls;
import io.wiredesk.desk.brief.ModelConsent;
import io.wiredesk.desk.brief.ModelWriter;
import io.wiredesk.desk.brief.QuoteWriter;
import io.wiredesk.desk.brief.Review;
import io.wiredesk.desk.brief.Revisits;
import io.wiredesk.desk.brief.Summaries;
import io.wiredesk.desk.draft.DeskRun;
import io.wiredesk.desk.draft.DraftWriter;
import io.wiredesk.desk.draft.Drafts;
import io.wiredesk.desk.draft.ExportFolders;
import io.wiredesk.desk.draft.Exporter;
import io.wiredesk.desk.evidence.PageReader;
import io.wiredesk.desk.evidence.Readings;
import io.wiredesk.fetch.Fetcher;
import io.wiredesk.model.LanguageModel;
import io.wiredesk.model.TokenBudget;
import io.wiredesk.store.Database;
import io.wiredesk.work.RunPart;
import io.wiredesk.work.WorkQueue;
import java.time.Clock;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.camel.ProducerTemplate;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.annotation.Order;

/** Evidence, briefs, the model, review and drafts. */
@Configuration(proxyBeanMethods = false)
class DeskBeans {
  @Bean
  PageReader pageReader(Fetcher fetcher, Pages pages, Catalog catalog, Clock clock) {
    return new PageReader(fetcher, pages, sourcesOf(catalog), clock);
  }

  @Bean
  Readings readings(Database db) {
    return new Readings(db);
  }

  @Bean
  Revisits revisits(Clock clock) {
    return new Revisits(clock);
  }

  @Bean
  TokenBudget budget(Database db, Clock clock) {
    return new TokenBudget(db, clock);
  }

  @Bean
  ModelCalls modelCalls(
      Home home, Catalog catalog, Fetcher fetcher, TokenBudget budget, Database db, Clock clock) {
    return new ModelCalls(
        new LanguageModel(ModelCalls.settingsOf(home).orElse(null), budget),
        new EditableFiles(home),
        new ModelConsent(sourcesOf(catalog), fetcher),
        db,
        clock);
  }

  @Bean
  QuoteWriter quoteWriter() {
    return new QuoteWriter();
  }

  @Bean
  ModelWriter modelWriter(ModelCalls model, Home home) {
    return new ModelWriter(
        model,
        Stream.of("", ".readers", ".subjects")
            .flatMap(part -> home.settings().list("wiredesk.desk.audience" + part).stream())
            .toList());
  }

  @Bean
  Summaries summaries(ModelCalls model) {
    return new Summaries(model);
  }

  @Bean
  BriefStore briefStore(Database db, Clock clock) {
    return new BriefStore(db, clock);
  }

  @Bean
  DeskAlerts deskAlerts(Alerts alerts, Clock clock) {
    return new DeskAlerts(alerts, clock);
  }

  @Bean
  Briefs briefs(Database db) {
    return new Briefs(db.sql());
  }

  @Bean
  Review review(
      Database db,
      Clock clock,
      @Qualifier("storyQueue") WorkQueue stories,
      @Qualifier("draftQueue") WorkQueue acceptances) {
    return new Review(db, clock, stories, acceptances);
  }

  @Bean
  WorkQueue draftQueue(Database db, Clock clock) {
    return Drafts.queue(db, clock);
  }

  @Bean
  DraftWriter draftWriter(ModelCalls model) {
    return new DraftWriter(model);
  }

  @Bean
  Drafts drafts(Database db, Clock clock, Home home) {
    return new Drafts(db, clock, home.drafts());
  }

  @Bean
  Exporter exporter(Drafts drafts, Home home) {
    return new Exporter(drafts, new EditableFiles(home), new ExportFolders(home));
  }

  @Bean
  @Order(40)
  RunPart deskRun(
      Database db,
      @Qualifier("storyQueue") WorkQueue stories,
      @Qualifier("draftQueue") WorkQueue acceptances,
      ObjectProvider<ProducerTemplate> routes) {
    String archive = "direct:archive-briefs?block=false&failIfNoConsumers=false";
    return new DeskRun(db, stories, acceptances, () -> routes.getObject().sendBody(archive, null));
  }

  static Function<String, Optional<SourceSpec>> sourcesOf(Catalog catalog) {
    return id ->
        catalog.current().sources().stream().filter(source -> source.id().equals(id)).findFirst();
  }
}
