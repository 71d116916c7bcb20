package io.wiredesk.topic;

import java.util.BitSet;

/** What an item has in common with one entry. Shares run from 0 to 1, and rare words weigh most. */
final class Overlap {
  final Entry entry;

  /** How many entries came after it. */
  final int later;

  /** The places of the item's terms that the entry has too. */
  final BitSet shared = new BitSet();

  final Cosine whole = new Cosine();
  final Cosine title = new Cosine();

  /** With every word weighing the same, so that one name cannot make two titles alike. */
  final Cosine titleWords = new Cosine();

  final Cosine body = new Cosine();
  final Cosine names = new Cosine();
  final Cosine commonWords = new Cosine();

  /** Pairs of words that follow each other in both. */
  int phrases;

  /** Whether each title has a version, number or month that the other lacks. */
  final boolean otherEdition;

  /** The angle between two texts, over some of their words. */
  static final class Cosine {
    private double own;
    private double theirs;
    private double dot;
    private double echo;

    private void add(double ownWeight, double theirWeight) {
      theirs += theirWeight * theirWeight;
      dot += ownWeight * theirWeight;
      echo += ownWeight > 0 ? theirWeight * theirWeight : 0;
    }

    double value() {
      return share(dot, Math.sqrt(own * theirs));
    }

    /** The share of the entry's words that the item repeats. */
    double echoed() {
      return share(echo, theirs);
    }

    boolean bothHaveWords() {
      return own > 0 && theirs > 0;
    }
  }

  /** What two posts of one source share below unlike titles is its footer or template. */
  static Overlap of(Arrival item, Entry entry) {
    Overlap all = new Overlap(item, entry, true);
    boolean template =
        entry.source() == item.source && all.titleWords.value() < 0.6 && all.body.value() > 0.2;
    return template ? new Overlap(item, entry, false) : all;
  }

  private Overlap(Arrival item, Entry entry, boolean bodiesCount) {
    this.entry = entry;
    this.later = item.index.since(entry);
    int ownEditions = 0;
    for (int place = 0; place < item.terms.length; place++) {
      double square = item.weights[place] * item.weights[place];
      whole.own += square;
      titleWords.own += Term.is(item.terms[place], Term.TITLE) ? 1 : 0;
      (Term.is(item.terms[place], Term.TITLE) ? title : body).own += square;
      (item.nameness[place] > 0 ? names : commonWords).own += square;
      ownEditions += Term.is(item.terms[place], Term.EDITION) ? 1 : 0;
    }
    int[] terms = entry.fingerprint().terms;
    boolean editionLeftOut = false;
    int previous = -1;
    for (int at = 0; at < terms.length; at++) {
      int place = item.reading.placeOf(terms[at]);
      if (place >= 0 && !bodiesCount && !Term.is(terms[at] | item.terms[place], Term.TITLE)) {
        place = -1;
      }
      int own = place < 0 ? 0 : item.terms[place];
      double ownWeight = place < 0 ? 0 : item.weights[place];
      double weight = item.index.weight(terms[at], at);
      boolean inTitle = Term.is(terms[at], Term.TITLE);
      boolean samePart = inTitle == Term.is(own, Term.TITLE);
      double nameness = place < 0 ? item.index.nameness(terms[at]) : item.nameness[place];
      whole.add(ownWeight, weight);
      titleWords.add(Term.is(own, Term.TITLE) ? 1 : 0, inTitle ? 1 : 0);
      (inTitle ? title : body).add(samePart ? ownWeight : 0, weight);
      (nameness > 0 ? names : commonWords).add(ownWeight, weight);
      editionLeftOut |= Term.is(terms[at], Term.EDITION) && !samePart;
      ownEditions -= inTitle && Term.is(own, Term.EDITION) ? 1 : 0;
      if (place >= 0) {
        shared.set(place);
        phrases += previous >= 0 && place == previous + 1 ? 1 : 0;
      }
      previous = place;
    }
    this.otherEdition = editionLeftOut && ownEditions > 0;
  }

  double cosine() {
    return whole.value();
  }

  /** The cosine, or that of the titles if higher, which counts less where both have more to say. */
  double closeness() {
    double titles = Math.min(title.value(), titleWords.value());
    return Math.max(cosine(), titles * (body.bothHaveWords() ? 0.72 : 1));
  }

  static double share(double part, double whole) {
    return whole == 0 ? 0 : part / whole;
  }
}
