package games.domino.core.search;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.Immutable;
import games.domino.core.Move;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How a round ends when both sides see every tile and play perfectly. See {@link Solver}. */
@Immutable
public final class Solution {
  private final int value;
  private final ImmutableList<Move> line;

  Solution(int value, List<Move> line) {
    this.value = value;
    this.line = ImmutableList.copyOf(line);
  }

  /** {@return side 0's points less side 1's over the whole round; the reverse under penalties} */
  public int value() {
    return value;
  }

  /**
   * {@return best moves for both sides, from the solved state until the round or its match ends}
   */
  public List<Move> line() {
    return line;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Solution that && value == that.value && line.equals(that.line);
  }

  @Override
  public int hashCode() {
    return Objects.hash(value, line);
  }

  @Override
  public String toString() {
    return line.stream().map(move -> " " + move).collect(joining("", value + ":", ""));
  }
}
