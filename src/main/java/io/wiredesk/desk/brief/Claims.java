package io.wiredesk.desk.brief;

import io.wiredesk.desk.evidence.Availability;
import io.wiredesk.desk.evidence.Cue;
import io.wiredesk.desk.evidence.Fact;
import io.wiredesk.desk.evidence.Figure;
import io.wiredesk.desk.evidence.Words;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Holds what a model wrote against the evidence. Each check gives the reason for a failure. */
public final class Claims {
  public static final String UNCITED = "it cites no evidence that it was given";

  private static final List<Cue> CAVEATS =
      List.of(Cue.NEGATION, Cue.HEDGE, Cue.LIMIT, Cue.PROMISED);
  private static final Pattern QUOTATION = Pattern.compile("\"([^\"]{4,})\"|「([^」]{2,})」");
  private static final Pattern ADDRESS =
      Pattern.compile("(?:[a-z]{2,10}://|www\\.)[^\\s\"]*[^\\s\".,)]");
  private static final double SHARED_WORDING = 0.6;

  private final String evidence;
  private final String context;
  private final Set<String> figures;
  private final Set<String> terms;

  /**
   * @param evidence the text that claims must rest on
   * @param context text, such as a page's title, that may supply names but no figure or quotation
   */
  public Claims(String evidence, String context) {
    this.evidence = Words.plain(evidence);
    this.context = Words.plain(evidence + " " + context);
    this.figures = Figure.supportedBy(evidence);
    this.terms = new HashSet<>(Words.terms(evidence + " " + context));
  }

  public static Claims restingOn(List<Fact> facts) {
    return new Claims(
        facts.stream().map(Fact::quoted).collect(Collectors.joining(" ")),
        facts.stream().map(Fact::page).distinct().collect(Collectors.joining(" ")));
  }

  /** Checks that words are in the evidence as given. */
  public Optional<String> faultOfQuote(String quote) {
    String plain = Words.plain(quote).replaceAll("^[\"' ]+|[\"'.,。 ]+$", "");
    return !plain.isEmpty() && evidence.contains(plain)
        ? Optional.empty()
        : Optional.of("its quotation is not in the evidence");
  }

  /** Checks interpretation, which may use its own words but no figure, quotation or link. */
  public Optional<String> faultOfOpinion(String text) {
    String plain = Words.plain(text);
    return Stream.of(
            Figure.in(text).stream()
                .filter(figure -> !figures.contains(figure.key()))
                .map(figure -> "the evidence does not give " + figure.shown()),
            QUOTATION
                .matcher(plain)
                .results()
                .flatMap(found -> faultOfQuote(inside(found)).stream()),
            ADDRESS
                .matcher(plain)
                .results()
                .filter(found -> !evidence.contains(found.group()))
                .map(found -> "it has a link that the evidence lacks"),
            callsAvailable(text)
                ? Stream.of("the evidence does not say that it is available")
                : Stream.<String>empty())
        .flatMap(faults -> faults)
        .findFirst();
  }

  /** Checks a statement of fact. */
  public Optional<String> faultOfFact(String text) {
    return faultOfOpinion(text)
        .or(
            () ->
                Words.names(text).stream()
                    .filter(
                        name ->
                            !context.contains(Words.plain(name)) && Words.known(name, terms) < 1)
                    .map(name -> "the evidence does not name " + name)
                    .findFirst())
        .or(
            () ->
                reasonIf(
                    Cue.NEGATION.in(Words.plain(text)) && !Cue.NEGATION.in(evidence),
                    "it denies what the evidence does not"))
        .or(
            () ->
                reasonIf(
                    Words.known(text, terms) < SHARED_WORDING, "the evidence does not say this"));
  }

  /** Checks that a retelling of all the evidence keeps its denials, doubts, limits and tense. */
  public Optional<String> faultOfOmission(String text) {
    String plain = Words.plain(text);
    return reasonIf(
        CAVEATS.stream().anyMatch(cue -> cue.in(evidence) && !cue.in(plain)),
        "it leaves out a qualification that the evidence makes");
  }

  /** Whether a text only rearranges the evidence. One new word can be a new claim. */
  boolean lendsEveryWordOf(String text) {
    return terms.containsAll(Words.terms(text));
  }

  /** What a claim that failed becomes. */
  public static String question(String claim, String reason) {
    return "The model wrote “" + claim + "”, but " + reason + ". Can it be confirmed?";
  }

  /**
   * Whether a sound paraphrase also keeps the quote's denials, doubts, limits, tense and order of
   * figures. If it does not, the quote itself should stand.
   */
  public static boolean keepsTheSense(String paraphrase, String quote) {
    String said = Words.plain(paraphrase);
    String quoted = Words.plain(quote);
    Iterator<Figure> given = Figure.in(quote).iterator();
    return CAVEATS.stream().allMatch(cue -> cue.in(said) == cue.in(quoted))
        && Figure.in(paraphrase).stream().allMatch(figure -> advanceTo(given, figure));
  }

  private static boolean advanceTo(Iterator<Figure> given, Figure figure) {
    while (given.hasNext()) {
      if (given.next().value().equals(figure.value())) {
        return true;
      }
    }
    return false;
  }

  private boolean callsAvailable(String text) {
    Availability given = Availability.of(evidence);
    return Availability.of(text) == Availability.AVAILABLE
        && (given == null || given == Availability.ANNOUNCED);
  }

  private static String inside(MatchResult quotation) {
    return quotation.group(1) != null ? quotation.group(1) : quotation.group(2);
  }

  private static Optional<String> reasonIf(boolean fails, String reason) {
    return fails ? Optional.of(reason) : Optional.empty();
  }
}
