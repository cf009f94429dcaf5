package games.domino.core.encoding;

import games.domino.core.LayoutRule;
import games.domino.core.Rules;
import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.bits.TileSet;
import games.domino.core.internal.bits.Tiles;

/**
 * Numbers for the tiles, seats, arms and actions of a rule set. Seats and their trains count from
 * the viewer's, so that what is learned at one seat holds at all.
 */
final class Numbering {
  final int values;
  final int tiles;
  final int seats;
  final int arms;
  private final boolean trains;
  private final byte[] byIndex = new byte[Tiles.LIMIT];

  Numbering(Rules rules) {
    values = rules.highestValue() + 1;
    int[] inOrder = TileSet.upTo(rules.highestValue()).toArray();
    tiles = inOrder.length;
    for (int number = 0; number < tiles; number++) {
      byIndex[inOrder[number]] = (byte) number;
    }
    seats = rules.players();
    trains = rules.layoutRule() == LayoutRule.TRAINS;
    arms =
        switch (rules.layoutRule()) {
          case LINE -> rules.spinner() ? 4 : 2;
          case TRAINS -> seats + 1;
          case FOOT -> rules.toes() + 2 * rules.highestValue();
        };
  }

  /** Its place in tile order: 0-0, 0-1, and so on. */
  int tile(int index) {
    return byIndex[index];
  }

  int seat(int viewer, int seat) {
    return seat < viewer ? seat - viewer + seats : seat - viewer;
  }

  int arm(int viewer, int arm) {
    return trains && arm < seats ? seat(viewer, arm) : arm;
  }

  /** The opening tile of a line goes on arm 0. The draw and the pass come last. */
  int action(int viewer, int move) {
    if (!Moves.placesTile(move)) {
      return actions() - (move == Moves.PASS ? 1 : 2);
    }
    int place = Moves.place(move);
    int arm = place < Moves.ENDS ? place : Math.max(0, place - Moves.FIRST_ARM);
    return arm(viewer, arm) * tiles + tile(Moves.tile(move));
  }

  int actions() {
    return arms * tiles + 2;
  }
}
