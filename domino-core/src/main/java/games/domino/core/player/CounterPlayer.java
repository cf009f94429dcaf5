package games.domino.core.player;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.internal.Access;
import games.domino.core.internal.round.Observation;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.round.Strategy;
import games.domino.core.player.internal.montecarlo.CounterSearch;
import games.domino.core.player.internal.montecarlo.Effort;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** See {@link Players#counter}. */
record CounterPlayer(Supplier<? extends Player> models, Effort effort) implements Player {
  private static final Strategy LEARNED = (Strategy) Players.learned();

  @Override
  public Move choose(PlayerView view, RandomGenerator random) {
    Observation seen = BuiltInPlayer.onTurn(view);
    if (seen.moveCount() == 1) {
      return Access.get().move(seen.move(0));
    }
    return Access.get().move(new CounterSearch(seen, model(view.rules()), random, effort).winner());
  }

  private CounterSearch.Model model(Rules rules) {
    Player player = newModel();
    // A search in every move of every playout would take hours.
    boolean maySearch =
        player instanceof ExpertPlayer
            || player instanceof CounterPlayer
            || player instanceof LearnedPlayer;
    if ((maySearch ? LEARNED : player) instanceof Strategy builtIn) {
      return (world, random) -> builtIn.choose(new Observation(world, world.turn()), random);
    }
    return (world, random) -> ask(player, rules, world, random);
  }

  private Player newModel() {
    try {
      return requireNonNull(models.get());
    } catch (Exception | AssertionError | LinkageError | StackOverflowError broken) {
      return Players.tracker();
    }
  }

  /** Where the model fails, {@code tracker} answers for it. */
  private static int ask(Player player, Rules rules, Position world, RandomGenerator random) {
    PlayerView view = Access.get().state(rules, world).view();
    try {
      int move = Access.get().code(player.choose(view, random));
      checkState(world.isLegal(move));
      return move;
    } catch (Exception | AssertionError | LinkageError | StackOverflowError broken) {
      return Access.get().code(Players.tracker().choose(view, random));
    }
  }
}
