package games.domino.core.encoding;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.Immutable;
import java.util.List;

/**
 * A named stretch of an observation. The parts are described in docs/python.md.
 *
 * @param name such as {@code hand}
 * @param offset the index of its first number
 * @param shape the length of each of its axes; the last one varies fastest
 * @since 0.3.0
 */
@Immutable
@SuppressWarnings("Immutable") // The list is copied.
public record ObservationPart(String name, int offset, List<Integer> shape) {
  /**
   * Copies the shape.
   *
   * @param name its name
   * @param offset where it starts
   * @param shape its axes
   */
  public ObservationPart {
    shape = ImmutableList.copyOf(shape);
  }

  /** {@return how many numbers it has} */
  public int size() {
    return shape.stream().reduce(1, Math::multiplyExact);
  }
}
