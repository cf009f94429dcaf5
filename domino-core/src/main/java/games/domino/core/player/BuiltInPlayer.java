package games.domino.core.player;

import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.internal.Access;
import games.domino.core.internal.round.Observation;
import games.domino.core.internal.round.Strategy;
import java.util.random.RandomGenerator;

/** A player of the library's own. It chooses from an {@link Observation}, view or no view. */
abstract class BuiltInPlayer extends Strategy implements Player {
  @Override
  public final Move choose(PlayerView view, RandomGenerator random) {
    return Access.get().move(choose(onTurn(view), random));
  }

  @Override
  public final int choose(Observation seen, RandomGenerator random) {
    return seen.moveCount() == 1 ? seen.move(0) : decide(seen, random);
  }

  /** One of two legal moves or more. */
  abstract int decide(Observation seen, RandomGenerator random);

  /** What a view shows, if its seat has a move to choose. */
  static Observation onTurn(PlayerView view) {
    if (view.isOver() || view.turn() != view.seat()) {
      throw nothingToChoose(view);
    }
    return Access.get().observation(view);
  }

  private static IllegalArgumentException nothingToChoose(PlayerView view) {
    return new IllegalArgumentException(
        "there is no move to choose: "
            + (view.isOver() ? "the round is over" : "seat " + view.seat() + " is not on turn"));
  }
}
