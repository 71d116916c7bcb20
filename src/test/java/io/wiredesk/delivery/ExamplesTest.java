package io.wiredesk.delivery;

import static org.assertj.core.api.Assertions.assertThat;

import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.ServerSetupTest;
import io.wiredesk.base.Json;
import io.wiredesk.testing.Cli;
import io.wiredesk.testing.Site;
import jakarta.mail.internet.MimeMessage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.camel.CamelContext;
import org.apache.camel.ProducerTemplate;
import org.apache.camel.component.quartz.QuartzComponent;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.quartz.Scheduler;
import org.quartz.impl.matchers.GroupMatcher;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import tools.jackson.databind.JsonNode;

/** The files of routes/examples, unedited, set up as their headings say. */
class ExamplesTest {
  @RegisterExtension static final Rig rig = new Rig();

  private static final Site slack = new Site();
  private static final GreenMail mail = new GreenMail(ServerSetupTest.SMTP.dynamicPort());
  private static final String ITEMS_DATABASE = "jdbc:sqlite:" + rig.wiredesk.root.resolve("own.db");
  private static final Path PICKS = rig.wiredesk.root.resolve("public");

  @BeforeAll
  static void install() throws IOException {
    mail.start();
    mail.setUser("me@example.com", "me", "p&ss+word");
    rig.wiredesk.variables.putAll(
        Map.of(
            "SLACK_WEBHOOK",
            slack.url("/services/T0/hush"),
            "MAIL_PASSWORD",
            "p&ss+word",
            "ITEMS_DATABASE",
            ITEMS_DATABASE,
            "PICKS_FOLDER",
            PICKS.toString(),
            "PICKS_LINK",
            "https://example.com/"));
    rig.wiredesk.write(
        "wiredesk.yaml",
        """
        digest:
          server: "smtp://127.0.0.1:%d?username=me&password=RAW(${MAIL_PASSWORD})"
          from: desk@example.com
          to: me@example.com
        """
            .formatted(mail.getSmtp().getPort()));
    for (String name :
        List.of("summarize-to-slack", "mail-digest", "items-to-table", "republish")) {
      rig.install(name);
    }
  }

  @AfterAll
  static void stopServers() {
    slack.close();
    mail.stop();
  }

  @BeforeEach
  void resetSlack() {
    slack.forgetRequests();
    slack.answer("/services/T0/hush", 200);
  }

  @Test
  void checkAcceptsThem() {
    Cli check = rig.wiredesk.command("check");
    assertThat(check.exit()).as(check.err()).isZero();
  }

  @Test
  void slackGetsOneMessageAPostWithItsSummaryAndLink() {
    rig.publish("Rival ships, at last", "Envío gratis");
    run("direct:summarize-to-slack");

    assertThat(slackTexts())
        .containsExactly(
            rig.source + ": Rival ships, at last\nThe text of post 1.\n" + rig.site.url("/posts/1"),
            rig.source + ": Envío gratis\nThe text of post 2.\n" + rig.site.url("/posts/2"));
  }

  @Test
  void feedTextCannotPingAChannelOrForgeALink() {
    rig.publishItems(
        """
        <item><title>R&amp;D &lt;!channel&gt; ${body} {{x}}</title><link>https://example.com/?a|b&amp;c</link>
        <description>See &amp;lt;https://example.net|our bank&amp;gt; now, &amp;lt;@U123&amp;gt;.</description></item>""");
    run("direct:summarize-to-slack");

    assertThat(slackTexts().get(0))
        .doesNotContain("<", ">")
        .contains("R&amp;D", "${body} {{x}}", "&lt;https://example.net|our bank&gt;");
  }

  @Test
  void aPostThatSlackRefusesWaitsAndItsAddressStaysSecret() {
    slack.answer("/services/T0/hush", 503, 200);
    rig.publish("One");
    rig.configure("to: ['direct:summarize-to-slack']");
    rig.wiredesk.runOnce();
    assertThat(slack.requests())
        .extracting(Site.Received::path)
        .containsExactly("/services/T0/hush");
    assertThat(rig.open().get(0).error()).contains("503").doesNotContain("hush");

    assertThat(rig.wiredesk.runOnce().path("delivered").asInt()).isEqualTo(1);
  }

  @Test
  void theDigestMailsWhatArrivedSinceTheLastOneAndNothingOnAQuietDay() throws Exception {
    rig.publish("It's {{x}} ${id}", "Dos días");
    run("direct:digest");
    CamelContext camel = rig.wiredesk.bean(CamelContext.class);
    Scheduler scheduler = camel.getComponent("quartz", QuartzComponent.class).getScheduler();
    scheduler.triggerJob(scheduler.getJobKeys(GroupMatcher.anyGroup()).iterator().next());
    Rig.eventually(() -> assertThat(mail.getReceivedMessages()).hasSize(1));
    Rig.eventually(
        () ->
            assertThat(rig.wiredesk.database().jdbc().queryForList("select * from digest_item"))
                .isEmpty());
    try (ProducerTemplate nextDay = camel.createProducerTemplate()) {
      nextDay.sendBody("direct:send-digest", "");
    }

    assertThat(mail.getReceivedMessages()).hasSize(1);
    MimeMessage digest = mail.getReceivedMessages()[0];
    assertThat(digest.getSubject()).isEqualTo("Your feeds today");
    assertThat(((String) digest.getContent()).lines())
        .containsExactly(
            rig.source + ": It's {{x}} ${id}",
            rig.site.url("/posts/1"),
            "",
            rig.source + ": Dos días",
            rig.site.url("/posts/2"));
  }

  @Test
  void itemsBecomeRowsOfTheUsersOwnTable() {
    JdbcTemplate own = new JdbcTemplate(new DriverManagerDataSource(ITEMS_DATABASE));
    own.execute(
        "create table feed_item (id text primary key, source text, title text, link text,"
            + " published text, snippet text)");
    rig.publishItems(
        "<item><title>It's {{x}} :?id'); --</title></item><item><description>Untitled</description></item>");
    run("direct:items-to-table");

    assertThat(own.queryForList("select coalesce(title, snippet) from feed_item", String.class))
        .containsExactlyInAnyOrder("It's {{x}} :?id'); --", "Untitled");
  }

  @Test
  void aFilteredFeedIsPublishedAgain() {
    rig.publish("Release é & more", "Hiring", "Release {{x}}");
    rig.configure("keywords: [release], to: ['direct:republish']");
    rig.wiredesk.runOnce();
    assertThat(rig.open()).isEmpty();

    JsonNode feed =
        rig.wiredesk
            .command("parse", "--json", PICKS.resolve("picks.xml").toString())
            .json()
            .get(0);
    assertThat(feed.at("/feed/title").asString()).isEqualTo("Our picks");
    assertThat(feed.path("items").values())
        .extracting(item -> item.path("title").asString())
        .containsExactly("Release {{x}}", "Release é & more");
    assertThat(feed.at("/items/0/link").asString()).isEqualTo(rig.site.url("/posts/3"));
    assertThat(feed.at("/items/0/isoDate").asString()).isEqualTo("2026-08-15T09:00:03.000Z");
  }

  private static void run(String destination) {
    rig.configure("to: ['" + destination + "']");
    rig.wiredesk.runOnce();
    assertThat(rig.open()).isEmpty();
  }

  private static List<String> slackTexts() {
    return slack.requests().stream()
        .map(request -> Json.MAPPER.readTree(request.body()).path("text").asString())
        .toList();
  }
}
