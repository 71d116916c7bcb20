package io.wiredesk.desk.triage;

import static io.wiredesk.desk.triage.Wire.TEXT;
import static io.wiredesk.desk.triage.Wire.TITLE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.wiredesk.app.Wiredesk;
import io.wiredesk.desk.evidence.Story;
import io.wiredesk.testing.Installation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The shipped triage routes on a real database. Each test has a subject of its own. */
class TriageRouteTest {
  private static Installation home;
  private static Wire wire;

  @BeforeAll
  static void start() {
    home =
        new Installation().sources("sources: [{id: maker, url: 'file:none.xml', primary: true}]");
    wire = new Wire(home.wiredesk());
  }

  @AfterAll
  static void stop() {
    home.close();
  }

  private static boolean takeDue(long story) {
    return home.database()
            .jdbc()
            .update("update story set due_at = null where id = ? and due_at is not null", story)
        == 1;
  }

  private static Story story(DeskRecord lead) {
    return home.bean(Stories.class).get(lead.story());
  }

  private static Map<String, Object> edited(
      String event, String source, String title, String text) {
    Map<String, Object> payload = Wire.payload(source, title, text, true);
    payload.putAll(Map.of("id", event, "event", "updated"));
    return payload;
  }

  @Test
  void aStoryIsDueForNewsAndNotForARepeatWhichStaysAttached() {
    DeskRecord first = wire.decide("acme", TITLE, TEXT);
    assertThat(first.topic()).isEqualTo(Decision.NEW);
    assertThat(first.feedUrl()).isEqualTo("https://acme.example/feed");
    assertThat(first.link()).isEqualTo("https://acme.example/post?utm_source=feed");
    assertThat(first.duplicateKey()).isEqualTo("https://acme.example/post");
    assertThat(takeDue(first.story())).isTrue();

    DeskRecord copy = wire.decide("wire", TITLE, TEXT);
    assertThat(copy.topic()).isEqualTo(Decision.SKIP);
    assertThat(copy.story()).isEqualTo(first.story());
    assertThat(copy.match().title()).isEqualTo(TITLE);
    assertThat(takeDue(first.story())).isFalse();

    DeskRecord update = wire.decide("blog", TITLE, TEXT + " It costs $49 a month.");
    assertThat(update.topic()).isEqualTo(Decision.UPDATE);
    assertThat(update.explanation()).contains(TITLE, "$49");
    assertThat(takeDue(first.story())).isTrue();
    assertThat(story(first).sources()).containsExactly("acme", "blog");
  }

  @Test
  void anItemSentTwiceOrAtOnceHasOneRecordAndGetsItsStatus() {
    long id = Wire.nextId();
    Map<String, Object> payload = Wire.payload("port", "Harbour reopens ${body} {{x}}", "", true);
    CompletableFuture<String> other = CompletableFuture.supplyAsync(() -> wire.send(id, payload));
    assertThat(List.of(wire.send(id, payload), other.join())).containsOnly("waiting");
    DeskRecord lead = wire.decided(id);
    assertThat(lead.title()).isEqualTo("Harbour reopens ${body} {{x}}");
    assertThat(wire.send(id, payload)).isEqualTo("new");
    assertThat(wire.decided(id)).isEqualTo(lead);
  }

  @Test
  void theFirstPrimaryItemIsReadEvenAsARepeatButNeverAlone() {
    DeskRecord report = wire.decide("paper", "Solar kettle boils in ninety seconds", "");
    takeDue(report.story());
    DeskRecord original = wire.decide("maker", report.title(), "");
    assertThat(original.topic()).isEqualTo(Decision.SKIP);
    assertThat(takeDue(report.story())).isTrue();
    wire.decide("maker", report.title(), "");
    assertThat(story(report).leads())
        .extracting("id")
        .containsExactly("" + report.id(), "" + original.id());
    home.bean(Corrections.class).overturn(report.id(), Decision.SKIP, null, "ana");
    assertThat(story(report).leads()).isEmpty();
  }

  @Test
  void undatedCopiesAreReviewedInOneStory() {
    List<DeskRecord> copies = new ArrayList<>();
    for (String source : List.of("one", "two")) {
      long id = Wire.nextId();
      wire.send(id, Wire.payload(source, "Museum finds a lost Vermeer in its attic", "", false));
      copies.add(wire.decided(id));
    }
    assertThat(copies).extracting(DeskRecord::topic).containsOnly(Decision.REVIEW);
    assertThat(copies).extracting(DeskRecord::published).containsOnlyNulls();
    assertThat(copies.get(1).story()).isEqualTo(copies.get(0).story());
  }

  @Test
  void anEditReachesTheStoryOnceHoweverOftenItIsDelivered() {
    DeskRecord lead = wire.decide("zoo", "Panda twins born in Berlin", "Both weigh 100 grams.");
    takeDue(lead.story());
    var edit = edited("evt_2", "zoo", lead.title(), "Both weigh 180 grams.");
    wire.send(lead.id(), edit);
    assertThat(takeDue(lead.story())).isTrue();
    assertThat(story(lead).leads().get(0).summary()).contains("180");
    assertThat(story(lead).leads().get(0).editedAt()).isPositive();
    wire.send(lead.id(), edit);
    assertThat(takeDue(lead.story())).isFalse();
  }

  @Test
  void aRepeatThatIsEditedToAddAFactBecomesAnUpdate() {
    String title = "Glacier railway closes for repairs to the viaduct";
    String text = "Engineers found cracks in two piers of the viaduct above Zermatt.";
    DeskRecord first = wire.decide("rail", title, text);
    DeskRecord copy = wire.decide("wire", title, text);
    wire.send(copy.id(), edited("evt_2", "wire", title, text + " The work will cost $12 million."));
    DeskRecord again = wire.decided(copy.id());
    assertThat(again.topic()).isEqualTo(Decision.UPDATE);
    assertThat(again.match().id()).isEqualTo(first.id());
  }

  @Test
  void aMessageThatIsNoSourcesItemIsRefusedWithAdvice() {
    assertThatThrownBy(() -> home.bean(Leads.class).record(Map.of(), null))
        .hasMessageContaining("to: desk");
  }

  @Test
  void anotherNodeKnowsEarlierStoriesAndCopiesArrivingOnBothMakeOne() {
    DeskRecord before = wire.decide("sky", "Comet Okada visible from Tasmania tonight", "");
    try (Wiredesk node = Wiredesk.withoutServer(home.home(), home.clock)) {
      Wire other = new Wire(node);
      assertThat(other.decide("wire", before.title(), "").story()).isEqualTo(before.story());

      // Enough for several rounds, so that both nodes hold copies of each story.
      List<String> titles =
          List.of(
              "Volcano erupts near Reykjavik airport",
              "Chess prodigy beats champion blindfolded",
              "Bakers strike over flour tariffs");
      List<Long> ids = new ArrayList<>();
      for (int copy = 0; copy < 300; copy++) {
        ids.add(wire.send("paper" + copy, titles.get(copy % 3), ""));
      }
      CompletableFuture<Void> there = CompletableFuture.runAsync(other::drain);
      wire.drain();
      there.join();
      List<DeskRecord> leads = ids.stream().map(home.bean(Decisions.class)::get).toList();
      assertThat(leads).filteredOn(lead -> lead.topic() == Decision.NEW).hasSize(3);
      assertThat(leads).filteredOn(lead -> lead.topic() == Decision.SKIP).hasSize(297);
      assertThat(leads.stream().map(DeskRecord::story).distinct()).hasSize(3);
    }
  }
}
