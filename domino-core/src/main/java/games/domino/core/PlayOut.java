package games.domino.core;

import static com.google.common.base.Preconditions.checkArgument;

import games.domino.core.internal.round.PlayoutSeat;
import games.domino.core.internal.round.Strategy;
import games.domino.core.internal.round.Variant;
import games.domino.core.player.Player;
import java.util.List;
import java.util.random.RandomGenerator;

/** Plays a round to its end: built-in players on positions, and others through views and checks. */
final class PlayOut {
  private PlayOut() {}

  static GameState bySeat(
      GameState from, List<? extends Player> players, List<? extends RandomGenerator> randoms) {
    int seats = from.rules().players();
    checkArgument(
        players.size() == seats && randoms.size() == seats,
        "%s needs a player and a generator for each seat, not %s and %s",
        from.rules(),
        players.size(),
        randoms.size());
    int turn = from.turn();
    if (!(players.get(turn) instanceof Strategy first)) {
      return checked(from, players, randoms);
    }
    PlayoutSeat onTurn = new PlayoutSeat(turn, first, randoms.get(turn));
    PlayoutSeat last = onTurn;
    Variant variant = from.position.variant();
    for (int seat = variant.seatAfter(turn); seat != turn; seat = variant.seatAfter(seat)) {
      if (!(players.get(seat) instanceof Strategy builtIn)) {
        return checked(from, players, randoms);
      }
      last = last.add(seat, builtIn, randoms.get(seat));
    }
    return new GameState(from.rules(), from.position.playOut(onTurn));
  }

  private static GameState checked(
      GameState from, List<? extends Player> players, List<? extends RandomGenerator> randoms) {
    GameState state = from;
    while (!state.isOver()) {
      int seat = state.turn();
      state = state.play(players.get(seat).choose(state.view(), randoms.get(seat)));
    }
    return state;
  }
}
