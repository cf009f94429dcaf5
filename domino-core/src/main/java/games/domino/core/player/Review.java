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
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;

/**
 * How well one seat played a round. Each choice is judged by {@link Analysis} of what the seat knew
 * at that moment, so neither luck nor hindsight counts, and by the measure of a hint: the match, or
 * the round once the match is as good as decided. A choice is a mistake, is good, or is too close
 * to call.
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
   * {@return the review of a seat's moves, with the effort of a hint for each}
   *
   * @param round a finished round, or one in play for the moves so far
   * @param seat from 0
   * @param random the source of randomness; equal rounds and seeds give equal reviews
   */
  public static Review of(GameState round, int seat, RandomGenerator random) {
    return of(round, seat, random, Effort.usualSamples(round.rules()));
  }

  /**
   * {@return the review of a seat's moves} More samples leave fewer choices in doubt.
   *
   * @param round a finished round, or one in play for the moves so far
   * @param seat from 0
   * @param random the source of randomness; equal rounds and seeds give equal reviews
   * @param samples the deals to try for each choice, from 20 to 1,000,000. A clear one takes fewer,
   *     and a doubtful one up to four times as many.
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
   * @param samples the deals to try for each choice, from 20 to 1,000,000. A clear one takes fewer,
   *     and a doubtful one up to four times as many.
   * @param stop whether to answer now; the calling thread asks it before each deal
   * @throws IllegalArgumentException if the number of samples is out of range
   */
  public static Review of(
      GameState round, int seat, RandomGenerator random, int samples, BooleanSupplier stop) {
    Objects.checkIndex(seat, round.rules().players());
    requireNonNull(random, "random");
    Effort effort = new Effort(SAMPLES.check(samples), stop);
    ImmutableList.Builder<ReviewedMove> choices = ImmutableList.builder();
    GameState state = round;
    while (state.previous().isPresent()) {
      state = state.previous().orElseThrow();
    }
    for (Move move : round.moves()) {
      PlayerView view = state.view(seat);
      if (view.legalMoves().size() > 1) {
        ReviewedMove choice = new MoveJudge(view, random, effort).judge(move);
        if (choice == null) {
          return new Review(choices.build(), false);
        }
        choices.add(choice);
      }
      state = state.play(move);
    }
    return new Review(choices.build(), true);
  }

  /** {@return the choices that were worse than the best by more than the noise, in that order} */
  public List<ReviewedMove> mistakes() {
    return choices.stream().filter(ReviewedMove::isMistake).collect(toImmutableList());
  }

  /**
   * {@return whether the review is complete and has shown every choice to be good} Having no
   * mistakes is not enough, since a choice may be too close to call.
   *
   * @since 0.3.0
   */
  public boolean isWellPlayed() {
    return isComplete && choices.stream().allMatch(ReviewedMove::isGood);
  }

  /** {@return a description for people} */
  @Override
  public String toString() {
    return mistakes().size() + " of " + choices.size() + " choices were mistakes: " + mistakes();
  }
}
