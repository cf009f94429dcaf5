package games.domino.sim.env;

import games.domino.core.End;
import games.domino.core.LayoutRule;
import games.domino.core.Move;
import games.domino.core.Rules;
import games.domino.core.Tile;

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

  Numbering(Rules rules) {
    values = rules.highestValue() + 1;
    tiles = values * (values + 1) / 2;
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
  int tile(Tile tile) {
    int low = tile.low();
    return low * values - low * (low + 1) / 2 + tile.high();
  }

  int seat(int viewer, int seat) {
    return seat < viewer ? seat - viewer + seats : seat - viewer;
  }

  int arm(int viewer, int arm) {
    return trains && arm < seats ? seat(viewer, arm) : arm;
  }

  static int arm(End end) {
    return switch (end) {
      case LEFT -> 0;
      case RIGHT -> 1;
      case UP -> 2;
      case DOWN -> 3;
    };
  }

  /** The opening tile of a line goes on arm 0. */
  int action(int viewer, Move move) {
    if (move.tile().isEmpty()) {
      return move.isPass() ? pass() : pass() - 1;
    }
    int arm = move.end().isPresent() ? arm(move.end().get()) : move.arm().orElse(0);
    return arm(viewer, arm) * tiles + tile(move.tile().get());
  }

  int pass() {
    return actions() - 1;
  }

  int actions() {
    return arms * tiles + 2;
  }
}
