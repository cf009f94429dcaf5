package games.domino.sim.internal.stats;

import static games.domino.sim.internal.stats.DealsAtSameTables.entrantsOf;
import static java.util.Comparator.comparingDouble;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.stream.Stream;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;
import org.apache.commons.math3.util.MathArrays;

/**
 * The model of Bradley and Terry, as Luce extended it to more sides: an entrant of strength s wins
 * a share of its table's games in proportion to e^s. StrictMath gives the same digits everywhere.
 */
final class BradleyTerry {
  private static final int MAX_STEPS = 200;
  private static final double SETTLED = 1e-11;

  /**
   * What the model expects of some games.
   *
   * @param wins by entrant
   * @param covariance of the wins, if the games were independent; it is their information too
   */
  @SuppressWarnings("ArrayRecordComponent") // None is compared.
  record Forecast(double[] wins, RealMatrix covariance) {}

  private final double[] strengths;
  private final SortedMap<Long, Double> games;
  private final List<Long> groups;

  /**
   * Finds the likeliest strengths by Newton's method. No set of entrants may have won or lost all
   * its games against the rest of its group.
   *
   * @param games how many each table played; a table or a group is a set of entrants, as bits
   * @param groups the entrants that games connect
   */
  BradleyTerry(SortedMap<Long, Double> games, double[] wins, List<Long> groups) {
    this.games = games;
    this.groups = groups;
    strengths = new double[wins.length];
    double stride = Double.POSITIVE_INFINITY;
    for (int steps = 0; steps < MAX_STEPS && stride > SETTLED; steps++) {
      stride = improve(wins);
    }
  }

  /** Takes a step, and returns the most that it would change a difference within a table. */
  private double improve(double[] wins) {
    Forecast forecast = forecast(games);
    double[] step =
        inverse(forecast.covariance).operate(MathArrays.ebeSubtract(wins, forecast.wins));
    double stride = 0;
    for (long table : games.keySet()) {
      var steps = Arrays.stream(entrantsOf(table)).mapToDouble(i -> step[i]).summaryStatistics();
      stride = Math.max(stride, steps.getMax() - steps.getMin());
    }
    // The curvature grows by at most e^stride on the way, so this much always gains likelihood.
    double part = stride == 0 ? 1 : StrictMath.log1p(stride) / stride;
    Arrays.setAll(strengths, entrant -> strengths[entrant] + part * step[entrant]);
    return stride;
  }

  /** By entrant. Only differences within a group mean anything. */
  RealVector strengths() {
    return new ArrayRealVector(strengths);
  }

  /** How much each strength would change with one more win of each entrant. */
  RealMatrix sensitivity() {
    return inverse(forecast(games).covariance);
  }

  Forecast forecast(SortedMap<Long, Double> gamesByTable) {
    return forecast(gamesByTable, strengths);
  }

  static Forecast forecast(SortedMap<Long, Double> gamesByTable, double[] strengths) {
    double[] wins = new double[strengths.length];
    double[][] covariance = new double[strengths.length][strengths.length];
    gamesByTable.forEach(
        (table, count) -> {
          int[] seated = entrantsOf(table);
          double[] shares = shares(seated, strengths);
          for (int i = 0; i < seated.length; i++) {
            wins[seated[i]] += count * shares[i];
            for (int j = 0; j < seated.length; j++) {
              if (i != j) {
                double rivalry = count * shares[i] * shares[j];
                covariance[seated[i]][seated[j]] -= rivalry;
                covariance[seated[i]][seated[i]] += rivalry;
              }
            }
          }
        });
    return new Forecast(wins, MatrixUtils.createRealMatrix(covariance));
  }

  private static double[] shares(int[] seated, double[] strengths) {
    double best = Arrays.stream(seated).mapToDouble(i -> strengths[i]).max().orElseThrow();
    double[] weights =
        Arrays.stream(seated).mapToDouble(i -> StrictMath.exp(strengths[i] - best)).toArray();
    double total = Arrays.stream(weights).reduce(0, Double::sum);
    return Arrays.stream(weights).map(weight -> weight / total).toArray();
  }

  /**
   * The information is singular, since a group can move as a whole, so the best known entrant of
   * each is held still.
   */
  private RealMatrix inverse(RealMatrix information) {
    RealMatrix matrix = information.copy();
    List<Integer> held = new ArrayList<>();
    for (long group : groups) {
      Stream<Integer> members = Arrays.stream(entrantsOf(group)).boxed();
      held.add(members.max(comparingDouble(i -> information.getEntry(i, i))).orElseThrow());
    }
    for (int entrant : held) {
      matrix.setRow(entrant, new double[strengths.length]);
      matrix.setColumn(entrant, new double[strengths.length]);
      matrix.setEntry(entrant, entrant, 1);
    }
    RealMatrix inverse = new LUDecomposition(matrix, 0).getSolver().getInverse();
    held.forEach(entrant -> inverse.setEntry(entrant, entrant, 0));
    return inverse;
  }
}
