package io.wiredesk.desk.evidence;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * Enough of a text's fingerprint to know a copy of it, even an abridged one, without keeping it.
 *
 * @param hashes the smallest hashes of its runs of four terms, ascending
 */
public record Sketch(List<Integer> hashes) {
  static final Sketch NONE = new Sketch(List.of());

  private static final int SIZE = 96;
  private static final int RUN = 4;
  private static final double COPIED = 0.6;

  static Sketch of(String text) {
    List<String> terms = Words.terms(text);
    TreeSet<Integer> smallest = new TreeSet<>();
    for (int i = 0; i + RUN <= terms.size(); i++) {
      // Multiplying by an odd constant spreads the similar hashes of similar runs.
      smallest.add(terms.subList(i, i + RUN).hashCode() * 0x9E3779B1);
      if (smallest.size() > SIZE) {
        smallest.pollLast();
      }
    }
    return new Sketch(List.copyOf(smallest));
  }

  /** Whether most of the shorter text is in the longer. */
  boolean copies(Sketch other) {
    // Below the lower of the two ceilings, both sketches hold every hash of their text.
    int ceiling = Math.min(ceiling(), other.ceiling());
    Set<Integer> mine = upTo(ceiling);
    Set<Integer> theirs = other.upTo(ceiling);
    int fewer = Math.min(mine.size(), theirs.size());
    mine.retainAll(theirs);
    return fewer > 0 && mine.size() >= COPIED * fewer;
  }

  private int ceiling() {
    return hashes.size() < SIZE ? Integer.MAX_VALUE : hashes.get(SIZE - 1);
  }

  private Set<Integer> upTo(int ceiling) {
    return new HashSet<>(hashes.stream().filter(hash -> hash <= ceiling).toList());
  }
}
