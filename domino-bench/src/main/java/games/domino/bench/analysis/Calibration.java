package games.domino.bench.analysis;

import games.domino.core.GameState;
import games.domino.core.Match;
import games.domino.core.MatchContext;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.player.Analysis;
import games.domino.core.player.MoveEstimate;
import java.util.List;
import java.util.OptionalInt;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * Whether moves that {@link Analysis} rates at some chance go on to win that often. A hint costs
 * far more than a game, so each move that it rates is played on in the true deal.
 */
@Command(
    name = "Calibration",
    description = "Takes hints in a player's games, and counts how often their moves won.")
public final class Calibration extends Study {
  /** Choices of one round share their luck, so only one in so many is taken. */
  private static final int SPACING = 20;

  /** The later rounds are played so many times, to take most of their luck out. */
  private static final int SEQUELS = 4;

  @Option(names = "--hints", description = "The fewest hints to take (default: 5000).")
  int fewestHints = 5000;

  @Option(names = "--samples", description = "The deals to try for each (default: as a hint).")
  @Nullable Integer samples;

  Calibration() {}

  public static void main(String[] args) {
    new Calibration().launch(args);
  }

  @Override
  String report(Rules rules, RandomGenerator random) {
    Forecasts ofRounds = new Forecasts();
    Forecasts ofMatches = new Forecasts();
    int hints = 0;
    for (int game = 0; hints < fewestHints; game++) {
      Match match = Match.start(rules, random.nextLong());
      while (!match.isOver()) {
        match = match.round().isOver() ? match.nextRound() : match;
        PlayerView view = match.view();
        if (view.distinctMoves().size() > 1 && random.nextInt(SPACING) == 0) {
          for (MoveEstimate estimate : hint(view, random)) {
            Match end = playRound(match.play(estimate.move()), random);
            ofRounds.add(game, estimate.winChance(), shareOfRound(end.round(), view.side()));
            ofMatches.add(game, estimate.matchChance(), shareOfMatch(end, view.side(), random));
          }
          hints++;
        }
        match = match.play(player.choose(view, random));
      }
    }
    return rules
        + ", the round\n"
        + ofRounds.table()
        + (rules.isSingleRound() ? "" : "\n" + rules + ", the match\n" + ofMatches.table());
  }

  private List<MoveEstimate> hint(PlayerView view, RandomGenerator random) {
    return samples == null ? Analysis.of(view, random) : Analysis.of(view, random, samples);
  }

  private static double shareOfRound(GameState end, int side) {
    OptionalInt winner = end.outcome().orElseThrow().winningSide();
    return winner.isEmpty() ? 0.5 : winner.getAsInt() == side ? 1 : 0;
  }

  /** Takes a match at the end of a round. */
  private double shareOfMatch(Match match, int side, RandomGenerator random) {
    if (match.isOver()) {
      List<Integer> best = match.outcome().orElseThrow().bestSides();
      return best.contains(side) ? 1.0 / best.size() : 0;
    }
    MatchContext next = match.nextContext().orElseThrow();
    double sum = 0;
    for (int n = 0; n < SEQUELS; n++) {
      Match sequel = playMatch(Match.start(match.rules(), random.nextLong(), next), random);
      sum += shareOfMatch(sequel, side, random);
    }
    return sum / SEQUELS;
  }
}
