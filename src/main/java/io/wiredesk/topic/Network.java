package io.wiredesk.topic;

/**
 * One layer of units that each saturate, so that no single kind of likeness can make a match
 * certain, as it can in a plain sum.
 */
final class Network {
  /**
   * For each unit, a weight for each signal, one for the length, and last its say in the result.
   */
  final double[][] units;

  Network(double[][] units) {
    this.units = units;
  }

  /** The log odds, from what {@link Signal#measure} gives. */
  double odds(double[] signals) {
    double odds = 0;
    for (double[] unit : units) {
      odds += unit[unit.length - 1] * activation(unit, signals);
    }
    return odds;
  }

  static double activation(double[] unit, double[] signals) {
    double sum = 0;
    for (int i = 0; i < unit.length - 1; i++) {
      sum += unit[i] * signals[i];
    }
    return 1 - 2 / (1 + Math.exp(2 * sum)); // tanh, several times as fast as Math.tanh
  }
}
