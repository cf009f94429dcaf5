package games.domino.sim.internal.report;

import com.google.common.base.Joiner;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.errorprone.annotations.FormatMethod;
import games.domino.core.player.Players;
import games.domino.sim.Elo;
import games.domino.sim.Score;
import games.domino.sim.Sprt;
import games.domino.sim.Standing;
import games.domino.sim.Summary;
import games.domino.sim.internal.bot.LearnedProvider;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The sentences and figures that the text and the page share. */
public final class SummarySentences {
  private final Summary summary;

  /** Sets a name or a cause into a sentence. All else in the sentences is safe in any markup. */
  private final UnaryOperator<String> quote;

  public SummarySentences(Summary summary, UnaryOperator<String> quote) {
    this.summary = summary;
    this.quote = quote;
  }

  String headline() {
    String seeds =
        summary.seed().isPresent()
            ? "seed " + summary.spell(summary.seed().getAsLong())
            : summary.gamesBySeed().size() + " seeds";
    String deals = summary.deals() + (summary.deals() == 1 ? " deal" : " deals");
    return format("%d games of %s on %s, %s", summary.games(), summary.rules(), deals, seeds);
  }

  String forfeited(Standing standing) {
    long games = standing.wins() + standing.ties() + standing.losses();
    return format("%s forfeited %d of its %d games", name(standing), standing.forfeits(), games);
  }

  /** A line for each cause of an entrant's forfeits. */
  List<String> causes(Standing standing) {
    List<String> lines = new ArrayList<>();
    long unexplained = standing.forfeits();
    for (Map.Entry<String, Long> cause : standing.forfeitCauses().entrySet()) {
      String games = cause.getValue() == 1 ? " game: " : " games, such as: ";
      lines.add(cause.getValue() + games + quote.apply(cause.getKey()));
      unexplained -= cause.getValue();
    }
    if (unexplained > 0) {
      lines.add(unexplained + (lines.isEmpty() ? " with no cause given" : " for other causes"));
    }
    return lines;
  }

  /** The warning that some ratings cannot be compared, if there is cause for it. */
  public Optional<String> strangers() {
    List<List<String>> groups = summary.ratingGroups();
    if (groups.size() == 1) {
      return Optional.empty();
    }
    return Optional.of(
        (groups.size() + " groups never met, so ratings compare only within a group: ")
            + groups.stream()
                .map(group -> "(" + String.join(", ", Lists.transform(group, quote::apply)) + ")")
                .collect(Collectors.joining(" and ")));
  }

  List<String> findings() {
    List<String> lines = new ArrayList<>();
    if (summary.standings().stream().anyMatch(each -> lacksItsNetwork(each, summary))) {
      lines.add("learned " + LearnedProvider.standIn(summary.rules()).orElseThrow() + ".");
    }
    if (summary.elo().isPresent()) {
      String first = name(summary.standings().get(0));
      String second = name(summary.standings().get(1));
      lines.add(first + " against " + second + ": " + elo(summary.elo().get()));
      List<Long> pairs = summary.pairCounts();
      lines.add(
          ("Deals in which " + first + " scored ")
              + (pairs.size() == 5 ? "0, 1/4, 1/2, 3/4, 1: " : "0, 1/8, 2/8 and so on to 1: ")
              + Joiner.on(", ").join(pairs));
    } else {
      lines.addAll(aboutRatings());
    }
    lines.addAll(whatCounts());
    summary.leaderScore().ifPresent(score -> lines.add(opener(score)));
    if (summary.seed().isEmpty()) {
      for (var seed : summary.gamesBySeed().entrySet()) {
        lines.add("seed " + summary.spell(seed.getKey()) + ": " + seed.getValue() + " games");
      }
    }
    return lines;
  }

  /** Whether it is {@code learned}, alone or as a partner, under rules that have no network. */
  static boolean lacksItsNetwork(Standing standing, Summary summary) {
    return standing.name().matches("(.*\\+)?learned(#\\d+)?(\\+.*)?")
        && !Players.hasNetwork(summary.rules());
  }

  private String name(Standing standing) {
    return quote.apply(standing.name());
  }

  /** What the figures mean, where that goes beyond a plain duel. */
  private List<String> whatCounts() {
    List<String> lines = new ArrayList<>();
    int sides = summary.rules().sides();
    if (sides > 2) {
      lines.add(
          ("A score is a share of the games won, and tied sides split a game. Among " + sides)
              + (" sides an even share is " + percent(1.0 / sides)));
      lines.add(
          "Head to head, a game that a third side won is a tie between the two, so 50% is even");
    }
    if (summary.forfeits() > 0) {
      lines.add(
          sides == 2
              ? "A forfeit is a loss, and a win for the other side. Margins leave forfeits out"
              : "A forfeit is a loss, and a tie among the other sides in their scores. Ratings and"
                  + " head to head count it only against the offender, and margins leave it out");
    }
    if (summary.rules().lowestWins()) {
      lines.add("Points are penalties, so a positive margin means fewer than the best other side");
    }
    return lines;
  }

  private List<String> aboutRatings() {
    List<String> lines = new ArrayList<>();
    boolean oneGroup = summary.ratingGroups().size() == 1;
    String zero = oneGroup ? "a mean of 0" : "a mean of 0 in each group";
    if (summary.anchor().isPresent()) {
      String others = oneGroup ? "" : ", and a mean of 0 in other groups";
      zero = quote.apply(summary.anchor().get()) + " at 0" + others;
    }
    lines.add("Ratings are Bradley-Terry on the Elo scale, with " + zero);
    if (!Ranking.allHaveMet(summary)) {
      lines.add("Not all entrants met, so compare their ratings rather than their scores");
    }
    for (Standing standing : Iterables.filter(summary.standings(), Standing::isUnbounded)) {
      String deed =
          standing.ties() > 0 || (standing.wins() > 0 && standing.losses() > 0)
              ? "played no game to its end"
              : standing.wins() > 0 ? "won every game" : "lost every game";
      lines.add(
          name(standing) + " " + deed + ", so its true rating may lie any distance further out");
    }
    return lines;
  }

  private String opener(Score score) {
    long finished = summary.games() - summary.forfeits();
    String counts =
        format(
            "The opener won %d, tied %d and lost %d of %d %s: a score of %s",
            summary.leaderWins(),
            summary.ties(),
            finished - summary.leaderWins() - summary.ties(),
            finished,
            summary.forfeits() > 0 ? "games without a forfeit" : "games",
            score);
    return summary.rules().isSingleRound()
        ? counts + "; blocked " + percent((double) summary.blocked() / finished)
        : counts;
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
    String los = percent(elo.los().getAsDouble());
    return format("%s (%s to %s), LOS %s", text, signed(elo.low()), signed(elo.high()), los);
  }

  String verdict(Sprt sprt) {
    String first = name(summary.standings().get(0));
    String elo0 = plain(sprt.elo0());
    String elo1 = plain(sprt.elo1());
    String verdict =
        switch (sprt.verdict(summary)) {
          case H1 -> "H1 accepted: " + first + " is ahead by more than " + elo0 + " Elo";
          case H0 -> "H0 accepted: " + first + " is not ahead by as much as " + elo1 + " Elo";
          case UNDECIDED -> "undecided: play more games";
        };
    return format(
        "SPRT %s,%s: LLR %.2f (bounds %.2f, %.2f), %s",
        elo0, elo1, sprt.llr(summary), sprt.lowerBound(), sprt.upperBound(), verdict);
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
