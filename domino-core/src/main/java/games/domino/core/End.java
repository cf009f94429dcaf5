package games.domino.core;

import games.domino.core.internal.bits.Moves;
import java.util.Optional;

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

  /** The end at one of the places of {@link Moves}, if that is one. */
  static Optional<End> at(int place) {
    return place < Moves.ENDS ? Optional.of(values()[place]) : Optional.empty();
  }

  /** {@return the end in notation: L, R, U or D} */
  public String letter() {
    return letter;
  }
}
