package games.domino.core.internal.layout;

import com.google.errorprone.annotations.Immutable;
import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.bits.TileSet;

/**
 * The places where tiles can go, and who may use them. All of it is public knowledge. Places are
 * numbered as in {@link Moves}, and a set of them is a mask.
 */
@Immutable
public sealed interface Layout permits LineLayout, FootLayout, TrainLayout {
  /** The places that show a value. */
  long places();

  /** Those of the places that a seat may play on now. */
  long playable(int seat);

  /** The value that one of the {@link #places} shows. */
  int value(int place);

  /** The layout after a seat's legal move. */
  Layout after(int seat, int move);

  /** Whether this is a line without a tile. */
  default boolean awaitsOpening() {
    return false;
  }

  /** Whether the placement that has just led to this layout lets its seat move again. */
  default boolean keepsTurn(int seat, int move) {
    return false;
  }

  /** Whether a seat has yet to finish a first turn that differs from the others. */
  default boolean isFirstTurn(int seat) {
    return false;
  }

  /** Whether a seat may pass whatever it holds, and may not draw. */
  default boolean mayStop(int seat) {
    return false;
  }

  /** The passes in a row toward a block, if a seat passes now after so many. */
  default int countPass(int seat, int passes) {
    return passes + 1;
  }

  default boolean isPlayable(int seat, int place) {
    return (playable(seat) >>> place & 1) != 0;
  }

  /** Whether a seat that holds the tile, and may choose it, could make a placement. */
  default boolean accepts(int seat, int placement) {
    int place = Moves.place(placement);
    return awaitsOpening()
        ? place == Moves.OPENING
        : isPlayable(seat, place) && TileSet.suit(value(place)).contains(Moves.tile(placement));
  }

  /** The tiles that a seat could place. */
  default TileSet fitting(int seat) {
    TileSet tiles = TileSet.EMPTY;
    for (long places = playable(seat); places != 0; places &= places - 1) {
      tiles = tiles.or(TileSet.suit(value(Long.numberOfTrailingZeros(places))));
    }
    return tiles;
  }
}
