package games.domino.core.search;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.Immutable;
import games.domino.core.Move;
import java.util.List;

/**
 * How a round ends when both sides see every tile and play perfectly. See {@link Solver}.
 *
 * @param value side 0's points less side 1's over the whole round; the reverse under penalties
 * @param line best moves for both sides, from the solved state until the round or its match ends
 */
@Immutable
@SuppressWarnings("Immutable") // The list is copied.
public record Solution(int value, List<Move> line) {
  /**
   * Copies the line.
   *
   * @param value the value
   * @param line the moves
   */
  public Solution {
    line = ImmutableList.copyOf(line);
  }

  @Override
  public String toString() {
    return line.stream().map(move -> " " + move).collect(joining("", value + ":", ""));
  }
}
