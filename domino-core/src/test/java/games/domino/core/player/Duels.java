package games.domino.core.player;

import games.domino.core.Match;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import java.util.List;
import java.util.random.RandomGenerator;

/** Seeded games between two players, so that each score is a fixed number. */
final class Duels {
  private Duels() {}

  /** The player's share of the wins, when it has each side of each deal in turn. */
  static double score(String spec, Player player, Player opponent, int games) {
    return score(Rules.parse(spec), player, opponent, games);
  }

  static double score(Rules rules, Player player, Player opponent, int games) {
    RandomGenerator random = Seeds.generator(1);
    double score = 0;
    for (int game = 0; game < games; game++) {
      int side = game % rules.sides();
      Match match = Match.start(rules, game / rules.sides());
      while (!match.isOver()) {
        match = match.round().isOver() ? match.nextRound() : match;
        Player mover = rules.sideOf(match.turn()) == side ? player : opponent;
        match = match.play(mover.choose(match.view(), random));
      }
      List<Integer> best = match.outcome().orElseThrow().bestSides();
      score += best.contains(side) ? 1.0 / best.size() : 0;
    }
    return score / games;
  }
}
