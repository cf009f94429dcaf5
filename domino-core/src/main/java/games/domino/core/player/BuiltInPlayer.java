package games.domino.core.player;

import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.internal.Access;
import games.domino.core.internal.Observation;
import games.domino.core.internal.Strategy;
import java.util.random.RandomGenerator;

/** A player of the library's own. It chooses from an {@link Observation}, view or no view. */
abstract class BuiltInPlayer extends Strategy implements Player {
  @Override
  public final Move choose(PlayerView view, RandomGenerator random) {
    if (view.isOver() || view.turn() != view.seat()) {
      throw nothingToChoose(view);
    }
    return Access.get().move(choose(Access.get().observation(view), random));
  }

  private static IllegalArgumentException nothingToChoose(PlayerView view) {
    return new IllegalArgumentException(
        "there is no move to choose: "
            + (view.isOver() ? "the round is over" : "seat " + view.seat() + " is not on turn"));
  }
}
