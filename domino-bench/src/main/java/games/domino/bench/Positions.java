package games.domino.bench;

import games.domino.core.GameState;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.player.Player;
import games.domino.core.player.Players;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;

/** Positions from real games: enough of them that a branch predictor cannot learn the sequence. */
final class Positions {
  private Positions() {}

  /** The first {@code count} positions of seeded random games that pass the filter. */
  static GameState[] sample(Rules rules, int count, Predicate<GameState> filter) {
    return sample(rules, count, filter, Players.random());
  }

  /** The same, from the games of any player. */
  static GameState[] sample(Rules rules, int count, Predicate<GameState> filter, Player mover) {
    GameState[] found = new GameState[count];
    RandomGenerator random = Seeds.generator(1);
    int size = 0;
    while (size < count) {
      GameState state = GameState.deal(rules, random.nextLong());
      while (!state.isOver() && size < count) {
        if (filter.test(state)) {
          found[size++] = state;
        }
        state = state.play(mover.choose(state.view(), random));
      }
    }
    return found;
  }
}
