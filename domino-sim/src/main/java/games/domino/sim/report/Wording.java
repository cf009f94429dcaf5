package games.domino.sim.report;

import static java.util.Comparator.comparingDouble;

import com.google.errorprone.annotations.FormatMethod;
import games.domino.sim.Elo;
import games.domino.sim.Score;
import games.domino.sim.Sprt;
import games.domino.sim.Standing;
import games.domino.sim.Summary;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The sentences and cells that the text and the page share. */
final class Wording {
  private Wording() {}

  static String headline(Summary summary) {
    String seeds =
        summary.seed().isPresent()
            ? "seed " + summary.seed().getAsLong()
            : summary.gamesBySeed().size() + " seeds";
    String deals = summary.deals() == 1 ? " deal, " : " deals, ";
    return summary.games()
        + " games of "
        + summary.rules()
        + " on "
        + summary.deals()
        + deals
        + seeds;
  }

  static List<Standing> ranked(Summary summary) {
    return summary.standings().stream()
        .sorted(comparingDouble(standing -> -standing.score().value()))
        .toList();
  }

  /** A header and a row for each entrant. The name is the second column. */
  static List<List<String>> ranking(Summary summary) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        List.of("#", "player", "score", "95% interval", "wins", "ties", "losses", "mean margin"));
    for (Standing standing : ranked(summary)) {
      OptionalDouble margin = standing.meanMargin();
      rows.add(
          List.of(
              Integer.toString(rows.size()),
              standing.name(),
              percent(standing.score().value()),
              percent(standing.score().low()) + " to " + percent(standing.score().high()),
              Long.toString(standing.wins()),
              Long.toString(standing.ties()),
              Long.toString(standing.losses()),
              margin.isPresent() ? format("%+.2f", margin.getAsDouble()) : "-"));
    }
    return rows;
  }

  /** Each row's score against each column, in percent. The name is the second column. */
  static List<List<String>> crosstable(Summary summary) {
    List<String> names = ranked(summary).stream().map(Standing::name).toList();
    List<List<String>> rows = new ArrayList<>();
    List<String> header = new ArrayList<>(List.of("#", "score against"));
    rows.add(header);
    for (String name : names) {
      String rank = Integer.toString(rows.size());
      header.add("#" + rank);
      List<String> row = new ArrayList<>(List.of(rank, name));
      names.forEach(
          other -> row.add(other.equals(name) ? "-" : brief(summary.headToHead(name, other))));
      rows.add(row);
    }
    return rows;
  }

  static List<String> forfeits(Summary summary) {
    return summary.standings().stream()
        .filter(standing -> standing.forfeits() > 0)
        .map(
            standing ->
                "FORFEITS: "
                    + standing.name()
                    + " forfeited "
                    + standing.forfeits()
                    + " of its "
                    + (standing.wins() + standing.ties() + standing.losses())
                    + " games; the note column says why")
        .toList();
  }

  static List<String> findings(Summary summary, @Nullable Sprt sprt) {
    List<String> lines = new ArrayList<>();
    String first = summary.standings().get(0).name();
    if (summary.elo().isPresent()) {
      lines.add(
          first
              + " against "
              + summary.standings().get(1).name()
              + ": "
              + elo(summary.elo().get()));
      lines.add(
          "Deals in which "
              + first
              + " scored 0, 1/4, 1/2, 3/4, 1: "
              + summary.pairCounts().stream()
                  .map(String::valueOf)
                  .collect(Collectors.joining(", ")));
    }
    if (summary.rules().sides() > 2) {
      lines.add(
          ("Among " + summary.rules().sides() + " sides an even share is ")
              + percent(1.0 / summary.rules().sides()));
    }
    if (summary.rules().lowestWins()) {
      lines.add("Points are penalties, so a positive margin means fewer than the best other side");
    }
    if (sprt != null) {
      lines.add(sprt(sprt, summary, first));
    }
    for (Standing standing : summary.standings()) {
      if (!standing.score().hasVariance()) {
        lines.add(
            standing.name()
                + " scored the same on every deal: no variance, so its interval is Wilson's");
      }
    }
    if (summary.forfeits() < summary.games()) {
      lines.add(shares(summary));
    }
    if (summary.seed().isEmpty()) {
      summary
          .gamesBySeed()
          .forEach((seed, games) -> lines.add("seed " + seed + ": " + games + " games"));
    }
    return lines;
  }

  private static String shares(Summary summary) {
    double finished = (double) (summary.games() - summary.forfeits());
    double even = (finished - (double) summary.ties()) / summary.rules().sides();
    String opener =
        "The opener won "
            + percent(summary.leaderWins() / finished)
            + format(
                " (%+.2f on an even share)",
                100 * ((double) summary.leaderWins() - even) / finished);
    String tied = "tied " + percent(summary.ties() / finished);
    if (summary.rules().isSingleRound()) {
      return opener + "; blocked " + percent(summary.blocked() / finished) + ", " + tied;
    }
    return summary.ties() > 0 ? opener + "; " + tied : opener;
  }

  private static String elo(Elo elo) {
    String text = "Elo " + signed(elo.difference());
    if (elo.los().isEmpty()) {
      return text + ", no variance";
    }
    if (elo.low().isPresent() && elo.high().isPresent()) {
      double halfWidth = (elo.high().getAsDouble() - elo.low().getAsDouble()) / 2;
      text += format(halfWidth < 1 ? " +/- %.2g" : " +/- %.1f", halfWidth);
    }
    return text
        + " ("
        + signed(elo.low())
        + " to "
        + signed(elo.high())
        + "), LOS "
        + percent(elo.los().getAsDouble());
  }

  private static String sprt(Sprt sprt, Summary summary, String first) {
    String verdict =
        switch (sprt.verdict(summary)) {
          case H1 ->
              "H1 accepted: " + first + " is ahead by more than " + plain(sprt.elo0()) + " Elo";
          case H0 ->
              "H0 accepted: "
                  + first
                  + " is not ahead by as much as "
                  + plain(sprt.elo1())
                  + " Elo";
          case UNDECIDED -> "undecided: play more games";
        };
    return format(
        "SPRT %s,%s: LLR %.2f (bounds %.2f, %.2f), %s",
        plain(sprt.elo0()),
        plain(sprt.elo1()),
        sprt.llr(summary),
        sprt.lowerBound(),
        sprt.upperBound(),
        verdict);
  }

  private static String brief(Score score) {
    return format("%.1f (%.1f-%.1f)", 100 * score.value(), 100 * score.low(), 100 * score.high());
  }

  private static String signed(OptionalDouble elo) {
    return elo.isPresent() ? format("%+.1f", elo.getAsDouble()) : "unbounded";
  }

  private static String plain(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }

  static String percent(double share) {
    return format("%.2f%%", 100 * share);
  }

  @FormatMethod
  static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }
}
