package io.wiredesk.topic;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;

/**
 * A logistic regression and a small {@link Network} over the {@link Signal}s, with equal say.
 * docs/topics.md says how they were fitted.
 */
final class Weights {
  static final Weights SHIPPED = read();

  private static final double ENOUGH_HISTORY = 150;

  /** Below these log odds, one in a hundred, the network was not fitted and is not asked. */
  static final double HOPELESS = -4.6;

  final double[] values;
  final Network network;

  /** In the order of {@link Signal#measure}. */
  Weights(double[] values, Network network) {
    this.values = values;
    this.network = network;
  }

  /** The chance that the item belongs to the story. */
  double likeness(Candidate story) {
    double closeness = story.most(Overlap::closeness);
    return Math.max(Math.min(chance(story.signals()), ceiling(story, closeness)), floor(closeness));
  }

  private double chance(double[] signals) {
    double odds = sum(values, signals);
    return 1 / (1 + Math.exp(-(odds < HOPELESS ? odds : (odds + network.odds(signals)) / 2)));
  }

  static double sum(double[] values, double[] signals) {
    double sum = 0;
    for (int i = 0; i < signals.length; i++) {
      sum += values[i] * signals[i];
    }
    return sum;
  }

  /**
   * Age and rivals settle doubtful cases only. Close texts match however late they come: surely
   * from a cosine of 0.85, and enough for an editor to look from about 0.55.
   */
  private static double floor(double cosine) {
    return Math.min(1, (cosine - 0.42) / (Candidate.SAME_TEXT - 0.42));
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
      return Math.min(0.85, Math.max(0, (cosine - 0.25) / (0.7 - 0.25)));
    }
    double trust = Math.min(1, story.item.index.size() / ENOUGH_HISTORY);
    return trust + (1 - trust) * Math.max(0, (cosine - 0.2) / (0.52 - 0.2));
  }

  /** A line a signal, with its two weights and then those of the units; and two lines for these. */
  private static Weights read() {
    List<String[]> lines;
    try (InputStream file = Weights.class.getResourceAsStream("weights.txt")) {
      lines =
          new String(file.readAllBytes(), UTF_8)
              .lines()
              .skip(1)
              .map(l -> l.split(" +", -1))
              .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    List<String> names = rowNames();
    int signals = Signal.values().length;
    double[] values = new double[2 * signals];
    double[][] units = new double[lines.get(0).length - 3][names.size()];
    for (String[] cells : lines) {
      int at = names.indexOf(cells[0]);
      if (at < signals) {
        values[at] = Double.parseDouble(cells[1]);
        values[signals + at] = Double.parseDouble(cells[2]);
      }
      for (int unit = 0; unit < units.length; unit++) {
        units[unit][at] = Double.parseDouble(cells[3 + unit]);
      }
    }
    return new Weights(values, new Network(units));
  }

  static List<String> rowNames() {
    return Stream.concat(Stream.of(Signal.values()).map(Signal::name), Stream.of("length", "say"))
        .toList();
  }
}
