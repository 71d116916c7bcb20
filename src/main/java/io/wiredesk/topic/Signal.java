package io.wiredesk.topic;

import java.util.function.ToDoubleFunction;

/** What is measured of an item and a story. {@link Weights} says how much each counts. */
@SuppressWarnings("ImmutableEnumChecker") // the functions hold no state
enum Signal {
  BIAS(story -> 1),
  COSINE(story -> Math.log(0.02 + story.closest().cosine())),
  TITLE_COSINE(story -> story.most(member -> member.title.value())),
  BODY_COSINE(story -> story.most(member -> member.body.value())),
  NAME_COSINE(story -> story.most(member -> member.names.value())),
  COMMON_WORD_COSINE(story -> Math.sqrt(story.most(member -> member.commonWords.value()))),
  TITLE_SPELLING(
      story ->
          story.most(
              member ->
                  member.entry.fingerprint().spellingShared(story.item.reading.fingerprint()))),
  PHRASES(story -> Math.log1p(Math.min(8, story.closest().phrases))),
  RECENCY(story -> story.recency(story.closest())),
  RECENT_COSINE(story -> story.most(member -> story.recency(member) * member.cosine())),
  /** The more entries a story has, the likelier that one is close by chance. */
  ENTRIES(story -> Math.log(Math.min(3, story.members.size()))),
  BEST_RIVAL(story -> Math.min(0.6, story.rivals.isEmpty() ? 0 : story.rivals.get(0).pull())),
  SHARED_RARITY(
      story ->
          Math.log1p(
              story.sum(place -> story.closest().shared.get(place) ? rarity(story, place) : 0))),
  RAREST_SHARED(
      story -> story.known.stream().mapToDouble(place -> rarity(story, place)).max().orElse(0)),
  SHARED_WITH_NO_RECENT_RIVAL(Signal::exclusive),
  SAME_FIRST_WORD(
      story ->
          (story.known.get(0) ? 1 : 0)
              + (story.item.reading.placeOf(story.closest().entry.fingerprint().terms[0]) < 0
                  ? 0
                  : 1)),
  SHARED_FIGURE(
      story ->
          Math.min(
              1,
              story.sum(place -> story.known.get(place) && is(story, place, Term.FIGURE) ? 1 : 0))),
  UNSEEN_TITLE_WORDS(
      story ->
          Math.log1p(
              story.sum(
                  place ->
                      !story.known.get(place) && is(story, place, Term.TITLE)
                          ? rarity(story, place)
                          : 0))),
  UNSEEN_NAMES(
      story ->
          Overlap.share(
              story.sum(
                  place ->
                      story.known.get(place)
                          ? 0
                          : story.item.nameness[place] * square(story, place)),
              story.sum(place -> square(story, place)))),
  RECENCY_SQUARED(story -> Math.pow(story.recency(story.closest()), 2)),
  ALL_RIVALS(story -> Math.min(1.5, story.rivals.stream().mapToDouble(Candidate::pull).sum())),
  TERMS(story -> Math.log(Math.max(4, story.item.terms.length))),
  /** Reports say on which day a thing happened, and two days mean two things. */
  SAME_WEEKDAY(story -> (weekdays(story) & entryWeekdays(story)) == 0 ? 0 : 1),
  OTHER_WEEKDAY(story -> (weekdays(story) & ~entryWeekdays(story)) == 0 ? 0 : 1),
  WEEKDAY_LEFT_OUT(story -> (~weekdays(story) & entryWeekdays(story)) == 0 ? 0 : 1),
  WEEKDAYS_CLASH(
      story ->
          weekdays(story) != 0
                  && entryWeekdays(story) != 0
                  && (weekdays(story) & entryWeekdays(story)) == 0
              ? 1
              : 0),
  NAMES_ECHOED(story -> story.closest().names.echoed()),
  WORDS_ECHOED(story -> story.closest().whole.echoed()),
  PLAIN_COSINE(story -> story.closest().cosine()),
  RIVAL_COSINE(
      story ->
          story.rivals.stream().mapToDouble(rival -> rival.closest().cosine()).max().orElse(0)),
  OLDEST_ENTRY(story -> story.members.stream().mapToDouble(story::recency).min().orElse(0)),
  TITLE_WORDS(story -> story.most(member -> member.titleWords.value())),
  /** Names say whom a title is about. Its other words say what happened. */
  TITLE_DEEDS_KNOWN(story -> Overlap.share(story.deeds(true), story.deeds(false))),
  TITLE_DEEDS_ECHOED(Signal::deedsEchoed),
  QUESTION(story -> story.item.reading.asks() ? 1 : 0);

  private final ToDoubleFunction<Candidate> measure;

  Signal(ToDoubleFunction<Candidate> measure) {
    this.measure = measure;
  }

  /** Every signal, then every signal again times the texts' length. */
  static double[] measure(Candidate story) {
    Signal[] signals = values();
    double[] values = new double[2 * signals.length];
    for (int i = 0; i < signals.length; i++) {
      values[i] = signals[i].measure.applyAsDouble(story);
      values[signals.length + i] = values[i] * story.length();
    }
    return values;
  }

  private static double exclusive(Candidate story) {
    double sum = 0;
    for (int place = story.known.nextSetBit(0);
        place >= 0;
        place = story.known.nextSetBit(place + 1)) {
      double claimed = 0;
      for (Candidate rival : story.rivals) {
        claimed = rival.known.get(place) ? Math.max(claimed, rival.most(rival::recency)) : claimed;
      }
      sum += (1 - claimed) * rarity(story, place);
    }
    return Math.log1p(sum);
  }

  private static double deedsEchoed(Candidate story) {
    int deeds = 0;
    int echoed = 0;
    for (int term : story.closest().entry.fingerprint().terms) {
      if (Term.is(term, Term.TITLE) && story.item.index.nameness(term) < 1) {
        deeds++;
        echoed += story.item.reading.placeOf(term) < 0 ? 0 : 1;
      }
    }
    return Overlap.share(echoed, deeds);
  }

  private static int weekdays(Candidate story) {
    return story.item.reading.fingerprint().weekdays;
  }

  private static int entryWeekdays(Candidate story) {
    return story.closest().entry.fingerprint().weekdays;
  }

  private static boolean is(Candidate story, int place, int role) {
    return Term.is(story.item.terms[place], role);
  }

  private static double rarity(Candidate story, int place) {
    double rarity = story.item.index.rarity(story.item.terms[place]);
    return rarity * rarity;
  }

  private static double square(Candidate story, int place) {
    return story.item.weights[place] * story.item.weights[place];
  }
}
