package games.domino.sim.env;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.Immutable;
import java.util.List;

/**
 * A named stretch of an observation. The parts are described in docs/python.md.
 *
 * @since 0.2.0
 */
@Immutable
public final class ObservationPart {
  private final String name;
  private final int offset;
  private final ImmutableList<Integer> shape;

  ObservationPart(String name, int offset, List<Integer> shape) {
    this.name = name;
    this.offset = offset;
    this.shape = ImmutableList.copyOf(shape);
  }

  /** {@return its name, such as {@code hand}} */
  public String name() {
    return name;
  }

  /** {@return the index of its first number} */
  public int offset() {
    return offset;
  }

  /** {@return the length of each of its axes; the last one varies fastest} */
  public List<Integer> shape() {
    return shape;
  }

  /** {@return how many numbers it has} */
  public int size() {
    return shape.stream().reduce(1, Math::multiplyExact);
  }

  @Override
  public String toString() {
    return name + shape + " at " + offset;
  }
}
