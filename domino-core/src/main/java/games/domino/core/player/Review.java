package games.domino.core.player;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.Immutable;
import games.domino.core.GameState;
import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.internal.text.Range;
import games.domino.core.player.internal.montecarlo.Effort;
import games.domino.core.player.internal.montecarlo.Playouts.Opponents;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * How well one seat played a round. Each choice is judged by {@link Analysis} of what the seat knew
 * at that moment, so neither luck nor hindsight counts, and by its worth for the match if the round
 * was part of one.
 *
 * @param choices each move that the seat chose from two or more, in the order of play
 * @param isComplete whether every choice was judged, as it is unless the review was stopped
 * @since 0.2.0
 */
@Immutable
@SuppressWarnings("Immutable") // The list is copied.
public record Review(List<ReviewedMove> choices, boolean isComplete) {
  /** From fewer, the noise itself cannot be judged. */
  private static final Range SAMPLES = new Range("samples", 20, Effort.SAMPLES.most());

  /** In standard errors. The best of several noisy figures is flattered, so two are too few. */
  private static final double ERRORS_TO_SUSPECT = 3;

  private static final double ERRORS_TO_CONFIRM = 2;

  /**
   * Copies the list of choices.
   *
   * @param choices the choices
   * @param isComplete whether they are all
   */
  public Review {
    choices = ImmutableList.copyOf(choices);
  }

  /**
   * {@return the review of a seat's moves, with as many deals for each as a hint tries}
   *
   * @param round a finished round, or one in play for the moves so far
   * @param seat from 0
   * @param random the source of randomness; equal rounds and seeds give equal reviews
   */
  public static Review of(GameState round, int seat, RandomGenerator random) {
    return of(round, seat, random, Effort.usualSamples(round.rules()));
  }

  /**
   * {@return the review of a seat's moves} More samples find smaller mistakes.
   *
   * @param round a finished round, or one in play for the moves so far
   * @param seat from 0
   * @param random the source of randomness; equal rounds and seeds give equal reviews
   * @param samples how many deals to try for each choice, from 20 to 1,000,000
   * @throws IllegalArgumentException if the number of samples is out of range
   */
  public static Review of(GameState round, int seat, RandomGenerator random, int samples) {
    return of(round, seat, random, samples, () -> false);
  }

  /**
   * {@return the review of as many of a seat's moves as were judged in full before a stop} An
   * interrupt stops it too, and is left set.
   *
   * @param round a finished round, or one in play for the moves so far
   * @param seat from 0
   * @param random the source of randomness
   * @param samples how many deals to try for each choice, from 20 to 1,000,000
   * @param stop whether to answer now; the calling thread asks it before each deal
   * @throws IllegalArgumentException if the number of samples is out of range
   */
  public static Review of(
      GameState round, int seat, RandomGenerator random, int samples, BooleanSupplier stop) {
    Objects.checkIndex(seat, round.rules().players());
    requireNonNull(random, "random");
    Effort effort = new Effort(SAMPLES.check(samples), stop);
    ImmutableList.Builder<ReviewedMove> choices = ImmutableList.builder();
    GameState state = start(round);
    for (Move move : round.moves()) {
      PlayerView view = state.view(seat);
      if (view.legalMoves().size() > 1) {
        ReviewedMove choice = judge(view, move, random, effort);
        if (choice == null) {
          return new Review(choices.build(), false);
        }
        choices.add(choice);
      }
      state = state.play(move);
    }
    return new Review(choices.build(), true);
  }

  private static GameState start(GameState round) {
    GameState state = round;
    while (state.previous().isPresent()) {
      state = state.previous().orElseThrow();
    }
    return state;
  }

  /** Null if it is stopped. */
  private static @Nullable ReviewedMove judge(
      PlayerView view, Move move, RandomGenerator random, Effort effort) {
    MoveEstimator first = new MoveEstimator(view, Opponents.EQUAL, random, effort);
    if (first.wasCutShort()) {
      return null;
    }
    MoveEstimate played = first.estimate(move);
    MoveEstimate top = first.bestFirst().get(0);
    MoveEstimate best = top.matchChance() > played.matchChance() ? top : played;
    boolean mistake = first.leads(best.move(), played.move(), ERRORS_TO_SUSPECT);
    if (mistake) {
      // A move is not blamed for suiting other opponents than the ones that were assumed.
      MoveEstimator second = new MoveEstimator(view, Opponents.UNKNOWN, random, effort);
      if (second.wasCutShort()) {
        return null;
      }
      mistake = second.leads(best.move(), played.move(), ERRORS_TO_CONFIRM);
    }
    double error = first.errorOfGap(best.move(), played.move());
    return new ReviewedMove(view, played, best, error, mistake);
  }

  /** {@return the choices that were worse than the best by more than the noise, in that order} */
  public List<ReviewedMove> mistakes() {
    return choices.stream().filter(ReviewedMove::isMistake).collect(toImmutableList());
  }

  /** {@return a description for people} */
  @Override
  public String toString() {
    return mistakes().size() + " of " + choices.size() + " choices were mistakes: " + mistakes();
  }
}
