package io.wiredesk.desk;

import static io.wiredesk.desk.Desk.NIGHTS;
import static io.wiredesk.desk.Desk.RETURNED;
import static io.wiredesk.desk.Desk.TITLE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.wiredesk.desk.brief.Brief;
import io.wiredesk.desk.brief.History;
import io.wiredesk.desk.brief.RefusedException;
import io.wiredesk.desk.brief.Revision;
import io.wiredesk.desk.brief.Status;
import io.wiredesk.desk.draft.Draft;
import io.wiredesk.testing.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.apache.camel.ProducerTemplate;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

/** An accepted brief gives exactly one draft, whatever goes wrong. No other brief gives one. */
class GateTest {
  private static final Desk desk = new Desk();

  @AfterAll
  static void stop() {
    desk.close();
  }

  @Test
  void acceptingAgainChangesNothingAndKeepsTheEditorsChanges() throws IOException {
    Brief brief = desk.ferryBrief();
    Draft draft = desk.accept(brief);
    assertThat(desk.onlyDraftOf(brief))
        .startsWith("---\ntitle: \"" + TITLE + "\"\n")
        .contains("draft: true", RETURNED, brief.content().facts().get(0).url())
        .doesNotContain(brief.id(), draft.id(), "date:", "ready", "accepted");
    Files.writeString(Path.of(draft.path()), "My own words");
    List<History.Event> trail = desk.events(brief);

    assertThat(desk.accept(brief)).isEqualTo(draft);
    desk.home.bean(ProducerTemplate.class).sendBody("direct:write-draft", brief.id());
    assertThat(desk.onlyDraftOf(brief)).isEqualTo("My own words");
    assertThat(desk.events(brief))
        .isEqualTo(trail)
        .extracting(History.Event::action)
        .containsExactly("written", "accepted", "draft saved");
  }

  @Test
  void aFailedSaveIsRetriedByAcceptingAgainByARunAndInTime() throws IOException {
    List<Runnable> retries =
        List.of(desk.home::runOnce, () -> desk.home.clock.advance(Duration.ofMinutes(5)), () -> {});
    for (Runnable retry : retries) {
      Brief brief = desk.ferryBrief();
      Path inTheWay = desk.home.home().drafts().resolve(fileNameOnceAccepted(brief));
      Files.createDirectories(inTheWay);
      desk.work();
      Draft failed = desk.drafts().get(brief.id());
      assertThat(failed.status()).isEqualTo("failed");
      assertThat(failed.error()).contains("is in the way");

      Files.delete(inTheWay);
      retry.run();
      if (retry == retries.get(2)) {
        desk.review().accept(brief.id(), null, "editor");
      }
      desk.work();
      assertThat(desk.onlyDraftOf(brief)).contains(RETURNED);
      assertThat(desk.drafts().get(brief.id()).id()).isEqualTo(failed.id());
    }
  }

  @Test
  void afterACrashBetweenFileAndRecordTheFileStaysAndTheRecordFollows() throws IOException {
    Brief brief = desk.ferryBrief();
    Files.writeString(Path.of(desk.accept(brief).path()), "Edited while it was down");
    desk.home.stop();
    // What a process leaves that dies after the rename: a record that is saving, and its claim.
    desk.change("update draft set status = 'saving' where brief_id = ?", brief.id());
    desk.change(
        "update acceptance set lease = 'dead', due_at = ? where id = ?",
        desk.home.clock.millis() + 20_000,
        brief.id());
    desk.home.clock.advance(Duration.ofSeconds(30));
    desk.work();
    assertThat(desk.onlyDraftOf(brief)).isEqualTo("Edited while it was down");
  }

  @Test
  void twoEditorsWhoAcceptAtOnceGetOneDraft() throws Exception {
    Brief brief = desk.ferryBrief();
    assertThat(
            race(
                () -> desk.review().accept(brief.id(), 1, "first"),
                () -> desk.review().accept(brief.id(), 1, "second")))
        .containsExactly(true, true);
    desk.work();
    assertThat(desk.onlyDraftOf(brief)).contains(RETURNED);
    assertThat(desk.events(brief))
        .filteredOn(event -> event.action().equals("accepted"))
        .hasSize(1);
  }

