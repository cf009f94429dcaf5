package games.domino.core.search;

import games.domino.core.GameState;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.internal.Access;
import games.domino.core.internal.belief.DealSampler;
import games.domino.core.internal.round.Observation;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.round.SeenMove;
import games.domino.core.internal.round.Setup;
import games.domino.core.internal.round.Start;
import java.util.random.RandomGenerator;

/**
 * The full states that could lie behind a view, to sample from. It knows what the rules reveal:
 * hand sizes, each draw and pass, the opening tile, a tile set aside and the redeal rule. It
 * assumes nothing about how the other seats choose their moves.
 *
 * <p>Samples are independent and exactly uniform over the consistent deals, except at large tables
 * or after very many draws, when they are nearly so: see {@link #isExact}. Equal views and equally
 * seeded generators give equal samples. An instance is thread-safe; make one for a view and sample
 * it many times.
 */
public final class Beliefs {
  private final Rules rules;
  private final Start start;
  private final int[] moves;
  private final int resigner;
  private final DealSampler sampler;

  private Beliefs(PlayerView view) {
    Observation seen = Access.get().observation(view);
    rules = view.rules();
    start = seen.start();
    moves = seen.history().stream().mapToInt(SeenMove::move).toArray();
    resigner = seen.resigner();
    sampler = DealSampler.of(seen);
  }

  /**
   * {@return what a seat can deduce from its view}
   *
   * @param view of any seat, at any moment of a round
   */
  public static Beliefs of(PlayerView view) {
    return new Beliefs(view);
  }

  /**
   * {@return a state, with a whole deal and every move so far, that gives the seat the same view}
   *
   * @param random the source of randomness
   */
  public GameState sample(RandomGenerator random) {
    Position position = Setup.of(start, sampler.sample(random)).position();
    for (int move : moves) {
      position = position.play(move);
    }
    return Access.get()
        .state(rules, resigner == Position.NOBODY ? position : position.resign(resigner));
  }

  /**
   * {@return whether samples are exactly uniform} On a line of up to double-nine and four seats
   * they are while no other seat has drawn, and throughout every preset on a line. When there are
   * too many cases to count, a random walk over the consistent deals takes over.
   */
  public boolean isExact() {
    return sampler.isExact();
  }
}
