package games.domino.core.testkit;

import static games.domino.core.testkit.Measure.NONE;
import static games.domino.core.testkit.Measure.doubles;
import static games.domino.core.testkit.Measure.howMany;
import static games.domino.core.testkit.Measure.least;
import static games.domino.core.testkit.Measure.most;

import games.domino.core.DrawRule;
import games.domino.core.LayoutRule;
import games.domino.core.PlayedMove;
import java.util.function.ToIntFunction;

/** What is measured after each move. */
@SuppressWarnings("EnumOrdinal") // The numbers only tell constants apart, and are never stored.
final class MoveMeasures {
  private MoveMeasures() {}

  static void define(Measure.Sheet sheet) {
    sheet.label(w -> w.mover);
    sheet.count("tiles left to the mover", w -> w.hands.get(w.mover).size());
    sheet.count("doubles left to the mover", w -> doubles(w.hands.get(w.mover)));
    sheet.count("tiles in the smallest other hand", MoveMeasures::smallestOtherHand);
    sheet.count("legal moves", w -> w.state.legalMoves().size());
    sheet.count("tiles on the table", w -> w.state.playCount());
    ofDraws(sheet, "tiles left to draw", Watcher::drawable);
    ofDraws(sheet, "draws in a row", w -> w.drawRun);
    sheet.count("passes since a placement", w -> w.passRun);

    sheet.label(w -> w.tile == null ? NONE : w.tile.isDouble() ? 1 + w.tile.low() : 0);
    sheet.count("pips on a tile", w -> w.tile == null ? NONE : w.tile.pips());
    sheet.label(w -> w.hasPlaced() ? w.arm : NONE);
    sheet.label(w -> w.hasPlaced() ? w.suitsFitted : NONE);
    sheet.count("placements in a row by one seat", w -> w.placementRun);
    sheet.count("doubles placed in a row", w -> w.doubleRun);

    sheet.count("arms", w -> w.rules.spinner() || isFoot(w) ? w.arms : NONE);
    sheet.count("tiles on the longest arm", w -> most(w.arms, arm -> w.lengths[arm]));
    sheet.count("arms that show one suit", w -> most(w.arms, arm -> w.armsShowing(w.shown[arm])));
    sheet.count("arms that end in a double", w -> Integer.bitCount(w.armsEndingInDoubles));
    sheet.count("arms whose suit is spent", w -> howMany(w.arms, a -> w.offTable[w.shown[a]] == 0));
    sheet.count("pips that the ends count", w -> isLine(w) ? w.state.line().endTotal() : NONE);
    sheet.count("tiles before the spinner", w -> w.rules.spinner() ? w.firstDoubleAt : NONE);
    sheet.count("trains with a marker", w -> isTrains(w) ? Integer.bitCount(w.markers) : NONE);
    sheet.count("open doubles", w -> isTrains(w) ? openDoubles(w) : NONE);
    sheet.label(w -> isLine(w) ? NONE : duty(w));

    sheet.count("points for one move", w -> w.scored == null ? NONE : w.scored.points());
    sheet.label(w -> w.scored == null ? NONE : reasons(w.scored));
    sheet.count("points short of the target in play", MoveMeasures::shortOfTarget);
  }

  private static void ofDraws(Measure.Sheet sheet, String name, ToIntFunction<Watcher> reader) {
    sheet.count(name, w -> w.rules.drawRule() == DrawRule.NONE ? NONE : reader.applyAsInt(w));
  }

  private static boolean isLine(Watcher w) {
    return w.rules.layoutRule() == LayoutRule.LINE;
  }

  private static boolean isTrains(Watcher w) {
    return w.rules.layoutRule() == LayoutRule.TRAINS;
  }

  private static boolean isFoot(Watcher w) {
    return w.rules.layoutRule() == LayoutRule.FOOT;
  }

  private static int smallestOtherHand(Watcher w) {
    int seats = w.hands.size();
    return least(seats - 1, n -> w.hands.get((w.mover + 1 + n) % seats).size());
  }

  private static int openDoubles(Watcher w) {
    return howMany(
        w.arms, arm -> ((w.armsEndingInDoubles >> arm) & 1) != 0 && w.offTable[w.shown[arm]] > 0);
  }

  /** Why the seat on turn is bound to one arm, and whether that has the seat's own number. */
  private static int duty(Watcher w) {
    return w.state
        .spectatorView()
        .forcedArm()
        .map(forced -> 1 + 2 * forced.kind().ordinal() + (forced.arm() == w.state.turn() ? 1 : 0))
        .orElse(0);
  }

  private static int reasons(PlayedMove move) {
    return Measure.reasons(move.breakdown()) ^ ((Measure.reasons(move.withheld()) * 31) >>> 1);
  }

  private static int shortOfTarget(Watcher w) {
    int target = w.scored == null ? 0 : w.state.context().target();
    return target == 0 ? NONE : target - w.state.score(w.rules.sideOf(w.mover));
  }
}
