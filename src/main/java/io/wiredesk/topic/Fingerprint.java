package io.wiredesk.topic;

import java.nio.ByteBuffer;
import java.util.Base64;

/** What is remembered of a text: a few hundred bytes, and none of its words in readable form. */
public final class Fingerprint {
  static final int SPELLING_WORDS = 8;
  private static final int[] WEEKDAYS =
      Words.of("Monday Tuesday Wednesday Thursday Friday Saturday Sunday").stream()
          .mapToInt(day -> Term.key(Term.of(day.stem(), 0)))
          .toArray();

  /** Each word once, as a {@link Term}, in the order of first use. */
  final int[] terms;

  /** A bit for each run of three letters in the title. */
  final long[] spelling;

  /** The {@link Event}s that it reports. */
  final int events;

  /** A bit for each day of the week that it names. */
  final int weekdays;

  Fingerprint(int[] terms, long[] spelling, int events) {
    this.terms = terms;
    this.spelling = spelling;
    this.events = events;
    int days = 0;
    for (int term : terms) {
      for (int day = 0; day < WEEKDAYS.length; day++) {
        days |= Term.key(term) == WEEKDAYS[day] ? 1 << day : 0;
      }
    }
    this.weekdays = days;
  }

  /** Text to store, which {@link #decode} reads far faster than the item could be read again. */
  public String encode() {
    ByteBuffer bytes = ByteBuffer.allocate(4 + 8 * spelling.length + 4 * terms.length);
    bytes.putInt(events).asLongBuffer().put(spelling);
    bytes.position(4 + 8 * spelling.length).asIntBuffer().put(terms);
    return Base64.getEncoder().encodeToString(bytes.array());
  }

  public static Fingerprint decode(String stored) {
    ByteBuffer bytes = ByteBuffer.wrap(Base64.getDecoder().decode(stored));
    int events = bytes.getInt();
    long[] spelling = new long[SPELLING_WORDS];
    bytes.asLongBuffer().get(spelling);
    bytes.position(4 + 8 * spelling.length);
    int[] terms = new int[bytes.remaining() / 4];
    bytes.asIntBuffer().get(terms);
    return new Fingerprint(terms, spelling, events);
  }

  boolean hasBody() {
    return terms.length > 0 && !Term.is(terms[terms.length - 1], Term.TITLE);
  }

  /** The share of letter runs that two titles have in common, less what chance would give. */
  double spellingShared(Fingerprint other) {
    int own = 0;
    int theirs = 0;
    int both = 0;
    for (int i = 0; i < SPELLING_WORDS; i++) {
      own += Long.bitCount(spelling[i]);
      theirs += Long.bitCount(other.spelling[i]);
      both += Long.bitCount(spelling[i] & other.spelling[i]);
    }
    double chance = own * theirs / (64.0 * SPELLING_WORDS);
    return both <= chance ? 0 : (both - chance) / (Math.sqrt(own * theirs) - chance);
  }
}
