package io.wiredesk.topic;

import io.wiredesk.base.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntPredicate;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.LUDecomposition;
import tools.jackson.databind.JsonNode;

/**
 * Fits {@code weights.txt} to streams whose items carry a {@code story}, and prints it. Standard
 * error gets the scores of weights that were fitted without the items they are scored on.
 */
public final class WeightFit {
  private static final double JOINS = 0.6;
  private static final double RIDGE = 1;
  private static final int FOLDS = 4;

  private record Pair(Candidate story, boolean sameStory, boolean addsSomething) {}

  /** An item, the stories it was held against, and whether its own had appeared. */
  private record Case(int fold, boolean duplicate, List<Pair> pairs) {}

  private WeightFit() {}

  public static void main(String[] streams) throws IOException {
    Weights model = Weights.SHIPPED;
    List<Case> cases = new ArrayList<>();

    for (int round = 0; round < 2; round++) { // the weights decide how earlier items were grouped
      cases.clear();
      for (String stream : streams) {
        cases.addAll(replay(Path.of(stream), model));
      }
      model = fit(cases, fold -> true);
    }
    print(model);
    crossValidate(cases);
  }

  private static void print(Weights model) {
    System.out.printf("%-28s %8s %8s %s%n", "signal", "weight", "x-length", "units");
    List<String> names = Weights.rowNames();
    for (int i = 0, n = Signal.values().length; i < names.size(); i++) {
      double weight = i < n ? model.values[i] : 0;
      double byLength = i < n ? model.values[n + i] : 0;
      System.out.printf(Locale.ROOT, "%-28s %8.3f %8.3f", names.get(i), weight, byLength);
      for (double[] unit : model.network.units) {
        System.out.printf(Locale.ROOT, " %6.3f", unit[i]);
      }
      System.out.println();
    }
  }

  private static List<Case> replay(Path stream, Weights model) throws IOException {
    List<JsonNode> items = Files.readAllLines(stream).stream().map(Json.MAPPER::readTree).toList();
    Index index = new Index(100_000);
    Set<JsonNode> seen = new HashSet<>();
    List<Case> cases = new ArrayList<>();
    for (JsonNode item : items) {
      Reading reading =
          new Reading(item.path("title").asString(""), item.path("summary").asString(""));
      int source = item.path("source").asString("").hashCode();
      long time = Instant.parse(item.path("published").asString()).toEpochMilli();
      List<Candidate> stories =
          new ArrayList<>(new Arrival(reading, source, time, index).candidates());
      stories.removeIf(story -> story.difference() != null);
      List<Pair> pairs = new ArrayList<>();
      for (Candidate story : stories) {
        JsonNode label = items.get((int) story.closest().entry.id()).get("story");
        story.signals(); // measured now, before the index changes
        pairs.add(
            new Pair(
                story,
                label.equals(item.get("story")),
                story.takesNewAngle() || !new Wording(story).facts().isEmpty()));
      }
      int id = cases.size();
      Candidate best = Arrival.likeliest(stories, model);
      long story =
          best != null && model.likeness(best) >= JOINS ? best.closest().entry.story() : id;
      index.put(new Entry(id, story, source, time, reading.fingerprint()));
      cases.add(new Case(id * FOLDS / items.size(), !seen.add(item.get("story")), pairs));
    }
    return cases;
  }

  private static Weights fit(List<Case> cases, IntPredicate folds) {
    List<Pair> pairs =
        cases.stream()
            .filter(each -> folds.test(each.fold()))
            .flatMap(each -> each.pairs().stream())
            .toList();
    double[] linear = regression(pairs);
    List<Pair> open =
        pairs.stream()
            .filter(pair -> Weights.sum(linear, pair.story().signals()) >= Weights.HOPELESS)
            .toList();
    return new Weights(
        linear,
        NetworkFit.of(
            open.stream().map(pair -> pair.story().signals()).toList(),
            open.stream().map(Pair::sameStory).toList()));
  }

  /** Logistic regression with a ridge, by Newton's method. */
  private static double[] regression(List<Pair> pairs) {
    int n = 2 * Signal.values().length;
    double[] weights = new double[n];
    for (int step = 0; step < 9; step++) {
      double[] slope = new double[n];
      double[][] curve = new double[n][n];
      for (int i = 0; i < n; i++) {
        slope[i] = RIDGE * weights[i];
        curve[i][i] = RIDGE;
      }
      for (Pair pair : pairs) {
        double[] x = pair.story().signals();
        double p = 1 / (1 + Math.exp(-Weights.sum(weights, x)));
        for (int i = 0; i < n; i++) {
          slope[i] += (p - (pair.sameStory() ? 1 : 0)) * x[i];
          for (int j = 0; x[i] != 0 && j < n; j++) {
            curve[i][j] += p * (1 - p) * x[i] * x[j];
          }
        }
      }
      var solver = new LUDecomposition(new Array2DRowRealMatrix(curve)).getSolver();
      weights =
          new ArrayRealVector(weights).subtract(solver.solve(new ArrayRealVector(slope))).toArray();
    }
    return weights;
  }

  private record Outcome(
      double likeness, boolean addsSomething, boolean right, boolean duplicate) {}

  private static void crossValidate(List<Case> cases) {
    List<Outcome> outcomes = new ArrayList<>();
    for (int fold = 0; fold < FOLDS; fold++) {
      int heldOut = fold;
      Weights model = fit(cases, other -> other != heldOut);
      for (Case each : cases.stream().filter(c -> c.fold() == heldOut).toList()) {
        outcomes.add(
            each.pairs().stream()
                .map(
                    pair ->
                        new Outcome(
                            model.likeness(pair.story()),
                            pair.addsSomething(),
                            pair.sameStory(),
                            each.duplicate()))
                .max(Comparator.comparingDouble(Outcome::likeness))
                .orElse(new Outcome(0, false, false, each.duplicate())));
      }
    }
    double duplicates = outcomes.stream().filter(Outcome::duplicate).count();
    double stories = outcomes.size() - duplicates;
    for (double from : new double[] {0.3, 0.35, 0.4, 0.5, 0.6}) {
      long right = outcomes.stream().filter(o -> o.likeness() >= from && o.right()).count();
      long judged = outcomes.stream().filter(o -> o.likeness() >= from || o.duplicate()).count();
      long firsts = outcomes.stream().filter(o -> o.likeness() >= from && !o.duplicate()).count();
      System.err.printf(
          "likeness from %.2f: link F1 %.3f, first items linked %.1f%%%n",
          from, 2.0 * right / (right + judged), 100 * firsts / stories);
    }
    for (double from : new double[] {0.87, 0.88, 0.89, 0.9, 0.91, 0.92}) {
      long right =
          outcomes.stream()
              .filter(o -> o.likeness() >= from && !o.addsSomething() && o.right())
              .count();
      long lost =
          outcomes.stream()
              .filter(o -> o.likeness() >= from && !o.addsSomething() && !o.duplicate())
              .count();
      System.err.printf(
          "skip from %.2f: auto-skip %.1f%%, lost %.2f%%%n",
          from, 100 * right / duplicates, 100 * lost / stories);
    }
  }
}
