package io.wiredesk.desk;

import static io.wiredesk.desk.Desk.NIGHTS;
import static io.wiredesk.desk.Desk.REPAIRS;
import static io.wiredesk.desk.Desk.RETURNED;
import static io.wiredesk.desk.Desk.TICKET;
import static io.wiredesk.desk.Desk.TITLE;
import static org.assertj.core.api.Assertions.assertThat;

import io.wiredesk.desk.brief.Brief;
import io.wiredesk.desk.brief.Revision;
import io.wiredesk.desk.brief.Status;
import io.wiredesk.desk.evidence.Fact;
import io.wiredesk.desk.evidence.Related;
import io.wiredesk.testing.Site;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EvidenceRoutesTest {
  private static final Desk desk = new Desk();

  @AfterAll
  static void stop() {
    desk.close();
  }

  @Test
  void aPrimaryPageWithThreeFactsIsReadyAndCitesTheAddressThatWasFetched() {
    String page = desk.page(RETURNED, "It was quite a day for everyone there.", TICKET, REPAIRS);
    Brief brief = desk.briefOf(desk.story("harbour", TITLE, desk.site.redirect("/short", page)));
    assertThat(brief.status()).isEqualTo(Status.READY);
    assertThat(quotes(brief)).containsExactly(RETURNED, TICKET, REPAIRS);
    assertThat(brief.content().facts()).extracting(Fact::url).containsOnly(page);
    assertThat(brief.content().interpretation()).isNull();
  }

  @Test
  void aReportAloneGoesToReviewAndItsAnnouncementMakesItReady() {
    Brief alone = desk.briefOf(desk.story("gazette", TITLE, desk.page(RETURNED, TICKET, REPAIRS)));
    assertThat(alone.status()).isEqualTo(Status.REVIEW);
    assertThat(alone.content().gaps()).singleElement().asString().contains("No primary source");

    String announcement = desk.page(RETURNED, TICKET, REPAIRS);
    String report =
        desk.page(
            "The harbour ferry is back, the authority said in <a href='"
                + announcement
                + "'>a press release</a> on Monday.",
            "A season pass for the harbour ferry is said to cost $99 for each adult.");
    Brief cited = desk.briefOf(desk.story("gazette", TITLE, report));
    assertThat(cited.status()).isEqualTo(Status.READY);
    assertThat(cited.content().facts()).extracting(Fact::url).containsOnly(announcement);
    assertThat(cited.content().questions()).anyMatch(question -> question.contains("$99"));
  }

  @Test
  void aPageThatRobotsTxtForbidsIsNotFetched() {
    String page = desk.site.serve("/members/ferry", Desk.html(TITLE, RETURNED, TICKET, REPAIRS));
    Brief brief = desk.briefOf(desk.story("harbour", TITLE, page));
    assertThat(desk.site.requests("/members/ferry")).isEmpty();
    assertThat(brief.status()).isEqualTo(Status.REVIEW);
    assertThat(brief.content().facts()).isEmpty();
    assertThat(brief.content().gaps()).anyMatch(gap -> gap.contains("robots.txt"));
  }

  @Test
  void anExcerptIsALeadAndAFeedsOwnPriceStaysAQuestion() {
    String page = desk.page(RETURNED, "Subscribe to continue reading");
    Brief brief = desk.briefOf(desk.story("harbour", "Ferry returns at $7 a trip", page));
    assertThat(brief.content().facts()).isEmpty();
    assertThat(brief.content().gaps()).anyMatch(gap -> gap.contains("is a lead, not evidence"));
    assertThat(brief.content().questions()).anyMatch(question -> question.contains("$7"));
  }

  @Test
  void aLinkToAnotherPrivateServerIsNotFollowed() {
    try (Site other = new Site()) {
      Brief brief =
          desk.briefOf(
              desk.story("harbour", TITLE, other.serve("/ferry", Desk.html(TITLE, RETURNED))));
      assertThat(other.requests()).isEmpty();
      assertThat(brief.content().gaps()).anyMatch(gap -> gap.contains("private address"));
    }
  }

  @Test
  void aPageThatWasDownIsReadLaterButNotForEver() {
    long mended = desk.story("harbour", TITLE, desk.site.answer("/mended", 503));
    desk.story("harbour", TITLE, desk.site.answer("/broken", 503));
    assertThat(desk.briefOf(mended).content().gaps()).anyMatch(gap -> gap.contains("503"));
    desk.site.serve("/mended", Desk.html(TITLE, RETURNED, TICKET, REPAIRS));
    for (int hour = 0; hour < 4; hour++) {
      desk.home.clock.advance(Duration.ofHours(1));
      desk.work();
    }
    assertThat(desk.briefOf(mended).status()).isEqualTo(Status.READY);
    assertThat(desk.site.requests("/mended")).hasSize(2);
    assertThat(desk.site.requests("/broken")).hasSize(3);
  }

  @Test
  void aNoteHasAMissingPageTriedAgain() {
    Brief brief = desk.briefOf(desk.story("harbour", TITLE, desk.site.url("/late")));
    desk.site.serve("/late", Desk.html(TITLE, RETURNED, TICKET, REPAIRS));
    desk.review().revise(brief.id(), 1, "editor", new Revision("The page is up now", null, null));
    assertThat(desk.again(brief).status()).isEqualTo(Status.READY);
  }

  @Test
  void copiesCountOnceAndAnUpdateMakesANewVersion() {
    long story = desk.story("gazette", TITLE, desk.page(RETURNED, TICKET, REPAIRS));
    desk.lead(story, "courier", TITLE, desk.page(RETURNED, TICKET, REPAIRS), "new");
    Brief first = desk.briefOf(story);
    assertThat(first.sources()).isEqualTo(1);

    desk.lead(story, "harbour", "Ferry adds night crossings", desk.page(NIGHTS), "update");
    Brief second = desk.briefOf(story);
    assertThat(second.id()).isEqualTo(first.id());
    assertThat(second.version()).isEqualTo(first.version() + 1);
    assertThat(second.sources()).isEqualTo(2);
    assertThat(quotes(second)).contains(NIGHTS);
  }

  @Test
  void anUpdateToAnAcceptedBriefGetsItsOwnBriefAndDraft() {
    Brief first = desk.ferryBrief();
    String firstDraft = desk.accept(first).id();
    long story = Long.parseLong(first.story());
    desk.lead(story, "gazette", TITLE, desk.page(RETURNED, TICKET, REPAIRS), "review");
    assertThat(desk.briefOf(story).id()).isEqualTo(first.id());

    desk.lead(story, "harbour", "Ferry adds night crossings", desk.page(NIGHTS), "update");
    Brief update = desk.briefOf(story);
    assertThat(update.content().title()).isEqualTo("Ferry adds night crossings");
    assertThat(quotes(update)).first().isEqualTo(NIGHTS);
    assertThat(desk.accept(update).id()).isNotEqualTo(firstDraft);
  }

  @Test
  void aRejectedStoryReopensOnlyOnNewFacts() {
    Brief brief = desk.ferryBrief();
    long story = Long.parseLong(brief.story());
    desk.review().reject(brief.id(), null, "editor", "not for us");
    desk.lead(story, "gazette", TITLE, desk.page(TICKET, RETURNED), "update");
    assertThat(desk.briefOf(story).status()).isEqualTo(Status.REJECTED);
    desk.lead(story, "harbour", TITLE, desk.page(NIGHTS), "update");
    assertThat(desk.briefOf(story).status()).isEqualTo(Status.READY);
  }

  @Test
  void anEditedItemFlagsItsBriefAndIsReadAgain() {
    String page = desk.site.serve("/edited", Desk.html(TITLE, RETURNED, TICKET, REPAIRS));
    long story = desk.story("harbour", TITLE, page);
    assertThat(desk.briefOf(story).flag()).isNull();
    String corrected = TICKET.replace("$4.50", "$5.40");
    desk.site.serve("/edited", Desk.html(TITLE, RETURNED, corrected, REPAIRS));
    desk.change(
        "update lead set edited_at = ? where story_id = ?", desk.home.clock.millis(), story);
    desk.wake(story);
    Brief brief = desk.briefOf(story);
    assertThat(brief.flag()).contains("edited", TITLE);
    assertThat(quotes(brief)).contains(corrected).doesNotContain(TICKET);
  }

  @Test
  void anUntouchedBriefIsArchivedAfterTwoWeeks() {
    Brief brief = desk.ferryBrief();
    desk.home.clock.advance(Duration.ofDays(13));
    Brief younger = desk.ferryBrief();
    desk.home.clock.advance(Duration.ofDays(2));
    desk.home.runOnce();
    assertThat(desk.again(brief).status()).isEqualTo(Status.ARCHIVED);
    assertThat(desk.again(younger).status()).isEqualTo(Status.READY);
    assertThat(desk.review().restore(brief.id(), null, "editor").status()).isEqualTo(Status.READY);
  }

  @Test
  void aBriefNamesThePublishedArticlesThatItsItemsComeClosestTo() {
    long story = desk.story("harbour", TITLE, desk.page(RETURNED, TICKET, REPAIRS));
    desk.change(
        "update lead set article_url = '/ferry-docked', article_title = 'Ferry docked' where story_id = ?",
        story);
    assertThat(desk.briefOf(story).content().related())
        .containsExactly(new Related("Ferry docked", "/ferry-docked"));
  }

  @Test
  void aFirstBriefShowsWhatAnUpdateAddedAndNoSiteNameInItsTitle() {
    long story = desk.story("harbour", TITLE + " | Radio 24", desk.page(RETURNED, TICKET, REPAIRS));
    desk.lead(story, "harbour", "Ferry adds night crossings", desk.page(NIGHTS), "update");
    Brief brief = desk.briefOf(story);
    assertThat(quotes(brief)).containsExactly(RETURNED, TICKET, NIGHTS);
    assertThat(brief.content().title()).isEqualTo(TITLE);
    assertThat(brief.content().questions()).noneMatch(question -> question.contains("24"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "It sails every hour, according to <a href='%s'>Portville</a>.",
        "<a href='%s'>Portville</a> said that it sails every hour.",
        "The timetable is on <a href='%s'>the authority's blog</a>.",
        "<a href='%s'>Read the official announcement</a>"
      })
  void anAnnouncementIsFoundHoweverAReportCitesIt(String citation) {
    String announcement = desk.page(RETURNED, TICKET, REPAIRS);
    String report =
        desk.page(
            "Portville has its harbour ferry back after more than a year without one.",
            citation.formatted(announcement));
    Brief brief = desk.briefOf(desk.story("gazette", TITLE, report));
    assertThat(brief.status()).isEqualTo(Status.READY);
    assertThat(brief.content().facts()).extracting(Fact::url).containsOnly(announcement);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          See <a href=%s>the full report</a> for more.     | The authority declined to comment.
          It sails hourly, <a href=%s>a columnist</a> says. | “Today we launch the ferry,” its captain said.
          """)
  void anotherReportIsNoAnnouncement(String citation, String giveaway) {
    String other = desk.page(RETURNED, TICKET, REPAIRS, giveaway);
    String report = desk.page(RETURNED, TICKET, citation.formatted(other));
    Brief brief = desk.briefOf(desk.story("gazette", TITLE, report));
    assertThat(desk.site.requests(URI.create(other).getPath())).hasSize(1);
    assertThat(brief.status()).isEqualTo(Status.REVIEW);
    assertThat(brief.content().evidence()).noneMatch(Fact::primary);
  }

  @Test
  void thePointsOfReleaseNotesAreFacts() {
    String notes =
        "<ul><li>Added bookings for 40 night cabins<li>Fixed a crash in the timetable"
            + "<li>Tickets load 30% faster</ul>";
    assertThat(desk.briefOf(desk.story("harbour", TITLE, desk.page(notes))).status())
        .isEqualTo(Status.READY);
  }

  @Test
  void aRedirectToAPageThatRobotsTxtForbidsIsNotFollowed() {
    String page = desk.site.serve("/members/fares", Desk.html(TITLE, RETURNED, TICKET, REPAIRS));
    Brief brief = desk.briefOf(desk.story("harbour", TITLE, desk.site.redirect("/fares", page)));
    assertThat(desk.site.requests("/members/fares")).isEmpty();
    assertThat(brief.content().gaps()).anyMatch(gap -> gap.contains("robots.txt"));
  }

  private static List<String> quotes(Brief brief) {
    return brief.content().facts().stream().map(Fact::quote).toList();
  }
}
