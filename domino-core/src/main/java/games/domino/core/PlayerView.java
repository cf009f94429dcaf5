package games.domino.core;

import com.google.errorprone.annotations.Immutable;
import games.domino.core.internal.Position;
import games.domino.core.internal.Tiles;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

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
   * and then by tile. The list is empty off turn and when the round is over.
   */
  public List<Move> legalMoves() {
    return seat == position.turn() ? new MoveList(position) : List.of();
  }

  /** {@return the tiles in other hands and in the boneyard, all together and sorted} */
  public List<Tile> unseenTiles() {
    long unseen = rules().variant.tiles() & ~position.hand(seat);
    for (Tile tile : line().tiles()) {
      unseen &= ~Tiles.bit(tile.index);
    }
    return new TileList(unseen);
  }

  /** {@return this view without the seat's own tiles} */
  public SpectatorView spectatorView() {
    return new SpectatorView(rules(), position);
  }

  @Override
  public List<PlayedMove> history() {
    return History.of(position, drawer -> drawer == seat);
  }

  @Override
  public Map<String, Object> toMap() {
    return ViewMaps.ofPlayer(this);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PlayerView that
        && seat == that.seat
        && hand().equals(that.hand())
        && facts().equals(that.facts());
  }

  @Override
  public int hashCode() {
    return Objects.hash(seat, hand(), facts());
  }
}
