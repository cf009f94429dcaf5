package games.domino.core.player.internal.neural;

import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.options.Option;
import games.domino.core.internal.options.Options;

/** Hands out the inputs of a network for some rules, in the order in which blocks are declared. */
abstract class InputNumbering {
  /** A grid of inputs. A row or column beyond its edge counts as the one at the edge. */
  record Block(int first, int rows, int columns) {
    int at(int row, int column) {
      return at(column) + Math.min(row, rows - 1) * columns;
    }

    int at(int column) {
      return first + Math.max(Math.min(column, columns - 1), 0);
    }
  }

  final int suits;
  final int roles;

  /** How many tiles there are, if their halves go by role. */
  final int tiles;

  /** How many pips count as one. Those of double-nine weigh about twice as much in a hand. */
  final int pipUnit;

  /** Whether points can be lost or go to either side, so that the match's totals are inputs. */
  final boolean watchesTotals;

  /** The number of the next input, and in the end how many there are. */
  int size;

  InputNumbering(Options options, int first) {
    suits = options.get(Option.SET) + 1;
    roles = Moves.ENDS + suits - 1;
    tiles = roles * (roles + 1) / 2;
    pipUnit = suits / 5;
    watchesTotals =
        options.isOn(Option.THREES) || options.isOn(Option.EXACT) || options.isOn(Option.HOUSE);
    size = first;
  }

  final Block block(int rows, int columns) {
    size += rows * columns;
    return new Block(size - rows * columns, rows, columns);
  }

  final Block block(int columns) {
    return block(1, columns);
  }
}
