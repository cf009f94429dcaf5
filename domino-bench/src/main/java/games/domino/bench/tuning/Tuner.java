package games.domino.bench.tuning;

import games.domino.core.Rules;
import games.domino.core.player.internal.Family;
import games.domino.core.player.internal.Feature;
import games.domino.core.player.internal.Policy;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Stream;

/**
 * Prints the weights of {@link Feature}, tuned from zero. Every run prints the same, on any JDK.
 *
 * <pre>java -cp domino-bench/target/benchmarks.jar games.domino.bench.tuning.Tuner</pre>
 */
public final class Tuner {
  private static final int STEPS = 2000;

  private Tuner() {}

  public static void main(String[] args) {
    List<Policy> policies = Arrays.stream(Family.values()).map(Tuner::tune).toList();
    for (Feature feature : Feature.values()) {
      StringJoiner row = new StringJoiner(", ", feature + "(", ")");
      for (Policy policy : policies) {
        row.add(String.format(Locale.ROOT, "%.2f", policy.weight(feature)));
      }
      System.out.println(row);
    }
  }

  private static Policy tune(Family family) {
    System.err.println("tuning " + family);
    Stream<String> specs =
        switch (family) {
          case DRAW -> Stream.of("draw");
          case BLOCK -> Stream.of("block");
          case TEAMS -> Stream.of("puerto-rican", "partnership", "pernambucano", "cuban");
          case FIVES -> Stream.of("all-fives");
        };
    List<Practice> tables = specs.map(spec -> new Practice(Rules.parse(spec))).toList();
    Ascent ascent = new Ascent(STEPS);
    for (int step = 0; step < STEPS; step++) {
      ascent.climb(tables.get(step % tables.size()).gradient(ascent.policy()));
    }
    return ascent.policy();
  }
}
