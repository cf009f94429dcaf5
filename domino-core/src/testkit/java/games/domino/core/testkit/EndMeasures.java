package games.domino.core.testkit;

import static games.domino.core.testkit.Measure.NONE;
import static games.domino.core.testkit.Measure.doubles;
import static games.domino.core.testkit.Measure.gap;
import static games.domino.core.testkit.Measure.howMany;
import static games.domino.core.testkit.Measure.least;
import static games.domino.core.testkit.Measure.most;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import games.domino.core.BlockRule;
import games.domino.core.Ending;
import games.domino.core.Outcome;
import games.domino.core.Tile;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;

/** What is measured at the end of a round: its course, the hands that are left, and the points. */
@SuppressWarnings("EnumOrdinal") // The numbers only tell constants apart, and are never stored.
final class EndMeasures {
  private EndMeasures() {}

  static void define(Measure.Sheet sheet) {
    sheet.count("moves in a round", w -> w.moves);
    sheet.count("sides that tie a round", EndMeasures::tiedSides);
    sheet.count("passes in a round", w -> w.passes);
    sheet.count("doubles placed in a round", w -> w.doubles);
    sheet.count("draws in a round's longest run", w -> w.longestDrawRun);
    sheet.count("tiles in a round's largest hand", w -> w.largestHand);
    sheet.count("tiles placed by the least active seat", w -> least(seats(w), s -> w.placed[s]));

    sheet.count("tiles left in one hand", w -> most(seats(w), seat -> tiles(w, seat)));
    sheet.count("doubles left in one hand", w -> most(seats(w), s -> doubles(w.hands.get(s))));
    sheet.count("pips left in the heaviest hand", w -> most(seats(w), seat -> w.pips[seat]));
    sheet.count("pips left to the lightest side", w -> least(sides(w), outcome(w)::pips));
    sheet.count("pips between the two lightest sides", w -> gap(sides(w), outcome(w)::pips));
    ofMany(sheet, "pips between the two lightest hands", w -> gap(seats(w), s -> w.pips[s]));
    ofMany(sheet, "hands left with the same pips", EndMeasures::equalHands);
    ofMany(sheet, "pips of the last placer over the next seat's", EndMeasures::placerOverNext);
    ofWinner(
        sheet, "pips of the winner over the lightest other hand", w -> over(w, s -> w.pips[s]));
    ofWinner(
        sheet, "tiles of the winner over the smallest other hand", w -> over(w, s -> tiles(w, s)));
    ofWinner(sheet, "pips of the winner over its partner's", EndMeasures::overPartner);
    sheet.label(w -> outcome(w).winningSeat().orElse(NONE));
    sheet.label(w -> fromWinner(w, w.placer));
    sheet.label(w -> holder(w, Tile.of(0, 0)));
    sheet.label(w -> holder(w, Games.last(w.rules.tiles())));

    ofWinner(sheet, "points awarded", w -> outcome(w).award());
    sheet.count("points for one side in a round", w -> most(sides(w), outcome(w)::points));
    sheet.label(w -> Measure.reasons(outcome(w).breakdown()));

    ofMatch(sheet, "points between the two best totals", w -> gap(sides(w), side -> rank(w, side)));
    ofMatch(sheet, "points of the lowest total", w -> least(sides(w), w.end::score));
    ofMatch(sheet, "sides that share a match's win", EndMeasures::sharers);
    ofTarget(sheet, "points over the target", w -> most(sides(w), w.end::score) - target(w));
    ofTarget(
        sheet, "sides at the target", w -> howMany(sides(w), s -> w.end.score(s) >= target(w)));
    sheet.label(w -> w.rules.isSingleRound() ? NONE : matchResult(w));
  }

  private static void ofMany(Measure.Sheet sheet, String name, ToIntFunction<Watcher> reader) {
    sheet.count(name, w -> seats(w) > 2 ? reader.applyAsInt(w) : NONE);
  }

  private static void ofWinner(Measure.Sheet sheet, String name, ToIntFunction<Watcher> reader) {
    sheet.count(name, w -> outcome(w).winningSeat().isPresent() ? reader.applyAsInt(w) : NONE);
  }

  private static void ofMatch(Measure.Sheet sheet, String name, ToIntFunction<Watcher> reader) {
    sheet.count(name, w -> w.rules.isSingleRound() ? NONE : reader.applyAsInt(w));
  }

  private static void ofTarget(Measure.Sheet sheet, String name, ToIntFunction<Watcher> reader) {
    sheet.count(name, w -> target(w) == 0 ? NONE : reader.applyAsInt(w));
  }

  private static Outcome outcome(Watcher w) {
    return requireNonNull(w.outcome);
  }

  private static int seats(Watcher w) {
    return w.hands.size();
  }

  private static int sides(Watcher w) {
    return w.rules.sides();
  }

  private static int tiles(Watcher w, int seat) {
    return w.hands.get(seat).size();
  }

  private static int target(Watcher w) {
    return w.start.context().target();
  }

  private static int winner(Watcher w) {
    return outcome(w).winningSeat().orElseThrow();
  }

  private static int tiedSides(Watcher w) {
    if (outcome(w).ending() != Ending.BLOCKED || outcome(w).winningSide().isPresent()) {
      return NONE;
    }
    IntUnaryOperator figure =
        w.rules.blockRule() == BlockRule.SIDE ? outcome(w)::pips : side -> lightestHand(w, side);
    int lowest = least(sides(w), figure);
    return howMany(sides(w), side -> figure.applyAsInt(side) == lowest);
  }

  private static int lightestHand(Watcher w, int side) {
    return least(seats(w), seat -> w.rules.sideOf(seat) == side ? w.pips[seat] : Integer.MAX_VALUE);
  }

  private static int equalHands(Watcher w) {
    return most(seats(w), seat -> howMany(seats(w), other -> w.pips[other] == w.pips[seat]));
  }

  private static int placerOverNext(Watcher w) {
    return w.pips[w.placer] - w.pips[(w.placer + 1) % seats(w)];
  }

  /** The winning seat's figure, less the lowest of an opponent. */
  private static int over(Watcher w, IntUnaryOperator figure) {
    int side = w.rules.sideOf(winner(w));
    return figure.applyAsInt(winner(w))
        - least(
            seats(w), s -> w.rules.sideOf(s) == side ? Integer.MAX_VALUE : figure.applyAsInt(s));
  }

  private static int overPartner(Watcher w) {
    return w.rules.teams() ? w.pips[winner(w)] - w.pips[(winner(w) + 2) % seats(w)] : NONE;
  }

  /** A seat, counted from the winner's if there is one. */
  private static int fromWinner(Watcher w, int seat) {
    return Math.floorMod(seat - outcome(w).winningSeat().orElse(0), seats(w));
  }

  private static int holder(Watcher w, Tile tile) {
    int seat = Iterables.indexOf(w.hands, hand -> hand.contains(tile));
    return seat < 0 ? NONE : fromWinner(w, seat);
  }

  /** Lowest for the best total. */
  private static int rank(Watcher w, int side) {
    return w.rules.lowestWins() ? w.end.score(side) : -w.end.score(side);
  }

  private static int sharers(Watcher w) {
    return w.end.outcome().map(result -> result.bestSides().size()).orElse(NONE);
  }

  /** Why the match has ended, if it has, and whether this round's winner has won it. */
  private static int matchResult(Watcher w) {
    int same = w.end.winningSide().equals(outcome(w).winningSide()) ? 1 : 0;
    return w.end.outcome().map(result -> 1 + 2 * result.ending().ordinal() + same).orElse(0);
  }
}