  @Test
  void ofTwoEditorsWhoDisagreeAtOnceOneWins() throws Exception {
    for (int round = 0; round < 6; round++) {
      Brief brief = desk.ferryBrief();
      boolean rejects = round % 2 == 0;
      List<Boolean> won =
          race(
              () -> desk.review().accept(brief.id(), 1, "first"),
              () -> {
                if (rejects) {
                  desk.review().reject(brief.id(), 1, "second", null);
                } else {
                  desk.review().revise(brief.id(), 1, "second", new Revision(null, "Other", null));
                }
              });
      assertThat(won).containsExactlyInAnyOrder(true, false);
      assertThat(desk.again(brief).status())
          .isEqualTo(won.get(0) ? Status.ACCEPTED : rejects ? Status.REJECTED : Status.READY);
      assertThat(desk.drafts().find(brief.id()).isPresent()).isEqualTo(won.get(0));
    }
  }

  @Test
  void aStaleVersionCannotBeAccepted() {
    Brief brief = desk.ferryBrief();
    desk.lead(Long.parseLong(brief.story()), "harbour", TITLE, desk.page(NIGHTS), "update");
    desk.work();
    Cli stale = desk.home.command("briefs", "accept", brief.id(), "--if-version", "1");
    assertThat(stale.exit()).isEqualTo(1);
    assertThat(stale.err()).contains("is at version 2, not 1");
    assertThat(desk.again(brief).status()).isEqualTo(Status.READY);
    assertThat(desk.drafts().find(brief.id())).isEmpty();
  }

  @Test
  void noRouteCanDraftABriefThatNobodyAccepted() {
    Brief brief = desk.ferryBrief();
    ProducerTemplate camel = desk.home.bean(ProducerTemplate.class);
    assertThatThrownBy(() -> camel.sendBody("direct:write-draft", brief.id()))
        .hasRootCauseInstanceOf(RefusedException.class);

    desk.change("update brief set status = 'accepted' where id = ?", brief.id());
    assertThatThrownBy(() -> camel.sendBody("direct:write-draft", brief.id()))
        .rootCause()
        .hasMessageContaining("draft_needs_an_acceptance");
    assertThat(desk.drafts().find(brief.id())).isEmpty();
  }

  @Test
  void aDraftCanNeitherLoseItsAcceptanceNorMoveToAnotherBrief() {
    Brief accepted = desk.ferryBrief();
    desk.accept(accepted);
    String other = desk.ferryBrief().id();
    assertThatThrownBy(() -> desk.change("delete from acceptance where id = ?", accepted.id()))
        .hasMessageContaining("draft_needs_an_acceptance");
    assertThatThrownBy(
            () ->
                desk.change(
                    "update draft set brief_id = ? where brief_id = ?", other, accepted.id()))
        .hasMessageContaining("draft_needs_an_acceptance");
  }

  @Test
  void aTitleIsNeitherSqlNorAnExpressionNorAPath() throws IOException {
    String title = "../'); drop table draft; -- ${exchangeId} {{env:HOME}} :?id\ndraft: false";
    Brief brief = desk.briefOf(desk.story("harbour", title, desk.page(RETURNED)));
    Draft draft = desk.accept(brief);
    assertThat(draft.title()).isEqualTo(title.replace('\n', ' '));
    assertThat(desk.onlyDraftOf(brief))
        .contains("${exchangeId} {{env:HOME}} :?id draft: false\"\n")
        .contains("\ndraft: true\n");
  }

  private static String fileNameOnceAccepted(Brief brief) {
    desk.review().accept(brief.id(), null, "editor");
    return desk.drafts().manuscriptOf(brief.id()).fileName();
  }

  /** Whether each decision was taken. */
  private static List<Boolean> race(Runnable first, Runnable second) throws Exception {
    CyclicBarrier start = new CyclicBarrier(2);
    ExecutorService editors = Executors.newFixedThreadPool(2);
    try {
      List<Future<Boolean>> taken =
          editors.invokeAll(
              Stream.of(first, second)
                  .<Callable<Boolean>>map(
                      decision ->
                          () -> {
                            start.await();
                            try {
                              decision.run();
                              return true;
                            } catch (RefusedException e) {
                              return false;
                            }
                          })
                  .toList());
      return List.of(taken.get(0).get(), taken.get(1).get());
    } finally {
      editors.shutdown();
    }
  }
}
