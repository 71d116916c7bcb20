package io.wiredesk.topic;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** A story that an item may belong to, seen through those of its entries that share words. */
final class Candidate {
  private static final double DAY = 86_400_000;

  /** The age given to entries whose own says nothing. */
  private static final double USUAL_DAYS = 3;

  /** On a desk with fewer items a day, a story ages by items once it is so many days old. */
  private static final double ITEMS_A_DAY = 15;

  private static final double QUIET_DAYS = 2;
  private static final double SLOWEST_AGEING = 20;

  private static final double DAYS_BETWEEN_EDITIONS = 0.8;

  /** The same words a day or more later are a repeat, or the next of a series: who can tell? */
  private static final double DOUBTFUL = 0.45;

  /** The cosine from which two texts are one, whatever their titles and ages. */
  static final double SAME_TEXT = 0.85;

  final Arrival item;

  /** The closest first. */
  final List<Overlap> members = new ArrayList<>();

  /** The places of the item's terms that some member has. */
  final BitSet known = new BitSet();

  final List<Candidate> rivals = new ArrayList<>();
  private double @Nullable [] signals;

  Candidate(Arrival item) {
    this.item = item;
  }

  void add(Overlap member) {
    members.add(member);
    known.or(member.shared);
  }

  Overlap closest() {
    return members.get(0);
  }

  double[] signals() {
    if (signals == null) {
      signals = Signal.measure(this);
    }
    return signals;
  }

  Match toMatch(Weights model) {
    String difference = difference();
    double likeness = difference == null ? model.likeness(this) : 0;
    likeness = mayBeNextEdition() ? Math.min(likeness, DOUBTFUL) : likeness;
    Wording wording = new Wording(this);
    return new Match(
        closest().entry,
        likeness,
        wording.shared(),
        wording.facts(),
        wording.unseen(),
        takesNewAngle(),
        difference);
  }

  /** Why this is another story however alike the words are, or null. */
  @Nullable String difference() {
    Overlap closest = closest();
    if (closest.otherEdition) {
      return "its title names another version, number or date";
    }
    if (Event.differ(item.reading.fingerprint().events, closest.entry.fingerprint().events)) {
      return "it reports another kind of event";
    }
    boolean sameTitleOnOtherText =
        isLater()
            && closest.entry.source() == item.source
            && closest.title.value() > 0.95
            && closest.body.bothHaveWords()
            && closest.body.value() < 0.3;
    return sameTitleOnOtherText || (mayBeNextEdition() && closest.cosine() < 0.97)
        ? "it is another edition of a series"
        : null;
  }

  /**
   * Whether its title asks something or, names aside, says almost nothing that the story has. And
   * only a wire of bare headlines repeats its own post under another title.
   */
  boolean takesNewAngle() {
    double deeds = deeds(false);
    boolean saysOther = deeds >= 2 && deeds(true) / deeds < (item.reading.asks() ? 0.9 : 0.2);
    boolean retitled =
        closest().entry.source() == item.source
            && (item.reading.hasSummary() || closest().entry.fingerprint().hasBody())
            && closest().titleWords.value() < 0.99;
    return retitled || (saysOther && closest().cosine() < SAME_TEXT);
  }

  /** How many words of the item's title are no names. */
  double deeds(boolean onlyKnown) {
    return sum(
        place ->
            Term.is(item.terms[place], Term.TITLE)
                    && item.nameness[place] < 1
                    && (!onlyKnown || known.get(place))
                ? 1
                : 0);
  }

  private boolean mayBeNextEdition() {
    Overlap closest = closest();
    int events = item.reading.fingerprint().events & closest.entry.fingerprint().events;
    boolean sameNumber =
        sum(place -> known.get(place) && Term.is(item.terms[place], Term.EDITION) ? 1 : 0) > 0;
    return Event.SERIES.isIn(events) && isLater() && !(sameNumber && closest.title.value() > 0.95);
  }

  private boolean isLater() {
    return daysFrom(closest()) > DAYS_BETWEEN_EDITIONS;
  }

  double most(ToDoubleFunction<Overlap> measure) {
    double most = 0;
    for (Overlap member : members) {
      most = Math.max(most, measure.applyAsDouble(member));
    }
    return most;
  }

  /** A sum over the places of the item's terms. */
  double sum(IntToDoubleFunction measure) {
    double sum = 0;
    for (int place = 0; place < item.terms.length; place++) {
      sum += measure.applyAsDouble(place);
    }
    return sum;
  }

  private double daysFrom(Overlap member) {
    Long time = item.time;
    return time == null ? USUAL_DAYS : Math.abs(time - member.entry.time()) / DAY;
  }

  /**
   * 1 for the same moment, a half after three days, and never 0. It is the news since that makes a
   * story old, so on a quiet desk a story stays within reach for weeks.
   */
  double recency(Overlap member) {
    double byNews =
        item.time == null ? USUAL_DAYS : Math.max(QUIET_DAYS, member.later / ITEMS_A_DAY);
    double days = daysFrom(member);
    return 1 / (1 + Math.min(days, Math.max(byNews, days / SLOWEST_AGEING)) / 3);
  }

  /** A rough measure of likeness, to rank by. */
  double pull() {
    return most(member -> member.cosine() * (0.3 + 0.7 * recency(member)));
  }

  /** 0 for a bare headline, and 1 when both sides have a paragraph. */
  double length() {
    int terms = Math.min(item.terms.length, closest().entry.fingerprint().terms.length);
    return Math.min(1, Math.max(0, (terms - 8) / 20.0));
  }
}
