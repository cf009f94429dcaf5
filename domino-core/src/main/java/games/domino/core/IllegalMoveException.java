package games.domino.core;

/**
 * Thrown when a move breaks the rules. The state that refused it is unchanged. The message names no
 * tile that the mover cannot see, so a server may send it to that client.
 */
public final class IllegalMoveException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /** Why a move is illegal. More reasons may be added. */
  public enum Reason {
    /** Another seat is on turn. */
    NOT_YOUR_TURN,
    /** The round has ended. */
    ROUND_OVER,
    /** The seat does not hold the tile. */
    TILE_NOT_IN_HAND,
    /** The round must open with the highest tile, and this is another. */
    MUST_OPEN_WITH_HIGHEST,
    /** The move names no end, though the line has begun. */
    END_REQUIRED,
    /** The move names an end that is not open. None is open before the first tile. */
    END_NOT_OPEN,
    /** Neither half of the tile shows the value of that end. */
    DOES_NOT_MATCH,
    /** The seat tried to draw or pass, but can play a tile. */
    MUST_PLAY,
    /** The seat tried to pass, but may draw. */
    MUST_DRAW,
    /** The seat tried to draw, but may not. */
    MUST_PASS
  }

  /** Why the move is illegal. */
  private final Reason reason;

  /** The move in notation, which can be serialized. */
  private final String move;

  IllegalMoveException(Reason reason, Move move, String explanation) {
    super("illegal move " + move + ": " + explanation);
    this.reason = reason;
    this.move = move.toString();
  }

  /** {@return why the move is illegal} */
  public Reason reason() {
    return reason;
  }

  /** {@return the move that was refused} */
  public Move move() {
    return Move.parse(move);
  }
}
