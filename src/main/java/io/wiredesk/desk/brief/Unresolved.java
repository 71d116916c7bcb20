package io.wiredesk.desk.brief;

import io.wiredesk.desk.evidence.Availability;
import io.wiredesk.desk.evidence.Cue;
import io.wiredesk.desk.evidence.Dossier;
import io.wiredesk.desk.evidence.Fact;
import io.wiredesk.desk.evidence.Figure;
import io.wiredesk.desk.evidence.Lead;
import io.wiredesk.desk.evidence.Page;
import io.wiredesk.desk.evidence.Quotes;
import io.wiredesk.desk.evidence.Reading;
import io.wiredesk.desk.evidence.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Names what the evidence lacks, for a given choice of facts. */
record Unresolved(Assignment assignment, List<Fact> facts) {
  private static final int MOST_OF_A_KIND = 3;
  private static final int MOST_FIGURES = 5;

  /** What keeps the brief from being ready. */
  List<String> gaps() {
    List<String> gaps = new ArrayList<>();
    if (facts.size() < Quotes.FACTS) {
      gaps.add("The evidence supports " + facts.size() + " of the three facts that a brief needs.");
    }
    if (!hasPrimary()) {
      gaps.add("No primary source was found. Who announced this, and where?");
    }
    if (!gaps.isEmpty()) {
      unreadPages().forEach(gaps::add);
    }
    if (assignment.followsAcceptance() && assignment.newFacts().isEmpty()) {
      gaps.add("No page gives a fact that the accepted brief lacks. What does the update add?");
    }
    List<Lead> occasion = assignment.followsAcceptance() ? assignment.newLeads() : leads().toList();
    if (occasion.stream().allMatch(lead -> lead.inDoubt() || lead.isRepeat())) {
      occasion.stream()
          .filter(Lead::inDoubt)
          .limit(1)
          .forEach(lead -> gaps.add("Is this a new story? " + lead.explanation()));
    }
    return gaps;
  }

  List<String> questions() {
    Stream<String> unread =
        hasPrimary() && facts.size() >= Quotes.FACTS ? unreadPages() : Stream.empty();
    return Stream.of(unsupportedInFeeds(), unconfirmedByPrimary(), availability(), unread)
        .flatMap(kind -> kind)
        .toList();
  }

  String nextStep() {
    if (facts.size() < Quotes.FACTS) {
      return "Find a page that gives the facts in full, or reject the story.";
    }
    if (!hasPrimary()) {
      return "Find the original announcement and check the facts against it, or accept them as reported.";
    }
    return dossier().story().article() == null
        ? "Settle the open questions, then accept the brief to get a draft."
        : "Compare the facts with the published article, then accept the brief to draft its update.";
  }

  private Dossier dossier() {
    return assignment.dossier();
  }

  private boolean hasPrimary() {
    return facts.stream().anyMatch(Fact::primary);
  }

  private Stream<Lead> leads() {
    return dossier().readings().stream().map(Reading::lead);
  }

  private Stream<String> unreadPages() {
    return dossier().pages().stream()
        .filter(page -> page.gap() != null)
        .limit(MOST_OF_A_KIND)
        .map(
            page ->
                (page.url().isEmpty() ? "“" + page.title() + "”" : page.url())
                    + " is a lead, not evidence: "
                    + page.gap()
                    + ".");
  }

  private Stream<String> unsupportedInFeeds() {
    Set<String> read = dossier().figuresOn(page -> true);
    Stream<Figure> claimed =
        dossier().readings().stream()
            .flatMap(
                reading ->
                    Stream.concat(
                        Figure.in(reading.title()).stream().filter(Unresolved::isDefinite),
                        pricesAndDates(reading.lead().summary())));
    return missing(claimed, read)
        .map(
            list ->
                "The feed gives " + list + ", which no page that was read supports. Is it right?");
  }

  private Stream<String> unconfirmedByPrimary() {
    if (!hasPrimary()) {
      return Stream.empty();
    }
    Stream<Figure> reported =
        dossier().facts().stream()
            .filter(fact -> !fact.primary())
            .flatMap(fact -> pricesAndDates(fact.quoted()));
    Stream<String> secondHand =
        facts.stream()
            .filter(fact -> !fact.primary())
            .map(fact -> "Does the primary source confirm this? “" + fact.quote() + "”");
    return Stream.concat(
        missing(reported, dossier().figuresOn(Page::primary))
            .map(
                list ->
                    "Reports give " + list + ", which the primary source does not. Is it right?"),
        secondHand);
  }

  private Stream<String> availability() {
    List<Fact> all = dossier().facts();
    boolean promised = facts.stream().anyMatch(fact -> Cue.PROMISED.in(Words.plain(fact.quote())));
    if (all.stream()
            .anyMatch(
                f ->
                    f.availability() == Availability.AVAILABLE
                        || f.availability() == Availability.PARTLY_AVAILABLE)
        || !promised) {
      return Stream.empty();
    }
    return Stream.of(
        leads().anyMatch(lead -> Availability.of(lead.title()) == Availability.AVAILABLE)
            ? "A headline calls it available, but the evidence only announces it. Which is right?"
            : "It is announced, and no source says that it is available yet. Has it arrived, and for whom?");
  }

  private static Stream<Figure> pricesAndDates(String text) {
    return Figure.in(text).stream()
        .filter(figure -> figure.isPrice() || (figure.isDate() && isDefinite(figure)));
  }

  /** A weekday or a bare month is not: reports add those to what was said "today". */
  private static boolean isDefinite(Figure figure) {
    return !figure.isDate() || figure.value().contains(" ");
  }

  /** The figures that lack support, as one list; nothing if all have it. */
  private static Stream<String> missing(Stream<Figure> figures, Set<String> supported) {
    String list =
        figures
            .filter(figure -> !supported.contains(figure.key()))
            .map(Figure::shown)
            .distinct()
            .limit(MOST_FIGURES)
            .collect(Collectors.joining(", "));
    return list.isEmpty() ? Stream.empty() : Stream.of(list);
  }
}
