package io.wiredesk.desk.triage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.wiredesk.desk.brief.RefusedException;
import io.wiredesk.testing.Cli;
import io.wiredesk.testing.Installation;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** An editor's changes to topic decisions. Each test has a subject of its own. */
class CorrectionsTest {
  private static Installation home;
  private static Wire wire;
  private static Decisions decisions;
  private static Corrections corrections;

  @BeforeAll
  static void start() {
    home = new Installation();
    wire = new Wire(home.wiredesk());
    decisions = home.bean(Decisions.class);
    corrections = home.bean(Corrections.class);
  }

  @AfterAll
  static void stop() {
    home.close();
  }

  private static List<Long> dueAfter(Runnable change) {
    home.database().jdbc().update("update story set due_at = null");
    change.run();
    return home.database()
        .jdbc()
        .queryForList("select id from story where due_at is not null", Long.class);
  }

  @Test
  void aSkipOverturnedToNewStartsAStoryAndKeepsWhoAndWhy() {
    DeskRecord first = wire.decide("one", "Ferry strike ends in Piraeus", "");
    DeskRecord copy = wire.decide("two", first.title(), "");
    List<Long> due = dueAfter(() -> corrections.overturn(copy.id(), Decision.NEW, null, "ana"));
    DeskRecord now = decisions.get(copy.id());
    assertThat(now.topic()).isEqualTo(Decision.NEW);
    assertThat(due).contains(now.story());
    assertThat(now.story()).isNotEqualTo(first.story());
    assertThat(now.decidedBy()).isEqualTo("ana");
    assertThat(decisions.history(copy.id()))
        .singleElement()
        .satisfies(
            change -> {
              assertThat(change.was()).isEqualTo(Decision.SKIP);
              assertThat(change.became()).isEqualTo(Decision.NEW);
              assertThat(change.formerExplanation()).isEqualTo(copy.explanation());
            });
  }

  @Test
  void aMergedStoryTakesItsRepeatsAlongAndLaterCopiesFollow() {
    DeskRecord kept = wire.decide("one", "Senate passes the farm bill", "");
    DeskRecord merged = wire.decide("two", "Growers cheer subsidy vote", "");
    DeskRecord copy = wire.decide("three", merged.title(), "");
    assertThat(dueAfter(() -> corrections.merge(copy.id(), kept.id(), "ana")))
        .containsExactlyInAnyOrder(kept.story(), merged.story());
    assertThat(decisions.ofStory(kept.story()))
        .extracting(DeskRecord::topic)
        .containsExactly(Decision.NEW, Decision.UPDATE, Decision.SKIP);
    assertThat(home.bean(Stories.class).get(merged.story()).leads()).isEmpty();
    assertThat(wire.decide("four", merged.title(), "").story()).isEqualTo(kept.story());
  }

  @Test
  void splittingOffTheFirstItemLeavesNoStoryOfRepeatsAlone() {
    DeskRecord first = wire.decide("one", "Orchestra names its youngest conductor", "");
    DeskRecord second = wire.decide("two", first.title(), "");
    DeskRecord third = wire.decide("three", first.title(), "");
    DeskRecord split = corrections.split(first.id(), List.of(third.id()), "ana");
    assertThat(decisions.ofStory(split.story()))
        .extracting(DeskRecord::id)
        .containsExactly(first.id(), third.id());
    assertThat(decisions.get(second.id()).topic()).isEqualTo(Decision.NEW);
  }

  @Test
  void aNewItemSetAsideLeavesItsStoryEmptyAndCanComeBack() {
    DeskRecord lead = wire.decide("one", "Horoscopes promise romance", "");
    corrections.overturn(lead.id(), Decision.SKIP, null, "ana");
    assertThat(home.bean(Stories.class).get(lead.story()).leads()).isEmpty();
    assertThat(corrections.overturn(lead.id(), Decision.NEW, null, "ben").story())
        .isEqualTo(lead.story());
  }

  @Test
  void confirmingAReviewSettlesItWhereItStands() {
    List<Decision> settled = new ArrayList<>();
    for (String source : List.of("one", "two")) {
      long id = Wire.nextId();
      wire.send(id, Wire.payload(source, "Beavers return to Devon rivers", "", false));
      settled.add(corrections.confirm(wire.decided(id).id(), "ana").topic());
    }
    assertThat(settled).containsExactly(Decision.NEW, Decision.UPDATE);
  }

  @Test
  void whatDoesNotFitIsRefusedAndChangesNothing() {
    DeskRecord lead = wire.decide("one", "Quokka census begins", "");
    assertThatThrownBy(() -> corrections.overturn(lead.id(), Decision.UPDATE, null, "ana"))
        .isInstanceOf(RefusedException.class)
        .hasMessageContaining("Name the item");
    assertThatThrownBy(() -> corrections.merge(lead.id(), lead.id(), "ana"))
        .hasMessageContaining("itself");
    assertThatThrownBy(() -> corrections.split(lead.id(), List.of(), "ana"))
        .hasMessageContaining("no item would be left");
    assertThatThrownBy(() -> corrections.merge(lead.id(), -1L, "ana"))
        .hasMessageContaining("no item -1");
    long waiting = wire.send("one", "Lighthouse keeper retires", "");
    assertThatThrownBy(() -> corrections.confirm(waiting, "ana")).hasMessageContaining("waits");
    assertThat(decisions.get(lead.id())).isEqualTo(lead);
  }

  @Test
  void pagesOfOneDecisionHoldEachItemOnceNewestFirst() {
    List<Long> skipped = new ArrayList<>();
    wire.decide("first", "Meteorite lands in a Dutch garden", "");
    for (int copy = 0; copy < 5; copy++) {
      skipped.add(0, wire.decide("copy" + copy, "Meteorite lands in a Dutch garden", "").id());
    }
    List<DeskRecord> all = new ArrayList<>();
    Long after = null;
    do {
      Decisions.Listing page = decisions.list(Decision.SKIP, after, 2);
      all.addAll(page.decisions());
      after = page.next();
    } while (after != null);
    assertThat(all).extracting(DeskRecord::id).startsWith(skipped.toArray(Long[]::new));
    assertThat(all).hasSize(decisions.counts().get(Decision.SKIP).intValue());
    assertThat(decisions.list(null, null, 1).decisions()).containsExactly(all.get(0));
  }

  @Test
  void theCommandWorksBesideTheRunningProductWhichFollowsIt() {
    DeskRecord first = wire.decide("one", "Tram depot floods overnight", "");
    DeskRecord second = wire.decide("two", "Commuters walk as lines stay shut", "");
    Cli result =
        home.command(
            "items", "decide", "" + second.id(), "update", "--of", "" + first.id(), "--json");
    assertThat(result.json().get(0).path("topic").asString()).isEqualTo("update");
    assertThat(wire.decide("three", second.title(), "").story()).isEqualTo(first.story());
    assertThat(home.command("items", "decide", "" + first.id(), "maybe").exit()).isEqualTo(2);
    assertThat(home.command("items", "decide", "987654", "new").exit()).isEqualTo(1);
  }
}
