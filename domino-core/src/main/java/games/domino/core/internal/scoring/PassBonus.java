package games.domino.core.internal.scoring;

import games.domino.core.ScoreReason;
import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.layout.Layout;
import games.domino.core.internal.options.Option;
import games.domino.core.internal.options.Options;
import games.domino.core.internal.round.Position;
import java.util.List;
import java.util.stream.Stream;

/** Bonuses for making others pass. They are scored in play, but never win a match. */
record PassBonus(ScoreReason reason, int bonus) {
  static List<PassBonus> listed(Options options) {
    return Stream.of(
            new PassBonus(ScoreReason.ALL_PASS, options.get(Option.ALL_PASS)),
            new PassBonus(ScoreReason.FIRST_PASS, options.get(Option.FIRST_PASS)))
        .filter(rule -> rule.bonus > 0)
        .toList();
  }

  /** The bonus, if the target does not stand in its way. */
  int earned(Placement placement) {
    Position before = placement.before();
    return reason == ScoreReason.ALL_PASS ? allPass(before) : firstPass(before);
  }

  /** For placing a tile when every other seat has passed since one's last. */
  private int allPass(Position before) {
    return before.lastPlacer() == before.turn() ? bonus : 0;
  }

  /** For placing the second tile when just the seat between oneself and the opener has passed. */
  private int firstPass(Position before) {
    if (before.onTable() != 1) {
      return 0;
    }
    int passes = 0;
    for (Position after : before.path()) {
      passes += after.lastMove() == Moves.PASS ? 1 : 0;
    }
    Layout line = before.layout();
    boolean openedWithDouble = line.value(Moves.LEFT) == line.value(Moves.RIGHT);
    return passes != 1 ? 0 : openedWithDouble ? bonus : 2 * bonus;
  }
}
