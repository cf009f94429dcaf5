package games.domino.sim.internal.report;

import static games.domino.sim.internal.report.SummarySentences.duration;
import static games.domino.sim.internal.report.SummarySentences.format;
import static games.domino.sim.internal.report.SummarySentences.percent;
import static java.util.Comparator.comparingInt;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import games.domino.sim.Rating;
import games.domino.sim.Score;
import games.domino.sim.Standing;
import games.domino.sim.Summary;
import games.domino.sim.Timing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** The order of the entrants, and the tables that the text and the page share. */
final class Ranking {
  private Ranking() {}

  /** The best first, group by group: by rating, or by score if there are only two. */
  static List<Standing> of(Summary summary) {
    return summary.standings().stream().sorted(order(summary)).toList();
  }

  private static Comparator<Standing> order(Summary summary) {
    return comparingInt((Standing standing) -> groupOf(standing.name(), summary))
        .thenComparingDouble(standing -> -merit(standing));
  }

  /** Rounded, so that equals stay in the order of entry. */
  private static double merit(Standing standing) {
    return standing
        .rating()
        .map(rating -> (double) Math.round(1e6 * rating.value()))
        .orElse(standing.score().value());
  }

  /** The number of an entrant's rating group, from 1. */
  static int groupOf(String name, Summary summary) {
    return 1 + Iterables.indexOf(summary.ratingGroups(), group -> group.contains(name));
  }

  /** The score of one against the other, if they are two and have met. */
  static Optional<Score> between(Standing one, Standing other, Summary summary) {
    return !one.name().equals(other.name()) && summary.haveMet(one.name(), other.name())
        ? Optional.of(summary.headToHead(one.name(), other.name()))
        : Optional.empty();
  }

  static boolean allHaveMet(Summary summary) {
    List<String> names = Lists.transform(summary.standings(), Standing::name);
    return Lists.cartesianProduct(names, names).stream()
        .allMatch(two -> two.get(0).equals(two.get(1)) || summary.haveMet(two.get(0), two.get(1)));
  }

  /** A header and a row for each entrant. The name is the second column. */
  static List<List<String>> rows(Summary summary) {
    boolean grouped = summary.ratingGroups().size() > 1;
    List<String> header = new ArrayList<>(List.of("#", "player"));
    if (summary.elo().isEmpty()) {
      header.addAll(List.of("rating", "95% interval"));
    }
    header.addAll(List.of("score", "95% interval", "wins", "ties", "losses", "mean margin"));
    if (grouped) {
      header.add("group");
    }
    List<List<String>> rows = new ArrayList<>(List.of(header));
    List<Standing> ranked = of(summary);
    for (Standing standing : ranked) {
      // Equals share the place of the first of them.
      int place =
          1 + Iterables.indexOf(ranked, other -> order(summary).compare(other, standing) == 0);
      List<String> row = new ArrayList<>(List.of(Integer.toString(place), standing.name()));
      standing.rating().ifPresent(rating -> row.addAll(cells(rating)));
      row.addAll(results(standing));
      if (grouped) {
        row.add(Integer.toString(groupOf(standing.name(), summary)));
      }
      rows.add(row);
    }
    return rows;
  }

  private static List<String> cells(Rating rating) {
    return List.of(elo(rating.value()), elo(rating.low()) + " to " + elo(rating.high()));
  }

  private static String elo(double rating) {
    return Math.abs(rating) < 0.05 ? "0.0" : format("%+.1f", rating);
  }

  private static List<String> results(Standing standing) {
    OptionalDouble margin = standing.meanMargin();
    return List.of(
        percent(standing.score().value()),
        percent(standing.score().low()) + " to " + percent(standing.score().high()),
        Long.toString(standing.wins()),
        Long.toString(standing.ties()),
        Long.toString(standing.losses()),
        margin.isPresent() ? format("%+.2f", margin.getAsDouble()) : "-");
  }

  /** A header and a row for each bot that was timed. The name is the first column. */
  static List<List<String>> times(Summary summary) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("time per decision", "mean", "slowest", "decisions"));
    for (Timing timing : summary.timings()) {
      rows.add(
          List.of(
              timing.name(),
              duration(timing.mean()),
              duration(timing.slowest()),
              Long.toString(timing.decisions())));
    }
    return rows;
  }
}
