package games.domino.core;

import games.domino.core.IllegalMoveException.Reason;
import games.domino.core.internal.Layout;
import games.domino.core.internal.Moves;
import games.domino.core.internal.Position;
import games.domino.core.internal.Tiles;

/**
 * Explains a move that the engine has refused. It decides nothing, so it stays off the hot path.
 */
final class Refusals {
  private Refusals() {}

  static Reason reason(Position position, int seat, Move move) {
    // First, because any other answer could tell a seat about the hand that is on turn.
    if (seat != position.turn()) {
      return Reason.NOT_YOUR_TURN;
    }
    if (position.isOver()) {
      return Reason.ROUND_OVER;
    }
    if (!Moves.placesTile(move.code)) {
      return switch (position.move(0)) {
        case Moves.DRAW -> Reason.MUST_DRAW;
        case Moves.PASS -> Reason.MUST_PASS;
        default -> Reason.MUST_PLAY;
      };
    }
    if (!Tiles.contains(position.hand(seat), Moves.tile(move.code))) {
      return Reason.TILE_NOT_IN_HAND;
    }
    int end = Moves.end(move.code);
    if (end == Moves.OPENING) {
      return position.layout() == Layout.EMPTY
          ? Reason.MUST_OPEN_WITH_HIGHEST
          : Reason.END_REQUIRED;
    }
    return Layout.isOpen(position.layout(), end) ? Reason.DOES_NOT_MATCH : Reason.END_NOT_OPEN;
  }

  static IllegalMoveException exception(Position position, int seat, Move move) {
    Reason reason = reason(position, seat, move);
    String explanation =
        switch (reason) {
          case NOT_YOUR_TURN -> "it is not seat " + seat + "'s turn";
          case ROUND_OVER -> "the round is over";
          case TILE_NOT_IN_HAND -> "seat " + seat + " does not hold " + move.tile().orElseThrow();
          case MUST_OPEN_WITH_HIGHEST -> "the round must open with " + Move.at(position.move(0));
          case END_REQUIRED -> "name the end to play on, as in " + move + "L";
          case END_NOT_OPEN ->
              position.layout() == Layout.EMPTY
                  ? "the opening move names no end"
                  : "end " + move.end().orElseThrow().letter() + " is not open";
          case DOES_NOT_MATCH ->
              "the tile does not match end "
                  + move.end().orElseThrow().letter()
                  + ", which shows "
                  + Layout.value(position.layout(), Moves.end(move.code));
          case MUST_PLAY -> "seat " + seat + " can play a tile, so it must";
          case MUST_DRAW -> "seat " + seat + " can draw, so it must";
          case MUST_PASS -> "seat " + seat + " cannot draw now, so it must pass";
        };
    return new IllegalMoveException(reason, move, explanation);
  }
}
