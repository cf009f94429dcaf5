package games.domino.bench.tuning;

import static java.util.stream.Collectors.joining;

import games.domino.core.player.internal.heuristic.Feature;
import games.domino.core.player.internal.heuristic.RuleFamily;
import games.domino.core.player.internal.heuristic.Weights;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Prints each {@link Feature} with its weights, as its source has them. The families that are
 * named, or else all, are tuned from zero. Every run prints the same, on any JDK.
 *
 * <pre>java -cp domino-bench/target/benchmarks.jar games.domino.bench.tuning.Tuner [FAMILY...]
 * </pre>
 */
public final class Tuner {
  private Tuner() {}

  public static void main(String[] args) {
    List<String> names = Arrays.stream(RuleFamily.values()).map(RuleFamily::name).toList();
    List<String> asked = args.length == 0 ? names : List.of(args);
    if (!names.containsAll(asked)) {
      System.err.println("the families are " + names + ", not " + asked);
      System.exit(2);
    }
    Map<Feature, List<Double>> rows = new LinkedHashMap<>();
    for (RuleFamily family : RuleFamily.values()) {
      Weights weights = asked.contains(family.name()) ? tune(family) : family.weights;
      for (Feature feature : family.features) {
        rows.computeIfAbsent(feature, unused -> new ArrayList<>()).add(weights.of(feature));
      }
    }
    rows.forEach(
        (feature, row) ->
            System.out.println(
                row.stream().map(Tuner::format).collect(joining(", ", feature + "(", "),"))));
  }

  private static Weights tune(RuleFamily family) {
    System.err.println("tuning " + family);
    return FamilyTuning.of(family).teach(family);
  }

  private static String format(double weight) {
    return weight == 0 ? "0" : String.format(Locale.ROOT, "%.2f", weight);
  }
}
