package games.domino.core;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.Immutable;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.scoring.MatchRule;
import games.domino.core.internal.text.Words;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Why a whole game ended, and who won it.
 *
 * @param ending why the game ended
 * @param bestSides the winner, or the sides that share a tie, in order. A tied match is shared by
 *     the sides with the best total, and a tied single round by all.
 * @param resignedSeat the seat that resigned, if one did
 * @since 0.2.0
 */
@Immutable
@SuppressWarnings("Immutable") // The list is copied.
public record MatchOutcome(MatchEnding ending, List<Integer> bestSides, OptionalInt resignedSeat) {
  /**
   * Copies the list.
   *
   * @param ending why it ended
   * @param bestSides who came first
   * @param resignedSeat who resigned
   */
  public MatchOutcome {
    bestSides = ImmutableList.copyOf(bestSides);
  }

  static Optional<MatchOutcome> of(Position position) {
    MatchRule rule = position.variant().match();
    MatchEnding ending = rule.ending(position);
    if (ending == null) {
      return Optional.empty();
    }
    int best = rule.bestSides(position);
    IntStream sides = IntStream.range(0, position.variant().sides());
    return Optional.of(
        new MatchOutcome(
            ending,
            sides.filter(side -> (best >> side & 1) != 0).boxed().toList(),
            Numbered.ifAny(position.resigner())));
  }

  /** {@return the side that won; empty for a tie} */
  public OptionalInt winningSide() {
    return bestSides.size() == 1 ? OptionalInt.of(bestSides.get(0)) : OptionalInt.empty();
  }

  /** The same in every run, as that of an enum is not. */
  @Override
  public int hashCode() {
    return Objects.hash(ending.name(), bestSides, resignedSeat);
  }

  @Override
  public String toString() {
    String who = resignedSeat.isPresent() ? "seat " + resignedSeat.getAsInt() + " " : "";
    return (who + Words.spell(ending) + ": ")
        + (bestSides.size() == 1 ? "side " + bestSides.get(0) + " wins" : "tie of " + bestSides);
  }
}
