package io.wiredesk.topic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The latest entries, found by their words. Each word leads to its last few users alone, so neither
 * the memory nor the cost of a search grows with history: an old entry is found by its rare words.
 * Not safe for several threads.
 */
public final class Index {
  private static final int USERS_A_WORD = 16;

  /**
   * Texts assumed besides those seen, so that the first few do not make their words look common.
   */
  private static final int PRIOR_TEXTS = 200;

  private static final int MOST_CANDIDATES = 32;

  private final @Nullable Entry[] ring;
  private final Map<Long, Integer> slots = new HashMap<>();
  private final int[] textsWith;

  /** For each word, how many more texts write it as a name than in lower case. */
  private final int[] capitals;

  /** For each bucket of words, the slots of its last users, newest first, counted from 1. */
  private final int[] users;

  private final float[] votes;
  private final float[] logs;

  private int next;

  /** An index that forgets its oldest entry once it has {@code capacity}. */
  public Index(int capacity) {
    this.ring = new Entry[capacity];
    this.votes = new float[capacity];
    this.logs = new float[capacity + PRIOR_TEXTS + 1];
    for (int count = 1; count < logs.length; count++) {
      logs[count] = (float) Math.log(count);
    }
    int size = Integer.highestOneBit(Math.max(capacity, 4096));
    this.users = new int[size * 4 * USERS_A_WORD];
    this.textsWith = new int[size * 16];
    this.capitals = new int[size * 16];
  }

  /** Adds an entry, in place of any that has its id. */
  public void put(Entry entry) {
    remove(entry.id());
    int slot = next;
    Entry oldest = ring[slot];
    if (oldest != null) {
      remove(oldest.id());
    }
    ring[slot] = entry;
    slots.put(entry.id(), slot);
    for (int term : entry.fingerprint().terms) {
      int bucket = bucket(term);
      count(term, 1);
      if (users[bucket] != slot + 1) {
        System.arraycopy(users, bucket, users, bucket + 1, USERS_A_WORD - 1);
        users[bucket] = slot + 1;
      }
    }
    next = (slot + 1) % ring.length;
  }

  public void remove(long id) {
    Integer slot = slots.remove(id);
    Entry entry = slot == null ? null : ring[slot];
    if (slot != null && entry != null) {
      ring[slot] = null;
      next = (slot + 1) % ring.length == next ? slot : next; // taking back the last wastes no room
      for (int term : entry.fingerprint().terms) {
        count(term, -1);
      }
    }
  }

  int size() {
    return slots.size();
  }

  /** How many entries were put after this one. */
  int since(Entry entry) {
    return Math.floorMod(next - 1 - slots.getOrDefault(entry.id(), next), ring.length);
  }

  /** How much it tells that a text has this word: 1 if no other has it, near 0 if all do. */
  double rarity(int term) {
    return 1 - log(textsWith[counter(term)] + 1) / log(slots.size() + PRIOR_TEXTS);
  }

  /** A decision weighs thousands of words. */
  private double log(int count) {
    return count < logs.length ? logs[count] : Math.log(count);
  }

  /** The entries that seem to share most with a text. Some may share nothing. */
  List<Entry> candidates(Fingerprint text) {
    int[] voted = new int[text.terms.length * USERS_A_WORD];
    int count = 0;
    for (int term : text.terms) {
      double rarity = rarity(term);
      float vote = (float) (rarity * rarity * (Term.is(term, Term.TITLE) ? 2 : 1)) + 1e-6f;
      int bucket = bucket(term);
      for (int at = bucket; at < bucket + USERS_A_WORD && users[at] != 0; at++) {
        int slot = users[at] - 1;
        if (votes[slot] == 0) {
          voted[count++] = slot;
        }
        votes[slot] += vote;
      }
    }
    long[] ranked = new long[count];
    for (int i = 0; i < count; i++) {
      ranked[i] = ((long) Float.floatToIntBits(votes[voted[i]]) << 32) | voted[i];
      votes[voted[i]] = 0;
    }
    Arrays.sort(ranked);
    List<Entry> best = new ArrayList<>();
    for (int i = count - 1; i >= 0 && best.size() < MOST_CANDIDATES; i--) {
      Entry entry = ring[(int) ranked[i]];
      if (entry != null) {
        best.add(entry);
      }
    }
    return best;
  }

  /** 1 for a word that is mostly written as a name, 0 for one that is not, a half if unknown. */
  double nameness(int term) {
    return (Integer.signum(capitals[counter(term)] + capital(term)) + 1) / 2.0;
  }

  /** How much a word counts in a text where it is term number {@code place}. */
  double weight(int term, int place) {
    double root = Math.sqrt(rarity(term));
    return root
        * Math.sqrt(root)
        * (1 + 0.4 * nameness(term))
        * (Term.is(term, Term.FIGURE) ? 0.6 : 1)
        * (Term.is(term, Term.REPEATED) ? 1.7 : 1)
        / (1 + 0.03 * place);
  }

  private void count(int term, int change) {
    textsWith[counter(term)] += change;
    capitals[counter(term)] += change * capital(term);
  }

  private static int capital(int term) {
    return Term.is(term, Term.LOWER_CASE) ? -1 : Term.is(term, Term.NAME) ? 1 : 0;
  }

  private int counter(int term) {
    return Term.key(term) & (textsWith.length - 1);
  }

  private int bucket(int term) {
    return Term.key(term) % (users.length / USERS_A_WORD) * USERS_A_WORD;
  }
}
