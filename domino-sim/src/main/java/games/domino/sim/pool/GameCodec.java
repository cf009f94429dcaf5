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
 * Packs what a tally needs of a scorecard: the low bits of each side's points, and the number of a
 * shape that holds the rest. Games share few shapes.
 */
final class GameCodec {
  private static final int POINT_BITS = 10;
  private static final int POINT_MASK = (1 << POINT_BITS) - 1;
  private static final int SIDES_PER_WORD = 4;
  private static final int SHAPE_SHIFT = SIDES_PER_WORD * POINT_BITS;
  private static final int MAX_SHAPES = (1 << (Long.SIZE - SHAPE_SHIFT)) - 1;

  /**
   * One game.
   *
   * @param head its shape and its first four sides; never 0
   * @param tail its other sides
   */
  record Packed(long head, long tail) {}

  private record Shape(
      int leader,
      GameEnding ending,
      int winnerSide,
      int forfeitSide,
      int sharers,
      ImmutableIntArray highPoints) {}

  private final List<Shape> shapes = new ArrayList<>();
  private final Map<Shape, Integer> numbers = new HashMap<>();

  Packed pack(Scorecard card) {
    long[] words = new long[2];
    ImmutableIntArray.Builder highPoints = ImmutableIntArray.builder(card.points().length);
    for (int side = 0; side < card.points().length; side++) {
      words[side / SIDES_PER_WORD] |= (long) (card.points()[side] & POINT_MASK) << shift(side);
      highPoints.add(card.points()[side] & ~POINT_MASK);
    }
    Shape shape =
        new Shape(
            card.leader(),
            card.ending(),
            card.winnerSide(),
            card.forfeitSide(),
            card.sharers(),
            highPoints.build());
    long number = numbers.computeIfAbsent(shape, this::number);
    return new Packed(words[0] | (number << SHAPE_SHIFT), words[1]);
  }

  /** The card without the figures that a tally ignores. */
  Scorecard card(Packed packed) {
    Shape shape = shapes.get((int) (packed.head() >>> SHAPE_SHIFT) - 1);
    int[] points = shape.highPoints().toArray();
    for (int side = 0; side < points.length; side++) {
      long word = side < SIDES_PER_WORD ? packed.head() : packed.tail();
      points[side] |= (int) (word >>> shift(side)) & POINT_MASK;
    }
    return new Scorecard(
        shape.leader(),
        shape.ending(),
        shape.winnerSide(),
        shape.forfeitSide(),
        shape.sharers(),
        points,
        new int[0],
        0,
        0,
        0,
        "");
  }

  private static int shift(int side) {
    return side % SIDES_PER_WORD * POINT_BITS;
  }

  private int number(Shape shape) {
    checkArgument(shapes.size() < MAX_SHAPES, "the rows are too varied to be one tournament's");
    shapes.add(shape);
    return shapes.size();
  }
}
