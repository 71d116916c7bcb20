package io.wiredesk.topic;

import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Fits a {@link Network} as the mean of a few small ones, each by Adam with weight decay. */
final class NetworkFit {
  private static final int NETWORKS = 3;
  private static final int UNITS = 12;
  private static final int STEPS = 250;
  private static final double RATE = 0.02;
  private static final double DECAY = 0.003;

  private final int inputs = Signal.values().length + 1;
  private final double[] mean = new double[inputs];
  private final double[] spread = new double[inputs];
  private final double[][] rows;
  private final List<Boolean> labels;
  private final Random random = new Random(6);

  private NetworkFit(List<double[]> signals, List<Boolean> labels) {
    this.labels = labels;
    spread[0] = 1; // the bias stays as it is
    for (int i = 1; i < inputs; i++) {
      int at = i;
      mean[i] = signals.stream().mapToDouble(x -> x[at]).average().orElseThrow();
      double squares = signals.stream().mapToDouble(x -> Math.pow(x[at] - mean[at], 2)).sum();
      spread[i] = Math.sqrt(squares / signals.size()) + 1e-9;
    }
    rows = new double[signals.size()][inputs];
    for (int row = 0; row < rows.length; row++) {
      double[] x = signals.get(row);
      Arrays.setAll(rows[row], i -> (x[i] - mean[i]) / spread[i]);
    }
  }

  static Network of(List<double[]> signals, List<Boolean> labels) {
    NetworkFit fit = new NetworkFit(signals, labels);
    double[][] units = new double[NETWORKS * UNITS][];
    for (int network = 0; network < NETWORKS; network++) {
      System.arraycopy(fit.train(), 0, units, network * UNITS, UNITS);
    }
    Arrays.stream(units).forEach(fit::toRawSignals);
    return new Network(units);
  }

  private double[][] train() {
    double[][] units = new double[UNITS][inputs + 1];
    double[][] drift = new double[UNITS][inputs + 1];
    double[][] noise = new double[UNITS][inputs + 1];
    Arrays.stream(units).forEach(unit -> Arrays.setAll(unit, i -> 0.1 * random.nextGaussian()));
    for (int step = 1; step <= STEPS; step++) {
      double[][] slopes = slopes(units);
      for (int u = 0; u < UNITS; u++) {
        for (int i = 0; i <= inputs; i++) {
          double decay = i == 0 ? 0 : i == inputs ? 0.3 * DECAY : DECAY;
          double slope = slopes[u][i] + decay * units[u][i];
          drift[u][i] = 0.9 * drift[u][i] + 0.1 * slope;
          noise[u][i] = 0.999 * noise[u][i] + 0.001 * slope * slope;
          double size = Math.sqrt(noise[u][i] / (1 - Math.pow(0.999, step))) + 1e-8;
          units[u][i] -= RATE * drift[u][i] / (1 - Math.pow(0.9, step)) / size;
        }
      }
    }
    return units;
  }

  private double[][] slopes(double[][] units) {
    double[][] slopes = new double[UNITS][inputs + 1];
    double[] active = new double[UNITS];
    for (int row = 0; row < rows.length; row++) {
      double odds = 0;
      for (int u = 0; u < UNITS; u++) {
        active[u] = Network.activation(units[u], rows[row]);
        odds += units[u][inputs] * active[u];
      }
      double error = (1 / (1 + Math.exp(-odds)) - (labels.get(row) ? 1 : 0)) / rows.length;
      for (int u = 0; u < UNITS; u++) {
        slopes[u][inputs] += error * active[u];
        double back = error * units[u][inputs] * (1 - active[u] * active[u]);
        for (int i = 0; i < inputs; i++) {
          slopes[u][i] += back * rows[row][i];
        }
      }
    }
    return slopes;
  }

  private void toRawSignals(double[] unit) {
    for (int i = 1; i < inputs; i++) {
      unit[i] /= spread[i];
      unit[0] -= unit[i] * mean[i];
    }
    unit[inputs] /= NETWORKS;
  }
}
