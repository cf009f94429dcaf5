package games.domino.core.search;

import games.domino.core.GameState;
import games.domino.core.Move;
import games.domino.core.PlayedMove;
import games.domino.core.PlayerView;
import games.domino.core.search.internal.Codes;
import games.domino.core.search.internal.DealSampler;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * The full states that could lie behind a view, to sample from. It knows what the rules reveal:
 * hand sizes, each draw and pass, the opening tile and the redeal rule. It assumes nothing about
 * how the other seats choose their moves.
 *
 * <p>Samples are independent and exactly uniform over the consistent deals, except after very many
 * draws, when they are nearly so: see {@link #isExact}. Equal views and equally seeded generators
 * give equal samples. An instance is thread-safe; make one for a view and sample it many times.
 */
public final class Beliefs {
  private final PlayerView view;
  private final List<Move> moves;
  private final DealSampler sampler;

  private Beliefs(PlayerView view) {
    this.view = view;
    this.moves = view.history().stream().map(PlayedMove::move).toList();
    this.sampler = DealSampler.of(view);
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
    return GameState.of(view.rules(), Codes.deal(sampler.sample(random)), view.context())
        .playAll(moves);
  }

  /**
   * {@return whether samples are exactly uniform} They are while no other seat has drawn, and
   * throughout every preset. When draws leave too many cases to count, a random walk over the
   * consistent deals takes over.
   */
  public boolean isExact() {
    return sampler.isExact();
  }
}
