package games.domino.sim.stats;

import static games.domino.sim.stats.LikeDeals.entrantsOf;
import static java.util.Comparator.comparingDouble;

import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;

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
  record Forecast(double[] wins, double[][] covariance) {}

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
    double[] surplus = new double[wins.length];
    Arrays.setAll(surplus, entrant -> wins[entrant] - forecast.wins[entrant]);
    double[] step = times(inverse(forecast.covariance), surplus);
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
  double[] strengths() {
    return strengths.clone();
  }

  /** How much each strength would change with one more win of each entrant. */
  double[][] sensitivity() {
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
    return new Forecast(wins, covariance);
  }

  private static double[] shares(int[] seated, double[] strengths) {
    double best = Arrays.stream(seated).mapToDouble(i -> strengths[i]).max().orElseThrow();
    double[] shares = new double[seated.length];
    double total = 0;
    for (int i = 0; i < seated.length; i++) {
      shares[i] = StrictMath.exp(strengths[seated[i]] - best);
      total += shares[i];
    }
    for (int i = 0; i < seated.length; i++) {
      shares[i] /= total;
    }
    return shares;
  }

  /**
   * Inverts in place, by Gauss and Jordan. The information is singular, since a group can move as a
   * whole, so the best known entrant of each is held still.
   */
  private double[][] inverse(double[][] matrix) {
    for (long group : groups) {
      int[] members = entrantsOf(group);
      int held =
          Arrays.stream(members).boxed().max(comparingDouble(i -> matrix[i][i])).orElseThrow();
      for (int member : members) {
        matrix[held][member] = 0;
        matrix[member][held] = 0;
      }
      for (int pivot : members) {
        if (pivot != held) {
          eliminate(matrix, pivot);
        }
      }
    }
    return matrix;
  }

  private static void eliminate(double[][] matrix, int pivot) {
    double[] pivotRow = matrix[pivot];
    double divisor = pivotRow[pivot];
    pivotRow[pivot] = 1;
    Arrays.setAll(pivotRow, column -> pivotRow[column] / divisor);
    for (int i = 0; i < matrix.length; i++) {
      if (i != pivot) {
        double[] row = matrix[i];
        double factor = row[pivot];
        row[pivot] = 0;
        Arrays.setAll(row, column -> row[column] - factor * pivotRow[column]);
      }
    }
  }

  static double[] times(double[][] matrix, double[] vector) {
    return Arrays.stream(matrix).mapToDouble(row -> dot(row, vector)).toArray();
  }

  static double dot(double[] one, double[] other) {
    double sum = 0;
    for (int i = 0; i < one.length; i++) {
      sum += one[i] * other[i];
    }
    return sum;
  }
}
