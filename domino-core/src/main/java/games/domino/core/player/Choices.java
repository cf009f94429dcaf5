package games.domino.core.player;

import games.domino.core.Move;
import games.domino.core.PlayerView;
import java.util.List;

/** The precondition that the built-in players share. */
final class Choices {
  private Choices() {}

  /** The view's legal moves, of which there must be at least one. */
  static List<Move> legalMoves(PlayerView view) {
    List<Move> moves = view.legalMoves();
    if (moves.isEmpty()) {
      throw new IllegalArgumentException(
          "there is no move to choose: "
              + (view.isOver() ? "the round is over" : "seat " + view.seat() + " is not on turn"));
    }
    return moves;
  }
}
