package games.domino.core;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Comparator.comparing;

import com.google.common.primitives.Ints;
import com.google.errorprone.annotations.Immutable;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.round.Variant;
import games.domino.core.internal.scoring.Result;
import games.domino.core.internal.scoring.Scoring;
import games.domino.core.internal.text.Messages;
import games.domino.core.internal.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How a round ended, who won it and what was scored. Written {@code out: seat 1 (side 1) wins 12;
 * points 0 12; pips 12 0}, or {@code blocked: tie; points 0 0; pips 9 9}. Outcomes that print alike
 * are equal.
 */
@Immutable
@SuppressWarnings("Immutable") // The arrays are never written after construction.
public final class Outcome {
  private static final Pattern TEXT =
      Pattern.compile(
          "(out|blocked|target|resigned): (?:tie|seat ([0-7]) \\(side ([0-7])\\) wins (\\d{1,9}));"
              + " points((?: -?\\d{1,9}){2,8}); pips((?: \\d{1,9}){2,8})");

  private final Ending ending;
  private final int winningSeat;
  private final int award;
  private final int[] points;
  private final int[] pips;

  /**
   * For the breakdown, which few callers want; null if the outcome was parsed. Transient, so that a
   * serializer that reads fields cannot reach the boneyard.
   */
  private final transient @Nullable Position end;

  private Outcome(
      Ending ending, int winningSeat, int award, int[] points, int[] pips, @Nullable Position end) {
    this.ending = ending;
    this.winningSeat = winningSeat;
    this.award = award;
    this.points = points;
    this.pips = pips;
    this.end = end;
  }

  static Outcome of(Position end) {
    Result result = Result.of(end);
    Variant variant = end.variant();
    int[] points = new int[variant.sides()];
    int[] pips = new int[points.length];
    for (int side = 0; side < points.length; side++) {
      points[side] = end.pointsInPlay(side) + variant.scoring().charge(result, side);
      points[side] += end.housePoints().houseAtEnd(side);
      pips[side] = variant.scoring().pips(end, side);
    }
    // Added by index, since a branch on which side won could not be predicted.
    int award = variant.scoring().award(result);
    points[Math.max(result.winningSide(), 0)] += award;
    return new Outcome(result.ending(), result.winningSeat(), award, points, pips, end);
  }

  /**
   * {@return the outcome that {@link #toString} printed}
   *
   * @param text the printed outcome
   * @throws IllegalArgumentException if the text is not an outcome, or no round can end so
   */
  public static Outcome parse(String text) {
    Matcher parts = TEXT.matcher(text.strip());
    checkArgument(
        parts.matches(),
        "%s is not an outcome; expected one like 'out: seat 1 (side 1) wins 12; points 0 12; pips 12 0'",
        Messages.quote(text));
    boolean tie = parts.group(2) == null;
    Outcome outcome =
        new Outcome(
            Words.choose("ending", parts.group(1), List.of(Ending.values())),
            tie ? Position.NOBODY : Integer.parseInt(parts.group(2)),
            tie ? 0 : Integer.parseInt(parts.group(4)),
            numbers(parts.group(5)),
            numbers(parts.group(6)),
            null);
    new OutcomeLimits(Messages.quote(text), outcome, Ints.asList(outcome.pips))
        .check(outcome.points.length, tie ? Position.NOBODY : Integer.parseInt(parts.group(3)));
    return outcome;
  }

  private static int[] numbers(String text) {
    return Words.in(text).mapToInt(Integer::parseInt).toArray();
  }

  /** {@return why the round stopped} */
  public Ending ending() {
    return ending;
  }

  /** {@return the side that won the round; empty for a tie} */
  public OptionalInt winningSide() {
    return Numbered.ifAny(winningSeat < points.length ? winningSeat : winningSeat - points.length);
  }

  /**
   * {@return the seat that won the round; empty for a tie} It is the first seat out, or one of the
   * side that is in front when the target is reached. In a block it is the lightest hand of the
   * winning side, the lower seat if two are equal, or the seat that {@link BlockRule#BLOCKER}
   * names. After a resignation between two sides it is the next seat.
   */
  public OptionalInt winningSeat() {
    return Numbered.ifAny(winningSeat);
  }

  /**
   * {@return what the winning side scored for winning, after any bonus, rounding and doubling; 0
   * under penalties} House points are no part of it.
   */
  public int award() {
    return award;
  }

  /**
   * {@return a side's points from this round: those scored in play, plus its award or its charge}
   * House points are included, and can make it negative.
   *
   * @param side from 0
   */
  public int points(int side) {
    return points[side];
  }

  /**
   * {@return the pips left in a side's hands, with the double blank at the rules' weight}
   *
   * @param side from 0
   */
  public int pips(int side) {
    return pips[side];
  }

  /**
   * {@return the reasons for the round's points} The items of a side add up to its {@link #points}.
   * They come side by side: first what it scored in play, summed by reason and label, and then the
   * steps of its award or charge and its house points, in the order in which they apply.
   *
   * @since 0.2.0
   */
  public List<ScoreItem> breakdown() {
    List<ScoreItem> items =
        end == null
            ? Numbered.list(
                points.length, side -> new ScoreItem(side, ScoreReason.UNSTATED, points[side]))
            : explain(Result.of(end));
    return items.stream()
        .filter(item -> item.points() != 0)
        .sorted(comparing(ScoreItem::side))
        .collect(toImmutableList());
  }

  private List<ScoreItem> explain(Result result) {
    Scoring scoring = result.end().variant().scoring();
    List<ScoreItem> inPlay = new ArrayList<>();
    result.end().path().forEach(after -> inPlay.addAll(scoring.explain(after)));
    inPlay.sort(comparing(ScoreItem::reason));
    Map<ScoreItem, Integer> sums = new LinkedHashMap<>();
    inPlay.forEach(item -> sums.merge(withPoints(item, 0), item.points(), Integer::sum));
    List<ScoreItem> items = new ArrayList<>();
    sums.forEach((kind, sum) -> items.add(withPoints(kind, sum)));
    for (int side = 0; side < points.length; side++) {
      scoring.settle(result, side, items);
    }
    items.addAll(result.end().housePoints().houseAtEnd());
    return items;
  }

  private static ScoreItem withPoints(ScoreItem item, int points) {
    return new ScoreItem(item.side(), item.reason(), points, item.label());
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
        winningSeat == Position.NOBODY
            ? "tie"
            : "seat " + winningSeat + " (side " + winningSide().getAsInt() + ") wins " + award;
    return Words.spell(ending)
        + (": " + winner)
        + ("; points " + Ints.join(" ", points))
        + ("; pips " + Ints.join(" ", pips));
  }
}
