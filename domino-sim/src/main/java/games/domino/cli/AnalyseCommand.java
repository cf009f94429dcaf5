package games.domino.cli;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Locale.ROOT;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import games.domino.cli.console.Terminal;
import games.domino.core.GameState;
import games.domino.core.LeadRule;
import games.domino.core.MatchContext;
import games.domino.core.PlayerView;
import games.domino.core.Seeds;
import games.domino.core.Tile;
import games.domino.core.player.Analysis;
import games.domino.core.player.MoveEstimate;
import games.domino.core.player.Review;
import games.domino.core.search.Beliefs;
import games.domino.table.Narration;
import games.domino.table.TypedText;
import java.io.PrintWriter;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description = {
      "Ranks your moves at a real table, where you know only your own tiles.",
      "Prints each legal move, best first, with its chance of winning and its points."
    },
    footer = {
      "  domino analyse --seat 1 --hand \"0-1 0-6 1-2 2-5 3-4 4-4 4-6\" \\",
      "    --moves \"6-6 4-6L 4-5L\""
    })
final class AnalyseCommand extends Subcommand.WithRules {
  @Option(
      names = "--seat",
      required = true,
      paramLabel = "S",
      description = "Your seat. Seats count from 0, in the order of play.")
  int seat;

  @Option(
      names = "--hand",
      required = true,
      paramLabel = "H",
      description = "Your tiles, now or as they were dealt.")
  String hand = "";

  @Option(
      names = "--moves",
      paramLabel = "M",
      description =
          "Everyone's moves in this round, with each draw and pass. Your own draws name their tile, as in draw:3-5.")
  String moves = "";

  @Option(
      names = "--opener",
      paramLabel = "SEAT",
      description = "Who moved first, with a tile of their choice (default: as in a first round).")
  @Nullable Integer opener;

  @Option(names = "--round", paramLabel = "N", description = "The match's round (default: 1).")
  int round = 1;

  @Option(
      names = "--scores",
      paramLabel = "A,B,...",
      split = "[,\\s]+",
      hideParamSyntax = true,
      description = "Each side's total before this round (default: all 0).")
  @Nullable List<Integer> scores;

  @Option(
      names = "--multiplier",
      paramLabel = "N",
      description = "What ties have doubled this round's award to: 2, 4 and so on.")
  int multiplier = 1;

  @Option(names = "--review", description = "Also list the mistakes among your earlier moves.")
  boolean review;

  @Option(
      names = "--samples",
      paramLabel = "N",
      description = "Deals of the hidden tiles to try. More are slower and surer.")
  @Nullable Integer samples;

  @Option(names = "--seed", paramLabel = "N", description = "The samples' seed (default: 0).")
  long seed;

  @Override
  int run(Terminal terminal) {
    PlayerView view = view(context(), tiles());
    RandomGenerator random = Seeds.generator(seed);
    List<MoveEstimate> estimates =
        samples == null ? Analysis.of(view, random) : Analysis.of(view, random, samples);
    Review earlier = review ? review(view, random) : null;
    printRanking(estimates, terminal.out());
    if (earlier != null) {
      terminal.out().println();
      Narration.review(earlier).forEach(terminal.out()::println);
    }
    return OK;
  }

  private void printRanking(List<MoveEstimate> estimates, PrintWriter out) {
    int width =
        estimates.stream().mapToInt(each -> each.move().toString().length()).max().orElse(0);
    for (MoveEstimate each : estimates) {
      String match = String.format(ROOT, " the round, %5.1f%% the match", 100 * each.matchChance());
      out.printf(
          ROOT,
          "%s  %5.1f%% to win%s (error %.1f), %5.1f points, margin %+5.1f%n",
          Strings.padEnd(each.move().toString(), width, ' '),
          100 * each.winChance(),
          rules.isSingleRound() ? "" : match,
          100 * each.standardError(),
          each.expectedPoints(),
          each.expectedMargin());
    }
  }

  private Review review(PlayerView view, RandomGenerator random) {
    // A review reads only this seat's views, which are the same in any deal that fits the notes.
    GameState round = Beliefs.of(view).sample(random);
    return samples == null
        ? Review.of(round, seat, random)
        : Review.of(round, seat, random, samples);
  }

  private List<Tile> tiles() {
    try {
      return Splitter.on(' ')
          .omitEmptyStrings()
          .splitToStream(TypedText.tiles(hand, rules))
          .map(Tile::parse)
          .toList();
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("--hand: " + e.getMessage(), e);
    }
  }

  private MatchContext context() {
    checkSeat("--seat", seat);
    checkArgument(
        !rules.isSingleRound() || (round == 1 && scores == null && multiplier == 1),
        "--round, --scores and --multiplier need a match, but %s is one round; give it a target or rounds",
        rules);
    checkArgument(
        round >= 1 && (rules.rounds() == 0 || round <= rules.rounds()),
        "--round must be %s, not %s",
        rules.rounds() == 0 ? "1 or more" : "from 1 to " + rules.rounds(),
        round);
    MatchContext context = MatchContext.of(rules).withRound(round - 1).withMultiplier(multiplier);
    if (scores != null) {
      checkArgument(
          scores.size() == rules.sides(),
          "--scores takes a total for each of the %s sides, separated by commas",
          rules.sides());
      context = context.withScores(scores);
    }
    if (opener != null) {
      checkSeat("--opener", opener);
      return context.withOpener(opener);
    }
    // Under six-love, the opening rule does apply again in some later rounds.
    checkArgument(
        round == 1 || rules.leadRule() == LeadRule.OPENING || rules.love(),
        "under %s, who opens round %s depends on the rounds before it; name that seat with --opener",
        rules,
        round);
    return context;
  }

  private void checkSeat(String option, int value) {
    checkArgument(
        value >= 0 && value < rules.players(),
        "%s must be from 0 to %s under %s, not %s",
        option,
        rules.players() - 1,
        rules,
        value);
  }

  private PlayerView view(MatchContext context, List<Tile> tiles) {
    String notes = TypedText.moves(moves, rules);
    try {
      return PlayerView.onTurn(rules, context, seat, tiles, notes);
    } catch (IllegalArgumentException e) {
      String fitting =
          IntStream.range(0, rules.players())
              .filter(other -> fits(context.withOpener(other), tiles, notes))
              .mapToObj(other -> "--opener " + other)
              .collect(joining(" or "));
      String hint = fitting.isEmpty() ? "" : "\nThe moves would fit " + fitting + ".";
      throw new IllegalArgumentException(e.getMessage() + hint, e);
    }
  }

  private boolean fits(MatchContext context, List<Tile> tiles, String notes) {
    try {
      return !PlayerView.onTurn(rules, context, seat, tiles, notes).legalMoves().isEmpty();
    } catch (IllegalArgumentException impossible) {
      return false;
    }
  }
}
