package games.domino.core.internal.round;

/** What a seat may do, by place and then by tile, with a pass last. */
public interface LegalMoves {
  int moveCount();

  /** Move number {@code n}, below {@link #moveCount}. */
  int move(int n);
}
