package games.domino.core;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import com.google.errorprone.annotations.Immutable;
import games.domino.core.internal.Messages;
import games.domino.core.internal.Position;
import games.domino.core.internal.Result;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How a round ended, who won it and what was scored. Written {@code out: seat 1 (side 1) wins 12;
 * points 0 12; pips 12 0}, or {@code blocked: tie; points 0 0; pips 9 9}.
 */
@Immutable
@SuppressWarnings("Immutable") // The arrays are never written after construction.
public final class Outcome {
  private static final Pattern TEXT =
      Pattern.compile(
          "(out|blocked|target): (?:tie|seat ([0-3]) \\(side ([0-3])\\) wins (\\d{1,9}));"
              + " points((?: \\d{1,9}){2,4}); pips((?: \\d{1,9}){2,4})");

  private final Ending ending;
  private final int winningSeat;
  private final int winningSide;
  private final int award;
  private final int[] points;
  private final int[] pips;

  private Outcome(
      Ending ending, int winningSeat, int winningSide, int award, int[] points, int[] pips) {
    this.ending = ending;
    this.winningSeat = winningSeat;
    this.winningSide = winningSide;
    this.award = award;
    this.points = points;
    this.pips = pips;
  }

  static Outcome of(Position end) {
    Result result = Result.of(end);
    int[] points = new int[end.setup().variant().sides()];
    int[] pips = new int[points.length];
    for (int side = 0; side < points.length; side++) {
      points[side] = result.points(side);
      pips[side] = Result.pips(end, side);
    }
    Ending ending =
        switch (result.cause()) {
          case OUT -> Ending.OUT;
          case BLOCKED -> Ending.BLOCKED;
          case TARGET -> Ending.TARGET;
        };
    return new Outcome(
        ending, result.winningSeat(), result.winningSide(), result.award(), points, pips);
  }

  /**
   * {@return the outcome that {@link #toString} printed}
   *
   * @param text the printed outcome
   * @throws IllegalArgumentException if the text is not an outcome
   */
  public static Outcome parse(String text) {
    Matcher parts = TEXT.matcher(text.strip());
    checkArgument(
        parts.matches() && isConsistent(parts),
        "%s is not an outcome; expected one like 'out: seat 1 (side 1) wins 12; points 0 12; pips 12 0'",
        Messages.quote(text));
    boolean tie = parts.group(2) == null;
    return new Outcome(
        RuleOption.choose("ending", parts.group(1), List.of(Ending.values())),
        tie ? Result.NOBODY : Integer.parseInt(parts.group(2)),
        tie ? Result.NOBODY : Integer.parseInt(parts.group(3)),
        tie ? 0 : Integer.parseInt(parts.group(4)),
        numbers(parts.group(5)),
        numbers(parts.group(6)));
  }

  private static boolean isConsistent(Matcher parts) {
    int sides = numbers(parts.group(5)).length;
    return sides == numbers(parts.group(6)).length
        && (parts.group(2) == null
            ? parts.group(1).equals("blocked")
            : Integer.parseInt(parts.group(2)) % sides == Integer.parseInt(parts.group(3)));
  }

  private static int[] numbers(String text) {
    return Splitter.on(' ').splitToStream(text.strip()).mapToInt(Integer::parseInt).toArray();
  }

  /** {@return why the round stopped} */
  public Ending ending() {
    return ending;
  }

  /** {@return the side that won the round; empty for a tie} */
  public OptionalInt winningSide() {
    return winningSide == Result.NOBODY ? OptionalInt.empty() : OptionalInt.of(winningSide);
  }

  /**
   * {@return the seat that won the round; empty for a tie} It is the seat that made the last play,
   * or in a block the lightest hand of the winning side, the lower seat if two are equal.
   */
  public OptionalInt winningSeat() {
    return winningSeat == Result.NOBODY ? OptionalInt.empty() : OptionalInt.of(winningSeat);
  }

  /** {@return what the winning side scored for winning, after any rounding and doubling} */
  public int award() {
    return award;
  }

  /**
   * {@return a side's points from this round: those scored in play, plus the award}
   *
   * @param side from 0
   */
  public int points(int side) {
    return points[side];
  }

  /**
   * {@return the pips left in a side's hands}
   *
   * @param side from 0
   */
  public int pips(int side) {
    return pips[side];
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Outcome that && toString().equals(that.toString());
  }

  @Override
  public int hashCode() {
    return toString().hashCode();
  }

  @Override
  public String toString() {
    String winner =
        winningSeat == Result.NOBODY
            ? "tie"
            : "seat " + winningSeat + " (side " + winningSide + ") wins " + award;
    return RuleOption.spell(ending)
        + (": " + winner)
        + ("; points " + Ints.join(" ", points))
        + ("; pips " + Ints.join(" ", pips));
  }
}
