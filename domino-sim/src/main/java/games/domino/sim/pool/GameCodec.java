package games.domino.sim.pool;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.primitives.ImmutableIntArray;
import games.domino.sim.results.GameEnding;
import games.domino.sim.results.Scorecard;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Packs what a tally needs of a scorecard into one {@code long} that is never 0: the low bits of
 * each side's points, and the number of a shape that holds the rest. Games share few shapes.
 */
final class GameCodec {
  private static final int POINT_BITS = 10;
  private static final int POINT_MASK = (1 << POINT_BITS) - 1;
  private static final int SHAPE_SHIFT = 4 * POINT_BITS;
  private static final int MAX_SHAPES = (1 << (Long.SIZE - SHAPE_SHIFT)) - 1;

  private record Shape(
      int leader,
      GameEnding ending,
      int winnerSide,
      int forfeitSide,
      ImmutableIntArray highPoints) {}

  private final List<Shape> shapes = new ArrayList<>();
  private final Map<Shape, Integer> numbers = new HashMap<>();

  long pack(Scorecard card) {
    long packed = 0;
    ImmutableIntArray.Builder highPoints = ImmutableIntArray.builder(card.points().length);
    for (int side = 0; side < card.points().length; side++) {
      packed |= (long) (card.points()[side] & POINT_MASK) << (side * POINT_BITS);
      highPoints.add(card.points()[side] & ~POINT_MASK);
    }
    Shape shape =
        new Shape(
            card.leader(),
            card.ending(),
            card.winnerSide(),
            card.forfeitSide(),
            highPoints.build());
    return packed | ((long) numbers.computeIfAbsent(shape, this::number) << SHAPE_SHIFT);
  }

  /** The card without the figures that a tally ignores. */
  Scorecard card(long packed) {
    Shape shape = shape(packed);
    int[] points = shape.highPoints().toArray();
    for (int side = 0; side < points.length; side++) {
      points[side] |= (int) (packed >>> (side * POINT_BITS)) & POINT_MASK;
    }
    return new Scorecard(
        shape.leader(),
        shape.ending(),
        shape.winnerSide(),
        shape.forfeitSide(),
        points,
        new int[0],
        0,
        0,
        0,
        "");
  }

  private int number(Shape shape) {
    checkArgument(shapes.size() < MAX_SHAPES, "the rows are too varied to be one tournament's");
    shapes.add(shape);
    return shapes.size();
  }

  private Shape shape(long packed) {
    return shapes.get((int) (packed >>> SHAPE_SHIFT) - 1);
  }
}
