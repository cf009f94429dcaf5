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
    MUST_PASS,
    /**
     * The round must open with the lowest tile, and this is another.
     *
     * @since 0.2.0
     */
    MUST_OPEN_WITH_LOWEST,
    /**
     * The move names no arm, though the tiles lie around an engine.
     *
     * @since 0.2.0
     */
    ARM_REQUIRED,
    /**
     * The move names an arm that the table does not have. A line has none.
     *
     * @since 0.2.0
     */
    NO_SUCH_ARM,
    /**
     * The train is another seat's and has no marker, or this is a first turn.
     *
     * @since 0.2.0
     */
    TRAIN_CLOSED,
    /**
     * A double on another train must be covered first.
     *
     * @since 0.2.0
     */
    MUST_COVER_DOUBLE,
    /**
     * Another arm is bare, and must be filled first.
     *
     * @since 0.2.0
     */
    MUST_FILL_FOOT,
    /**
     * The seat tried to draw in a first turn in which it has placed a tile, and can place more.
     *
     * @since 0.2.0
     */
    MUST_PLAY_OR_PASS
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
