package games.domino.core;

import static com.google.common.base.Preconditions.checkArgument;

import games.domino.core.internal.bits.TileSet;
import games.domino.core.internal.bits.Tiles;
import java.util.Collections;
import java.util.List;

/**
 * What holds of an outcome under all rules. A refusal quotes its text, and gives the first thing
 * that was expected and is not so. With two sides the pips may be those of partners, so they prove
 * less.
 */
record OutcomeLimits(String quoted, Outcome outcome, List<Integer> pips) {
  /** All of double-twelve, with the heaviest double blank. */
  private static final int MOST_PIPS = TileSet.upTo(Tiles.MAX_VALUE).pips() + 100;

  void check(int sides, int winningSide) {
    expect(sides == pips.size(), "points and pips for the same sides");
    if (outcome.winningSeat().isEmpty()) {
      checkTie(sides, outcome.ending());
    } else {
      checkWin(sides, outcome.winningSeat().getAsInt(), winningSide);
    }
    long allPips = pips.stream().mapToLong(Integer::longValue).sum();
    expect(allPips <= MOST_PIPS, "no more pips than a set has");
  }

  private void checkTie(int sides, Ending ending) {
    expect(ending != Ending.OUT && (ending != Ending.RESIGNED || sides > 2), "a winner");
    boolean shared = Collections.frequency(pips, Collections.min(pips)) > 1;
    expect(ending != Ending.BLOCKED || sides == 2 || shared, "two sides to share the fewest pips");
  }

  private void checkWin(int sides, int seat, int side) {
    int seats = sides == 2 ? 4 : sides;
    expect(seat < seats && side == seat % sides, "a seat that plays for the winning side");
    boolean noAward = outcome.award() == 0;
    switch (outcome.ending()) {
      case OUT -> expect(sides == 2 || pips.get(side) == 0, "no pips for the seat that went out");
      case BLOCKED -> expect(sides == 2 || mayWinBlock(side), "a lighter hand to win");
      case TARGET ->
          expect(
              noAward && outcome.points(side) > 0,
              "points in play and no award for reaching the target");
      case RESIGNED -> expect(noAward && sides == 2, "no award, and a winner only of two sides");
    }
  }

  /** Even a blocker has to beat a neighbour. */
  private boolean mayWinBlock(int seat) {
    return pips.get(seat) <= pips.get((seat + 1) % pips.size())
        || pips.get(seat) < pips.get(Math.floorMod(seat - 1, pips.size()));
  }

  private void expect(boolean met, String what) {
    checkArgument(met, "%s is not an outcome; expected %s", quoted, what);
  }
}
