package games.domino.core;

import static com.google.common.base.Preconditions.checkArgument;

import games.domino.core.internal.Observation;
import games.domino.core.internal.Position;
import games.domino.core.internal.Strategy;
import games.domino.core.player.Player;
import java.util.List;
import java.util.random.RandomGenerator;

/** Plays a round to its end: built-in players on positions, and others through views and checks. */
final class PlayOut {
  private PlayOut() {}

  static Position byOne(Rules rules, Position from, Player player, RandomGenerator random) {
    Position position = from;
    while (!position.isOver()) {
      position = afterChoice(rules, position, player, random);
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
      position = afterChoice(rules, position, players.get(seat), randoms.get(seat));
    }
    return position;
  }

  private static Position afterChoice(
      Rules rules, Position position, Player player, RandomGenerator random) {
    if (player instanceof Strategy builtIn) {
      return position.play(builtIn.choose(new Observation(position, position.turn()), random));
    }
    GameState state = new GameState(rules, position);
    return state.play(player.choose(state.view(), random)).position;
  }
}
