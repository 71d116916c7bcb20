package io.wiredesk.desk.brief;

import io.wiredesk.desk.evidence.Dossier;
import io.wiredesk.desk.evidence.Fact;
import io.wiredesk.desk.evidence.Lead;
import io.wiredesk.desk.evidence.Quote;
import io.wiredesk.desk.evidence.Quotes;
import io.wiredesk.desk.evidence.Reading;
import io.wiredesk.desk.evidence.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a brief from quotes alone. What needs judgement is left as a question. */
public final class QuoteWriter {
  static final String AUTHOR = "quotes";
  static final String JUDGEMENT =
      "Which reader's problem does this answer, and why does it matter to them now?";

  private static final int MOST_EVIDENCE = 15;

  public Proposal write(Assignment assignment) {
    Dossier dossier = assignment.dossier();
    List<Fact> evidence = ranked(assignment);
    List<Fact> facts = evidence.stream().limit(Quotes.FACTS).toList();
    Unresolved unresolved = new Unresolved(assignment, facts);
    Brief revised = assignment.revised();
    Content content =
        new Content(
            revised == null ? title(assignment) : revised.content().title(),
            update(assignment),
            null,
            statingEachLimitOnce(facts),
            evidence.subList(facts.size(), evidence.size()),
            unresolved.gaps(),
            Stream.concat(unresolved.questions().stream(), Stream.of(JUDGEMENT)).toList(),
            dossier.story().related(),
            unresolved.nextStep(),
            revised == null ? null : revised.content().editorText(),
            Stream.concat(
                    dossier.story().sources().stream(),
                    revised == null ? Stream.empty() : revised.content().sources().stream())
                .distinct()
                .toList());
    return Proposal.of(assignment, content, AUTHOR);
  }

  /** The evidence, with the facts that the brief should show in front. */
  private static List<Fact> ranked(Assignment assignment) {
    List<Fact> all = assignment.dossier().facts();
    List<Fact> fresh = assignment.newFacts();
    Brief revised = assignment.revised();
    boolean continues =
        revised == null ? !assignment.followsAcceptance() : revised.status() != Status.REJECTED;
    List<Fact> kept =
        revised == null
            ? List.of()
            : all.stream()
                .filter(
                    fact ->
                        revised.content().facts().stream()
                            .anyMatch(old -> old.quote().equals(fact.quote())))
                .toList();
    boolean gainsPrimary =
        kept.stream().noneMatch(Fact::primary) && all.stream().anyMatch(Fact::primary);
    // A first or open brief keeps its two leading facts and gains a new one. Others lead with it.
    Stream<Fact> opening =
        continues
            ? (gainsPrimary || revised == null ? all : kept)
                .stream().limit(fresh.isEmpty() ? Quotes.FACTS : Quotes.FACTS - 1)
            : Stream.empty();
    List<Fact> usual =
        Stream.of(opening, fresh.stream(), all.stream()).flatMap(part -> part).distinct().toList();
    return withPrimaryInFront(
            Stream.concat(askedFor(assignment.note(), usual), usual.stream()).distinct().toList())
        .stream()
        .limit(MOST_EVIDENCE)
        .toList();
  }

  /** The facts that share words with the editor's note, the closest first. */
  private static Stream<Fact> askedFor(@Nullable String note, List<Fact> facts) {
    Set<String> wanted = note == null ? Set.of() : new HashSet<>(Words.terms(note));
    Comparator<Fact> closeness =
        Comparator.comparingDouble(fact -> Words.known(fact.quoted(), wanted));
    return facts.stream()
        .filter(fact -> !wanted.isEmpty() && Words.known(fact.quoted(), wanted) > 0)
        .sorted(closeness.reversed())
        .limit(Quotes.FACTS - 1);
  }

  /** Makes room among the shown facts for one primary fact, if there is any. */
  static List<Fact> withPrimaryInFront(List<Fact> facts) {
    List<Fact> ordered = new ArrayList<>(facts);
    facts.stream()
        .filter(Fact::primary)
        .findFirst()
        .filter(first -> facts.indexOf(first) >= Quotes.FACTS)
        .ifPresent(
            first -> {
              ordered.remove(first);
              ordered.add(Quotes.FACTS - 1, first);
            });
    return ordered;
  }

  private static List<Fact> statingEachLimitOnce(List<Fact> facts) {
    Set<String> stated = new HashSet<>();
    return facts.stream()
        .map(
            fact ->
                fact.stating(
                    new Quote(
                            fact.quote(), fact.limits().stream().filter(stated::add).toList(), null)
                        .withLimits()))
        .toList();
  }

  private static String title(Assignment assignment) {
    List<Lead> news = assignment.newLeads();
    return assignment.dossier().readings().stream()
        .filter(reading -> news.isEmpty() || news.contains(reading.lead()))
        .sorted(Comparator.comparing(reading -> !news.isEmpty() && !reading.lead().isUpdate()))
        .map(Reading::title)
        .filter(title -> !title.isEmpty())
        .findFirst()
        .orElse("Untitled story");
  }

  private static @Nullable String update(Assignment assignment) {
    Brief revised = assignment.revised();
    List<Lead> leads =
        assignment.latest() == null
            ? assignment.dossier().readings().stream().map(reading -> reading.lead()).toList()
            : assignment.newLeads();
    return leads.stream()
        .filter(Lead::isUpdate)
        .reduce((older, newer) -> newer)
        .map(Lead::explanation)
        .orElse(revised == null ? null : revised.content().update());
  }
}
