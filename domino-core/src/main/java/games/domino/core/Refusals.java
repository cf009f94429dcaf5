package games.domino.core;

import games.domino.core.IllegalMoveException.Reason;
import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.layout.Layout;
import games.domino.core.internal.layout.LineLayout;
import games.domino.core.internal.layout.TrainLayout;
import games.domino.core.internal.round.Position;

/**
 * Explains a move that the engine has refused. It decides nothing, so it stays off the hot path,
 * and it reads no hand but that of the seat on turn.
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
        default -> position.layout().mayStop(seat) ? Reason.MUST_PLAY_OR_PASS : Reason.MUST_PLAY;
      };
    }
    return position.hand(seat).contains(Moves.tile(move.code))
        ? whyNotThere(position, move)
        : Reason.TILE_NOT_IN_HAND;
  }

  /** Why a tile that the seat on turn holds cannot go where the move says. */
  static Reason whyNotThere(Position position, Move move) {
    Layout layout = position.layout();
    int seat = position.turn();
    int place = Moves.place(move.code);
    if (layout.isPlayable(seat, place)) {
      return Reason.DOES_NOT_MATCH;
    }
    if (move.arm().isEmpty()) {
      return layout instanceof LineLayout ? whyNotOnLine(position, place) : Reason.ARM_REQUIRED;
    }
    if ((layout.places() >>> place & 1) == 0) {
      return Reason.NO_SUCH_ARM;
    }
    if (layout instanceof TrainLayout trains) {
      boolean bound = trains.openDoubles() != 0 && !trains.isFirstTurn(seat);
      return bound ? Reason.MUST_COVER_DOUBLE : Reason.TRAIN_CLOSED;
    }
    return Reason.MUST_FILL_FOOT;
  }

  /** Why the seat on turn can place a tile that it holds nowhere. */
  static Reason whyNowhere(Position position, Tile tile) {
    if (position.layout().awaitsOpening()) {
      return whyNotOnLine(position, Moves.OPENING);
    }
    return Boards.of(position).arms().stream()
        .filter(arm -> tile.has(arm.value()))
        .map(arm -> whyNotThere(position, arm.move(tile)))
        .findFirst()
        .orElse(Reason.DOES_NOT_MATCH);
  }

  private static Reason whyNotOnLine(Position position, int place) {
    if (place != Moves.OPENING) {
      return Reason.END_NOT_OPEN;
    }
    if (!position.layout().awaitsOpening()) {
      return Reason.END_REQUIRED;
    }
    return position.setup().start().openingRule() == OpeningRule.LOWEST
        ? Reason.MUST_OPEN_WITH_LOWEST
        : Reason.MUST_OPEN_WITH_HIGHEST;
  }

  static IllegalMoveException exception(Position position, int seat, Move move) {
    return exception(reason(position, seat, move), position, seat, move);
  }

  static IllegalMoveException exception(Reason reason, Position position, int seat, Move move) {
    Layout layout = position.layout();
    String explanation =
        switch (reason) {
          case NOT_YOUR_TURN -> "it is not seat " + seat + "'s turn";
          case ROUND_OVER -> "the round is over";
          case TILE_NOT_IN_HAND -> "seat " + seat + " does not hold " + move.tile().orElseThrow();
          case MUST_OPEN_WITH_HIGHEST, MUST_OPEN_WITH_LOWEST ->
              "the round must open with " + Move.at(position.move(0));
          case END_REQUIRED -> "name the end to play on, as in " + move + "L";
          case END_NOT_OPEN ->
              layout.awaitsOpening()
                  ? "the opening move names no end"
                  : place(move) + " is not open";
          case DOES_NOT_MATCH ->
              ("the tile does not match " + place(move))
                  + (", which shows " + layout.value(Moves.place(move.code)));
          case MUST_PLAY -> "seat " + seat + " can play a tile, so it must";
          case MUST_DRAW -> "seat " + seat + " can draw, so it must";
          case MUST_PASS -> "seat " + seat + " cannot draw now, so it must pass";
          case MUST_PLAY_OR_PASS ->
              "seat " + seat + " has begun its train, so it may add a tile or pass, but not draw";
          case ARM_REQUIRED -> "name the arm to play on, as in " + move.tile().orElseThrow() + "@0";
          case NO_SUCH_ARM ->
              layout instanceof LineLayout
                  ? "a line has ends, not numbered arms"
                  : "the arms are numbered from 0 to " + (Long.bitCount(layout.places()) - 1);
          case TRAIN_CLOSED ->
              layout.isFirstTurn(seat)
                  ? "in its first turn seat " + seat + " may play only on its own train"
                  : "train " + move.arm().orElseThrow() + " has no marker, so it is closed";
          case MUST_COVER_DOUBLE ->
              "the double on train " + onlyArm(position) + " must be covered first";
          case MUST_FILL_FOOT -> "arm " + onlyArm(position) + " is bare and must be filled first";
        };
    return new IllegalMoveException(reason, move, explanation);
  }

  private static String place(Move move) {
    return move.end().isPresent()
        ? "end " + move.end().get().letter()
        : "arm " + move.arm().orElseThrow();
  }

  private static int onlyArm(Position position) {
    return ForcedArm.of(position).orElseThrow().arm();
  }
}
