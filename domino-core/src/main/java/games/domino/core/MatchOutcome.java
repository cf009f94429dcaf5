package games.domino.core;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.errorprone.annotations.Immutable;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.scoring.MatchRule;
import games.domino.core.internal.text.Words;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Why a whole game ended, and who won it.
 *
 * @since 0.2.0
 */
@Immutable
public final class MatchOutcome {
  private final MatchEnding ending;

  /** A bit for each. */
  private final int bestSides;

  private final int resigner;

  private MatchOutcome(MatchEnding ending, int bestSides, int resigner) {
    this.ending = ending;
    this.bestSides = bestSides;
    this.resigner = resigner;
  }

  static Optional<MatchOutcome> of(Position position) {
    MatchRule rule = position.variant().match();
    MatchEnding ending = rule.ending(position);
    return ending == null
        ? Optional.empty()
        : Optional.of(new MatchOutcome(ending, rule.bestSides(position), position.resigner()));
  }

  /** {@return why the game ended} */
  public MatchEnding ending() {
    return ending;
  }

  /** {@return the side that won; empty for a tie} */
  public OptionalInt winningSide() {
    return Integer.bitCount(bestSides) == 1
        ? OptionalInt.of(Integer.numberOfTrailingZeros(bestSides))
        : OptionalInt.empty();
  }

  /**
   * {@return the winner, or the sides that share a tie, in order} A tied match is shared by the
   * sides with the best total, and a tied single round by all.
   */
  public List<Integer> bestSides() {
    return IntStream.range(0, Integer.SIZE - Integer.numberOfLeadingZeros(bestSides))
        .filter(side -> (bestSides >> side & 1) != 0)
        .boxed()
        .collect(toImmutableList());
  }

  /** {@return the seat that resigned, if one did} */
  public OptionalInt resignedSeat() {
    return resigner == Position.NOBODY ? OptionalInt.empty() : OptionalInt.of(resigner);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MatchOutcome that
        && ending == that.ending
        && bestSides == that.bestSides
        && resigner == that.resigner;
  }

  @Override
  public int hashCode() {
    return Objects.hash(ending.name(), bestSides, resigner);
  }

  @Override
  public String toString() {
    String why = resigner == Position.NOBODY ? "" : "seat " + resigner + " ";
    OptionalInt winner = winningSide();
    return (why + Words.spell(ending) + ": ")
        + (winner.isPresent() ? "side " + winner.getAsInt() + " wins" : "tie of " + bestSides());
  }
}
