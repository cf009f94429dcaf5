package games.domino.sim;

import games.domino.core.Rules;
import games.domino.sim.internal.game.GameEnding;
import games.domino.sim.internal.game.Scorecard;
import games.domino.sim.internal.schedule.Seed;
import games.domino.sim.internal.stats.Tally;
import games.domino.sim.internal.stats.Totals;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A summary of games whose winners a test decides. The entrants are a, b, c and so on. */
final class MadeUpGames {

  private final List<String> names;
  private final Tally tally;

  MadeUpGames(int entrants, int sides) {
    Rules rules = Rules.parse("block:set=9,hand=5,players=" + sides);
    names = IntStream.range(0, entrants).mapToObj(MadeUpGames::name).toList();
    tally = new Tally(rules, entrants);
  }

  static String name(int entrant) {
    return Character.toString('a' + entrant);
  }

  /** Side 0 opens. */
  void add(int winnerSide, int... seating) {
    int sharers = winnerSide == Scorecard.NOBODY ? (1 << seating.length) - 1 : 1 << winnerSide;
    int[] none = new int[seating.length];
    tally.addGame(
        seating,
        new Scorecard(
            0, GameEnding.BLOCKED, winnerSide, Scorecard.NOBODY, sharers, none, none, 1, 0, 0, ""));
  }

  /** Among more than two sides. */
  void forfeit(int side, int... seating) {
    int sharers = (1 << seating.length) - 1 - (1 << side);
    int[] none = new int[seating.length];
    String note = "side " + side + " forfeits: returned null";
    tally.addGame(
        seating,
        new Scorecard(
            0, GameEnding.FORFEIT, Scorecard.NOBODY, side, sharers, none, none, 1, 0, 0, note));
  }

  /** Deals on which one of two entrants wins from both sides. */
  void sweeps(int deals, int winner, int loser) {
    for (int deal = 0; deal < deals; deal++) {
      add(0, winner, loser);
      add(1, loser, winner);
      endDeal();
    }
  }

  void endDeal() {
    tally.endDeal();
  }

  Summary summary() {
    return new Summary(Totals.of(names, Seed.of(1), "", tally), Map.of());
  }
}
