package games.domino.core;

import com.google.common.primitives.Ints;
import games.domino.core.internal.bits.TileSet;
import games.domino.core.internal.bits.Tiles;
import java.util.Arrays;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/**
 * What holds of an outcome under all rules. Each method gives the first thing that was expected and
 * is not so, or null. With two sides the pips may be those of partners, so they prove less.
 */
final class OutcomeLimits {
  /** All of double-twelve, with the heaviest double blank. */
  private static final int MOST_PIPS = TileSet.upTo(Tiles.MAX_VALUE).pips() + 100;

  private OutcomeLimits() {}

  static @Nullable String unmetByTie(Ending ending, int[] pips) {
    if (ending == Ending.TARGET || (ending == Ending.RESIGNED && pips.length > 2)) {
      return unmetByPips(pips);
    }
    if (ending != Ending.BLOCKED) {
      return "a winner";
    }
    boolean shared = Collections.frequency(Ints.asList(pips), Ints.min(pips)) > 1;
    return pips.length == 2 || shared ? unmetByPips(pips) : "two sides to share the fewest pips";
  }

  static @Nullable String unmetByWin(Outcome outcome, int side, int[] pips) {
    int sides = pips.length;
    int seat = outcome.winningSeat().orElseThrow();
    if (seat >= (sides == 2 ? 4 : sides) || side != seat % sides) {
      return "a seat that plays for the winning side";
    }
    String unmet =
        switch (outcome.ending()) {
          case OUT -> sides == 2 || pips[side] == 0 ? null : "no pips for the seat that went out";
          case BLOCKED -> sides == 2 || mayWinBlock(side, pips) ? null : "a lighter hand to win";
          case TARGET ->
              outcome.award() == 0 && outcome.points(side) > 0
                  ? null
                  : "points in play and no award for reaching the target";
          case RESIGNED ->
              outcome.award() == 0 && sides == 2
                  ? null
                  : "no award, and a winner only of two sides";
        };
    return unmet == null ? unmetByPips(pips) : unmet;
  }

  /** Even a blocker has to beat a neighbour. */
  private static boolean mayWinBlock(int seat, int[] pips) {
    return pips[seat] <= pips[(seat + 1) % pips.length]
        || pips[seat] < pips[Math.floorMod(seat - 1, pips.length)];
  }

  private static @Nullable String unmetByPips(int[] pips) {
    return Arrays.stream(pips).asLongStream().sum() <= MOST_PIPS
        ? null
        : "no more pips than a set has";
  }
}
