package games.domino.bench.tuning;

import com.google.common.base.Strings;
import games.domino.core.player.internal.heuristic.Feature;
import games.domino.core.player.internal.heuristic.RuleFamily;
import games.domino.core.player.internal.heuristic.TunedWeights;
import games.domino.core.player.internal.heuristic.Weights;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Prints the tables of {@link TunedWeights}, with the families that are named, or else all, tuned
 * from zero. Every run prints the same, on any JDK.
 *
 * <pre>java -cp domino-bench/target/benchmarks.jar games.domino.bench.tuning.Tuner [FAMILY...]
 * </pre>
 */
public final class Tuner {
  /** The first family of each table, which keeps its rows within a line. */
  private static final List<RuleFamily> NEW_TABLE = List.of(RuleFamily.BONUS, RuleFamily.LONG_LINE);

  private Tuner() {}

  public static void main(String[] args) {
    List<String> names = Arrays.stream(RuleFamily.values()).map(RuleFamily::name).toList();
    List<String> asked = args.length == 0 ? names : List.of(args);
    if (!names.containsAll(asked)) {
      System.err.println("the families are " + names + ", not " + asked);
      System.exit(2);
    }
    Map<RuleFamily, Weights> table = new EnumMap<>(RuleFamily.class);
    for (RuleFamily family : RuleFamily.values()) {
      if (NEW_TABLE.contains(family)) {
        System.out.println(format(table));
        table.clear();
      }
      table.put(
          family, asked.contains(family.name()) ? tune(family) : TunedWeights.weights(family));
    }
    System.out.print(format(table));
  }

  private static Weights tune(RuleFamily family) {
    System.err.println("tuning " + family);
    return FamilyTuning.of(family).teach(family);
  }

  private static String format(Map<RuleFamily, Weights> columns) {
    StringBuilder text = new StringBuilder(String.format("%-21s", "FEATURE"));
    columns.keySet().forEach(family -> text.append(cell(family, family.name())));
    for (Feature feature : columns.keySet().iterator().next().features()) {
      if (columns.values().stream().anyMatch(weights -> weights.of(feature) != 0)) {
        text.append(String.format("%n%-21s", feature.name()));
        columns.forEach(
            (family, weights) ->
                text.append(cell(family, String.format(Locale.ROOT, "%.2f", weights.of(feature)))));
      }
    }
    return text.append(System.lineSeparator()).toString();
  }

  private static String cell(RuleFamily column, String text) {
    return Strings.padStart(text, Math.max(column.name().length(), "-00.00".length()) + 2, ' ');
  }
}
