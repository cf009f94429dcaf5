package games.domino.sim.report;

import com.google.common.base.Joiner;
import com.google.errorprone.annotations.FormatMethod;
import games.domino.sim.Elo;
import games.domino.sim.Score;
import games.domino.sim.Sprt;
import games.domino.sim.Standing;
import games.domino.sim.Summary;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The sentences and figures that the text and the page share. */
public final class Wording {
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

  static String forfeited(Standing standing) {
    long games = standing.wins() + standing.ties() + standing.losses();
    return standing.name() + " forfeited " + standing.forfeits() + " of its " + games + " games";
  }

  /** A line for each cause of an entrant's forfeits. */
  static List<String> causes(Standing standing) {
    List<String> lines = new ArrayList<>();
    long unexplained = standing.forfeits();
    for (Map.Entry<String, Long> cause : standing.forfeitCauses().entrySet()) {
      lines.add(
          cause.getValue()
              + (cause.getValue() == 1 ? " game: " : " games, such as: ")
              + cause.getKey());
      unexplained -= cause.getValue();
    }
    if (unexplained > 0) {
      lines.add(unexplained + (lines.isEmpty() ? " with no cause given" : " for other causes"));
    }
    return lines;
  }

  /** The warning that some ratings cannot be compared, if there is cause for it. */
  public static Optional<String> strangers(Summary summary) {
    List<List<String>> groups = summary.ratingGroups();
    if (groups.size() == 1) {
      return Optional.empty();
    }
    return Optional.of(
        (groups.size() + " groups never met, so ratings compare only within a group: ")
            + groups.stream()
                .map(group -> "(" + String.join(", ", group) + ")")
                .collect(Collectors.joining(" and ")));
  }

  static List<String> findings(Summary summary, @Nullable Sprt sprt) {
    List<String> lines = new ArrayList<>();
    String first = summary.standings().get(0).name();
    if (summary.elo().isPresent()) {
      String second = summary.standings().get(1).name();
      lines.add(first + " against " + second + ": " + elo(summary.elo().get()));
      List<Long> pairs = summary.pairCounts();
      lines.add(
          ("Deals in which " + first + " scored ")
              + (pairs.size() == 5 ? "0, 1/4, 1/2, 3/4, 1: " : "0, 1/8, 2/8 and so on to 1: ")
              + Joiner.on(", ").join(pairs));
    } else {
      lines.addAll(aboutRatings(summary));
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
      boolean named = standing.rating().isPresent() && Ranking.whyUnbounded(standing).isPresent();
      if (!standing.score().hasVariance() && !named) {
        lines.add(
            standing.name()
                + " scored the same on every deal: no variance, so its interval is Wilson's");
      }
    }
    summary.leaderScore().ifPresent(score -> lines.add(shares(summary, score)));
    if (summary.seed().isEmpty()) {
      summary
          .gamesBySeed()
          .forEach((seed, games) -> lines.add("seed " + seed + ": " + games + " games"));
    }
    return lines;
  }

  private static List<String> aboutRatings(Summary summary) {
    List<String> lines = new ArrayList<>();
    boolean oneGroup = summary.ratingGroups().size() == 1;
    lines.add(
        "Ratings are Bradley-Terry on the Elo scale, with "
            + summary
                .anchor()
                .map(name -> name + " at 0" + (oneGroup ? "" : ", and a mean of 0 in other groups"))
                .orElse(oneGroup ? "a mean of 0" : "a mean of 0 in each group"));
    if (!Ranking.allHaveMet(summary)) {
      lines.add("Not all entrants met, so compare their ratings rather than their scores");
    }
    List<String> unbounded = new ArrayList<>();
    for (Standing standing : summary.standings()) {
      Ranking.whyUnbounded(standing).ifPresent(why -> unbounded.add(standing.name() + " " + why));
    }
    for (String deed : unbounded) {
      lines.add(deed + ", so its true rating may lie any distance further out");
    }
    if (!unbounded.isEmpty() && summary.anchor().isEmpty()) {
      lines.add(
          "That blurs the mean, and widens all intervals: name another entrant with --anchor");
    }
    return lines;
  }

  private static String shares(Summary summary, Score leader) {
    double finished = (double) (summary.games() - summary.forfeits());
    double even = 1.0 / summary.rules().sides();
    String opener =
        "The opener won "
            + percent(summary.leaderWins() / finished)
            + format(
                " (%+.2f on an even share, %+.2f to %+.2f)",
                100 * (leader.value() - even),
                100 * (leader.low() - even),
                100 * (leader.high() - even));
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

  /** A time in three digits, from microseconds up. */
  public static String duration(Duration time) {
    BigDecimal nanos = new BigDecimal(time.toNanos(), new MathContext(3));
    int thousands = nanos.doubleValue() < 1e6 ? 1 : nanos.doubleValue() < 1e9 ? 2 : 3;
    return nanos.movePointLeft(3 * thousands).toPlainString()
        + List.of(" us", " ms", " s").get(thousands - 1);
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

  /** A half goes to the even number, so that two opponents' figures add up to 100. */
  static String wholePercent(double share) {
    return format("%.0f", Math.rint(Math.rint(1e9 * share) / 1e7));
  }

  @FormatMethod
  static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }
}
