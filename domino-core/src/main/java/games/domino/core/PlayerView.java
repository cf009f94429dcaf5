package games.domino.core;

import com.google.errorprone.annotations.Immutable;
import games.domino.core.IllegalMoveException.Reason;
import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.bits.TileSet;
import games.domino.core.internal.round.Position;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * All that one seat may know: the table, its own hand, and its legal moves. Two states that differ
 * only in tiles hidden from a seat give that seat equal views.
 */
@Immutable
public final class PlayerView extends TableView {
  private final int seat;

  PlayerView(Rules rules, Position position, int seat) {
    super(rules, position);
    this.seat = seat;
  }

  /**
   * {@return the view that {@link #toMap} described, in this release or an earlier one} It equals
   * the original, so a client has legal moves, the board, hints and players without ever being sent
   * a hidden tile. Numbers may be of any type, and keys that a view does not have are ignored.
   *
   * @param map as any JSON library has read it
   * @throws IllegalArgumentException naming the key, if the map is damaged or no game can lead to
   *     it
   * @since 0.2.0
   */
  public static PlayerView fromMap(Map<?, ?> map) {
    return ViewReader.ofPlayer(map);
  }

  /**
   * {@return the view of a seat at a real table, which is on turn after some moves}
   *
   * @param rules the rules
   * @param context how the match stood as the round began
   * @param seat whose view it is
   * @param hand its tiles, now or as they were dealt
   * @param moves every seat's moves so far, with its own draws written {@code draw:3-5}
   * @throws IllegalArgumentException with the reason, if no deal makes it this seat's turn
   * @since 0.2.0
   */
  public static PlayerView onTurn(
      Rules rules, MatchContext context, int seat, Collection<Tile> hand, String moves) {
    return MoveNotes.view(rules, context, seat, hand, moves);
  }

  /** {@return whose view this is} */
  public int seat() {
    return seat;
  }

  /** {@return the side that this seat plays for} */
  public int side() {
    return rules().sideOf(seat);
  }

  /** {@return this seat's tiles, sorted} */
  public List<Tile> hand() {
    return new TileList(position.hand(seat));
  }

  /**
   * {@return the moves that this seat may make now} They are ordered by end (left, right, up, down)
   * or arm, and then by tile, with a pass last. The list is empty off turn and when the round is
   * over.
   */
  public List<Move> legalMoves() {
    return seat == position.turn() ? new MoveList(position) : List.of();
  }

  /**
   * {@return the legal moves that really differ, in their order} Of those that the rules cannot
   * tell apart, such as one tile on two ends that show the same value, the one on the shortest arm
   * stays. A tile with one move here needs no question of where it goes.
   *
   * @since 0.3.0
   */
  public List<Move> distinctMoves() {
    return seat == position.turn() ? DistinctMoves.of(state()) : List.of();
  }

  /**
   * {@return the legal move that a tile dropped on an arm stands for; empty if there is none} Bare
   * toes are filled in their order, so a tile dropped on any of them goes to the next.
   *
   * @param tile the tile
   * @param arm an arm of this view's {@link #board}
   * @since 0.3.0
   */
  public Optional<Move> moveOn(Tile tile, Arm arm) {
    Optional<ForcedArm> nextToe = forcedArm().filter(forced -> arm.isBare());
    Move move = nextToe.map(toe -> Move.place(tile, toe.arm())).orElse(arm.move(tile));
    return legalMoves().contains(move) ? Optional.of(move) : Optional.empty();
  }

  /**
   * {@return why this seat may not make a move now; empty if it may}
   *
   * @param move the move
   * @since 0.3.0
   */
  public Optional<Reason> whyIllegal(Move move) {
    return state().whyIllegal(seat, move);
  }

  /**
   * {@return why this seat may place a tile nowhere now; empty if it may place it} The reason is
   * {@code DOES_NOT_MATCH} only if no arm shows one of its halves.
   *
   * @param tile the tile
   * @since 0.3.0
   */
  public Optional<Reason> whyBarred(Tile tile) {
    if (legalMoves().stream().anyMatch(move -> move.tile().equals(Optional.of(tile)))) {
      return Optional.empty();
    }
    return legalMoves().isEmpty() || !hand().contains(tile)
        ? whyIllegal(Move.open(tile))
        : Optional.of(Refusals.whyNowhere(position, tile));
  }

  /** {@return the tiles in other hands and in the boneyard, all together and sorted} */
  public List<Tile> unseenTiles() {
    TileSet unseen = position.setup().start().tiles().minus(position.hand(seat));
    for (Move move : Boards.placements(position)) {
      unseen = unseen.without(Moves.tile(move.code));
    }
    return new TileList(unseen);
  }

  /** {@return this view without the seat's own tiles} */
  public SpectatorView spectatorView() {
    return new SpectatorView(rules(), position);
  }
}
