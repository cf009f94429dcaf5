package games.domino.bench.analysis;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Chances that were given, beside what came of them. */
final class Forecasts {
  private static final double Z_95 = 1.96;

  /** Forecasts of one game share their luck, so the game is the unit of an interval. */
  private record Forecast(int game, double chance, double won) {}

  /** By the nearest tenth of the chance. */
  private final Map<Long, List<Forecast>> bands = new TreeMap<>();

  void add(int game, double chance, double won) {
    bands
        .computeIfAbsent(Math.round(10 * chance), unused -> new ArrayList<>())
        .add(new Forecast(game, chance, won));
  }

  /** A line for each band, and one for how far apart chances and results are over all of them. */
  String table() {
    StringBuilder table = new StringBuilder("  moves   rated     won\n");
    double gaps = 0;
    int moves = 0;
    for (List<Forecast> band : bands.values()) {
      double rated = band.stream().mapToDouble(Forecast::chance).average().orElseThrow();
      double won = band.stream().mapToDouble(Forecast::won).average().orElseThrow();
      table.append(
          String.format(
              Locale.ROOT,
              "%7d  %5.1f%%  %5.1f%% +/- %.1f\n",
              band.size(),
              100 * rated,
              100 * won,
              100 * Z_95 * error(band, won)));
      gaps += band.size() * Math.abs(won - rated);
      moves += band.size();
    }
    return table
        + String.format(Locale.ROOT, "%7d  mean gap %.1f", moves, 100 * gaps / Math.max(moves, 1));
  }

  private static double error(Collection<Forecast> band, double mean) {
    Map<Integer, Double> surprises = new HashMap<>();
    band.forEach(each -> surprises.merge(each.game(), each.won() - mean, Double::sum));
    return Math.sqrt(surprises.values().stream().mapToDouble(sum -> sum * sum).sum()) / band.size();
  }
}
