package games.domino.core;

import games.domino.core.internal.bits.Moves;

/** A place where the line can grow. */
public enum End {
  /** The end that starts at the opening tile's low half. */
  LEFT(Moves.LEFT),
  /** The end that starts at the opening tile's high half. */
  RIGHT(Moves.RIGHT),
  /** One of the two ends that a spinner opens. */
  UP(Moves.UP),
  /** The other of the two ends that a spinner opens. */
  DOWN(Moves.DOWN);

  final int index;
  private final String letter = name().substring(0, 1);

  End(int index) {
    this.index = index;
  }

  /** {@return the end in notation: L, R, U or D} */
  public String letter() {
    return letter;
  }
}
