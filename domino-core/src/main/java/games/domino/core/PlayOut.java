package games.domino.core;

import static com.google.common.base.Preconditions.checkArgument;

import games.domino.core.internal.Observation;
import games.domino.core.internal.Strategy;
import games.domino.core.player.Player;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;

/** Plays a round to its end: built-in players on positions, and others through views and checks. */
final class PlayOut {
  private PlayOut() {}

  static GameState byOne(GameState from, Player player, RandomGenerator random) {
    if (player instanceof Strategy builtIn) {
      return new GameState(from.rules(), from.position.playOut(builtIn, random));
    }
    int seats = from.rules().players();
    return checked(from, Collections.nCopies(seats, player), Collections.nCopies(seats, random));
  }

  static GameState bySeat(
      GameState from, List<? extends Player> players, List<? extends RandomGenerator> randoms) {
    int seats = from.rules().players();
    checkArgument(
        players.size() == seats && randoms.size() == seats,
        "%s needs a player and a generator for each seat, not %s and %s",
        from.rules(),
        players.size(),
        randoms.size());
    Seated seated = new Seated(seats);
    for (int seat = 0; seat < seats; seat++) {
      if (!(players.get(seat) instanceof Strategy builtIn)) {
        return checked(from, players, randoms);
      }
      seated.put(seat, builtIn, randoms.get(seat));
    }
    return new GameState(from.rules(), from.position.playOut(seated, randoms.get(0)));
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

  /** Hands each choice to the seat's own strategy, with the seat's own generator. */
  private static final class Seated extends Strategy {
    private final Strategy[] strategies;
    private final RandomGenerator[] randoms;
    private boolean readsHistory;

    Seated(int seats) {
      strategies = new Strategy[seats];
      randoms = new RandomGenerator[seats];
    }

    void put(int seat, Strategy strategy, RandomGenerator random) {
      strategies[seat] = strategy;
      randoms[seat] = random;
      readsHistory |= strategy.readsHistory();
    }

    @Override
    public int choose(Observation seen, RandomGenerator unused) {
      return strategies[seen.seat()].choose(seen, randoms[seen.seat()]);
    }

    @Override
    public boolean readsHistory() {
      return readsHistory;
    }
  }
}
