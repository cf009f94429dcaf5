package games.domino.core.testkit;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import games.domino.core.ScoreItem;
import games.domino.core.Tile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;

/**
 * A number that a rule may depend on. The search knows no cases: it looks for unseen values of
 * these, and unseen pairs of values. So a new measure is all that it takes to steer somewhere new.
 *
 * @param name says what is counted; empty for a label such as a seat, which has no extremes
 */
@SuppressWarnings("EnumOrdinal") // The numbers only tell constants apart, and are never stored.
record Measure(int index, String name, ToIntFunction<Watcher> reader) {
  /** The value of a measure that does not apply. */
  static final int NONE = Integer.MIN_VALUE;

  static final ImmutableList<Measure> OF_DEAL = numbered(0, DealMeasures::define);
  static final ImmutableList<Measure> OF_MOVE = numbered(OF_DEAL.size(), MoveMeasures::define);
  static final ImmutableList<Measure> OF_END =
      numbered(OF_DEAL.size() + OF_MOVE.size(), EndMeasures::define);
  static final ImmutableList<Measure> ALL =
      ImmutableList.copyOf(Iterables.concat(OF_DEAL, OF_MOVE, OF_END));

  /** Takes the definitions of measures. */
  interface Sheet {
    void count(String name, ToIntFunction<Watcher> reader);

    default void label(ToIntFunction<Watcher> reader) {
      count("", reader);
    }
  }

  private static ImmutableList<Measure> numbered(int first, Consumer<Sheet> definitions) {
    List<Measure> measures = new ArrayList<>();
    definitions.accept(
        (name, reader) -> measures.add(new Measure(first + measures.size(), name, reader)));
    return ImmutableList.copyOf(measures);
  }

  /** A value for each measure, where none applies. */
  static int[] none() {
    int[] values = new int[ALL.size()];
    Arrays.fill(values, NONE);
    return values;
  }

  boolean isLabel() {
    return name.isEmpty();
  }

  /** The figures of so many seats, sides or suits, lowest first. */
  static int[] sorted(int count, IntUnaryOperator figure) {
    int[] figures = new int[count];
    Arrays.setAll(figures, figure);
    Arrays.sort(figures);
    return figures;
  }

  static int most(int count, IntUnaryOperator figure) {
    int most = NONE;
    for (int n = 0; n < count; n++) {
      most = Math.max(most, figure.applyAsInt(n));
    }
    return most;
  }

  static int least(int count, IntUnaryOperator figure) {
    return -most(count, n -> -figure.applyAsInt(n));
  }

  static int howMany(int count, IntPredicate test) {
    int found = 0;
    for (int n = 0; n < count; n++) {
      found += test.test(n) ? 1 : 0;
    }
    return found;
  }

  /** How far the second lowest figure is above the lowest. */
  static int gap(int count, IntUnaryOperator figure) {
    int[] figures = sorted(count, figure);
    return figures[1] - figures[0];
  }

  static int doubles(List<Tile> tiles) {
    return howMany(tiles.size(), n -> tiles.get(n).isDouble());
  }

  /** A label for the reasons of some points, whatever their amounts and sides. */
  static int reasons(List<ScoreItem> items) {
    int bits = 0;
    for (ScoreItem item : items) {
      bits |= (1 << item.reason().ordinal()) | Integer.rotateLeft(item.label().hashCode(), 7);
    }
    return bits & Integer.MAX_VALUE;
  }
}
