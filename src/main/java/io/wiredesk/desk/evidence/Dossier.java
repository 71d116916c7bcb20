package io.wiredesk.desk.evidence;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * All the evidence of one story.
 *
 * @param readings oldest first
 */
public record Dossier(Story story, List<Reading> readings) {
  private static final double REPEATED = 0.8;
  private static final double REWORDED = 0.5;

  /** Each page once, those that speak for themselves first. */
  public List<Page> pages() {
    Map<String, Page> byUrl = new LinkedHashMap<>();
    readings.stream()
        .flatMap(reading -> reading.pages().stream())
        .sorted(
            Comparator.comparing((Page page) -> page.gap() != null)
                .thenComparing(page -> !page.primary()))
        .forEach(page -> byUrl.putIfAbsent(page.url(), page));
    return List.copyOf(byUrl.values());
  }

  /** Every quote that repeats no earlier page's, primary ones first. */
  public List<Fact> facts() {
    List<Fact> facts = new ArrayList<>();
    List<Set<String>> told = new ArrayList<>();
    for (Page page : pages()) {
      List<Fact> added =
          page.facts().stream()
              .filter(fact -> told.stream().noneMatch(terms -> repeats(fact, terms)))
              .toList();
      facts.addAll(added);
      added.forEach(fact -> told.add(new HashSet<>(Words.terms(fact.quote()))));
    }
    return facts;
  }

  /**
   * The facts that give a figure or a subject which an earlier brief did not have.
   *
   * @param covered the keys of the readings behind that brief
   * @param known the facts that it holds
   */
  public List<Fact> factsBeyond(Collection<String> covered, List<Fact> known) {
    List<Page> earlier = within(covered).pages();
    List<Fact> old = new ArrayList<>(known);
    earlier.forEach(page -> old.addAll(page.facts()));
    String text = old.stream().map(Fact::quoted).collect(Collectors.joining(" "));
    Set<String> figures = Figure.supportedBy(text);
    earlier.forEach(page -> figures.addAll(page.figures()));
    Set<String> terms = new HashSet<>(Words.terms(text));
    Set<Availability> stages = new HashSet<>();
    old.stream()
        .filter(fact -> fact.availability() != null)
        .forEach(fact -> stages.add(fact.availability()));
    return facts().stream()
        .filter(
            fact ->
                Words.known(fact.quoted(), terms) < REWORDED
                    || (fact.availability() == Availability.AVAILABLE
                        && !stages.contains(Availability.AVAILABLE))
                    || Figure.in(fact.quoted()).stream()
                        .anyMatch(figure -> !figures.contains(figure.key())))
        .toList();
  }

  /** The part that has these keys. */
  public Dossier within(Collection<String> keys) {
    return new Dossier(story, readings.stream().filter(r -> keys.contains(r.key())).toList());
  }

  /** How many publishers tell the story in their own words. Copies of one text count once. */
  public int independentSources() {
    List<Page> counted = new ArrayList<>();
    for (Page page : pages()) {
      if (page.gap() == null && counted.stream().allMatch(page::isIndependentOf)) {
        counted.add(page);
      }
    }
    return counted.size();
  }

  /** The keys of the figures that stand anywhere on these pages. */
  public Set<String> figuresOn(Predicate<Page> which) {
    return pages().stream()
        .filter(which)
        .flatMap(page -> page.figures().stream())
        .collect(Collectors.toSet());
  }

  /** When the newest item appeared, in epoch milliseconds. */
  public long lastNewsAt() {
    return Math.max(
        0, readings.stream().mapToLong(reading -> reading.lead().time()).max().orElse(0));
  }

  public List<String> keys() {
    return readings.stream().map(Reading::key).toList();
  }

  private static boolean repeats(Fact fact, Set<String> earlier) {
    Set<String> terms = new HashSet<>(Words.terms(fact.quote()));
    return Words.share(terms, earlier) >= REPEATED && Words.numbersAreAmong(terms, earlier);
  }
}
