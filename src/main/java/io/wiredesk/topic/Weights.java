package io.wiredesk.topic;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** A logistic regression over the {@link Signal}s. docs/topics.md says how it was fitted. */
final class Weights {
  static final Weights SHIPPED = read();

  private static final double ENOUGH_HISTORY = 150;

  private final double[] values;

  /** In the order of {@link Signal#measure}. */
  Weights(double[] values) {
    this.values = values;
  }

  /** The chance that the item belongs to the story. */
  double likeness(Candidate story) {
    double closeness = story.most(Overlap::closeness);
    return Math.max(Math.min(chance(story.signals()), ceiling(story, closeness)), floor(closeness));
  }

  double chance(double[] signals) {
    double sum = 0;
    for (int i = 0; i < signals.length; i++) {
      sum += values[i] * signals[i];
    }
    return 1 / (1 + Math.exp(-sum));
  }

  /**
   * Age and rivals settle doubtful cases only. Close texts match however late they come: surely
   * from a cosine of 0.85, and enough for an editor to look from about 0.55.
   */
  private static double floor(double cosine) {
    return Math.min(1, (cosine - 0.42) / (0.85 - 0.42));
  }

  /**
   * The weights trust a few rare words. But with little history every word looks rare, and a
   * publisher's own name is in all its posts: then the texts themselves must be close.
   */
  private static double ceiling(Candidate story, double cosine) {
    Overlap closest = story.closest();
    boolean ownWords =
        closest.entry.source() == story.item.source
            && (closest.body.bothHaveWords() || story.known.cardinality() < 2);
    if (ownWords) {
      return Math.min(0.9, Math.max(0, (cosine - 0.25) / (0.7 - 0.25)));
    }
    double trust = Math.min(1, story.item.index.size() / ENOUGH_HISTORY);
    return trust + (1 - trust) * Math.max(0, (cosine - 0.2) / (0.52 - 0.2));
  }

  private static Weights read() {
    List<Signal> signals = List.of(Signal.values());
    double[] values = new double[2 * signals.size()];
    try (InputStream file = Weights.class.getResourceAsStream("weights.txt")) {
      for (String line : new String(file.readAllBytes(), UTF_8).lines().skip(1).toList()) {
        String[] cells = line.split(" +", -1);
        int at = signals.indexOf(Signal.valueOf(cells[0]));
        values[at] = Double.parseDouble(cells[1]);
        values[signals.size() + at] = Double.parseDouble(cells[2]);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Weights(values);
  }
}
