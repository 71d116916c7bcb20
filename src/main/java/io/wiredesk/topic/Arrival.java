package io.wiredesk.topic;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An item held against an index, with its words weighed by what that index has seen. */
public final class Arrival {
  private static final int MOST_STORIES = 6;

  final Reading reading;
  final Index index;
  final int source;

  /** Null when the entries' age says nothing, as with published articles. */
  final @Nullable Long time;

  final int[] terms;
  final double[] weights;
  final double[] nameness;

  /**
   * @param source as {@link Entry#source}
   * @param time as {@link Entry#time}, or null to ignore the age of entries
   */
  public Arrival(Reading reading, int source, @Nullable Long time, Index index) {
    this.reading = reading;
    this.index = index;
    this.source = source;
    this.time = time;
    this.terms = reading.fingerprint().terms;
    this.weights = new double[terms.length];
    this.nameness = new double[terms.length];
    for (int place = 0; place < terms.length; place++) {
      weights[place] = index.weight(terms[place], place);
      nameness[place] = index.nameness(terms[place]);
    }
  }

  /** The story that the item most likely belongs to, or null if none shares a word with it. */
  public @Nullable Match match() {
    return match(Weights.SHIPPED);
  }

  @Nullable Match match(Weights model) {
    Candidate best = likeliest(candidates(), model);
    return best == null ? null : best.toMatch(model);
  }

  static @Nullable Candidate likeliest(List<Candidate> candidates, Weights model) {
    Candidate best = null;
    double highest = 0;
    for (Candidate candidate : candidates) {
      double likeness = model.likeness(candidate);
      // A close story that a rule tells apart is still the one to name, unless another is likely.
      double rank = candidate.difference() == null ? likeness : likeness / 100;
      if (best == null || rank > highest) {
        best = candidate;
        highest = rank;
      }
    }
    return best;
  }

  /** The few stories closest to the item. */
  List<Candidate> candidates() {
    List<Overlap> overlaps = new ArrayList<>();
    for (Entry entry : index.candidates(reading.fingerprint())) {
      overlaps.add(Overlap.of(this, entry));
    }
    overlaps.removeIf(overlap -> overlap.shared.isEmpty());
    overlaps.sort(Comparator.comparingDouble(overlap -> -overlap.cosine()));
    Map<Long, Candidate> stories = new LinkedHashMap<>();
    for (Overlap overlap : overlaps) {
      stories.computeIfAbsent(overlap.entry.story(), story -> new Candidate(this)).add(overlap);
    }
    List<Candidate> ranked =
        stories.values().stream()
            .sorted(Comparator.comparingDouble(story -> -story.pull()))
            .limit(MOST_STORIES)
            .toList();
    for (Candidate story : ranked) {
      ranked.stream().filter(other -> !other.equals(story)).forEach(story.rivals::add);
    }
    return ranked;
  }
}
