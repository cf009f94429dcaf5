package games.domino.core;

import static com.google.common.base.Preconditions.checkArgument;

import games.domino.core.internal.Observation;
import games.domino.core.internal.Position;
import games.domino.core.internal.Strategy;
import games.domino.core.player.Player;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Plays a round to its end: built-in players on positions, and others through views and checks. A
 * built-in player's move is spelled out in both loops, since as a method it is too large to inline.
 */
final class PlayOut {
  private PlayOut() {}

  static Position byOne(Rules rules, Position from, Player player, RandomGenerator random) {
    Position position = from;
    while (!position.isOver()) {
      position =
          player instanceof Strategy builtIn
              ? position.play(builtIn.choose(new Observation(position, position.turn()), random))
              : checked(rules, position, player, random);
    }
    return position;
  }

  static Position bySeat(
      Rules rules,
      Position from,
      List<? extends Player> players,
      List<? extends RandomGenerator> randoms) {
    checkArgument(
        players.size() == rules.players() && randoms.size() == rules.players(),
        "%s needs a player and a generator for each seat, not %s and %s",
        rules,
        players.size(),
        randoms.size());
    Position position = from;
    while (!position.isOver()) {
      int seat = position.turn();
      position =
          players.get(seat) instanceof Strategy builtIn
              ? position.play(builtIn.choose(new Observation(position, seat), randoms.get(seat)))
              : checked(rules, position, players.get(seat), randoms.get(seat));
    }
    return position;
  }

  private static Position checked(
      Rules rules, Position position, Player player, RandomGenerator random) {
    GameState state = new GameState(rules, position);
    return state.play(player.choose(state.view(), random)).position;
  }
}
