package games.domino.bench.analysis;

import com.google.common.collect.MoreCollectors;
import games.domino.core.GameState;
import games.domino.core.Match;
import games.domino.core.Move;
import games.domino.core.Rules;
import games.domino.core.player.Analysis;
import games.domino.core.player.MoveEstimate;
import java.util.List;
import java.util.OptionalInt;
import java.util.random.RandomGenerator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Whether moves that {@link Analysis} rates at some chance go on to win that often. */
@Command(
    name = "Calibration",
    description = "Rates moves of a player's games, and counts how often they won.")
public final class Calibration extends Study {
  @Option(names = "--moves", description = "The fewest moves to rate (default: 5000).")
  int fewestMoves = 5000;

  @Option(names = "--per-game", description = "About how many of them a game gives (default: 1).")
  double perGame = 1;

  @Option(names = "--samples", description = "The deals to try for each (default: 100).")
  int samples = 100;

  Calibration() {}

  public static void main(String[] args) {
    new Calibration().launch(args);
  }

  @Override
  String report(Rules rules, RandomGenerator random) {
    Forecasts ofRounds = new Forecasts();
    Forecasts ofMatches = new Forecasts();
    long choices = 0;
    int rated = 0;
    for (int game = 0; rated < fewestMoves; game++) {
      Match match = playMatch(rules, random);
      // Earlier games set the odds. A quota for each would favour the moves of short, one-sided
      // ones.
      double odds = perGame * game / Math.max(choices, 1);
      for (GameState end : match.rounds()) {
        GameState state = GameState.of(rules, end.deal(), end.context());
        for (Move move : end.moves()) {
          boolean isChoice = state.legalMoves().size() > 1;
          choices += isChoice ? 1 : 0;
          if (isChoice && random.nextDouble() < odds) {
            MoveEstimate estimate = estimate(state, move, random);
            int side = rules.sideOf(state.turn());
            ofRounds.add(game, estimate.winChance(), shareOfRound(end, side));
            ofMatches.add(game, estimate.matchChance(), shareOfMatch(match, side));
            rated++;
          }
          state = state.play(move);
        }
      }
    }
    return rules
        + ", the round\n"
        + ofRounds.table()
        + (rules.isSingleRound() ? "" : "\n" + rules + ", the match\n" + ofMatches.table());
  }

  private MoveEstimate estimate(GameState state, Move move, RandomGenerator random) {
    return Analysis.of(state.view(), random, samples).stream()
        .filter(each -> each.move().equals(move))
        .collect(MoreCollectors.onlyElement());
  }

  private static double shareOfRound(GameState end, int side) {
    OptionalInt winner = end.outcome().orElseThrow().winningSide();
    return winner.isEmpty() ? 0.5 : winner.getAsInt() == side ? 1 : 0;
  }

  private static double shareOfMatch(Match end, int side) {
    List<Integer> best = end.outcome().orElseThrow().bestSides();
    return best.contains(side) ? 1.0 / best.size() : 0;
  }
}
