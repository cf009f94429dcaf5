package games.domino.core.geometry;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.Immutable;
import games.domino.core.Board;
import java.util.List;

/**
 * Where everything on a {@link Board} lies in a rectangle, in the rectangle's own unit and from its
 * top left corner. No tile, spot or label overlaps another. Doubles lie crosswise, and each tile
 * touches the one before it by the matching half, unless a link joins them.
 *
 * <p>Ask again after every move. Tiles stay put while {@link #tileWidth} stays the same. The one
 * exception is a double that opens new arms when the tiles can shrink no further: the others must
 * still make room for those arms.
 *
 * @param tileWidth the short side of every tile, which is half of its long side
 * @param bounds the rectangle itself if everything fits. Otherwise it is larger, and the client
 *     scrolls; x and y are negative where it has grown to the left or upward
 * @param tiles every tile on the board
 * @param spots by arm number, the square where each arm goes on; before a line's first tile, one
 *     spot for that tile
 * @param labels by arm number, room at the head of each train for its name and marker, at least
 *     five times the smallest tile width long and one tile's length high; empty in other layouts
 * @param links thin strips to draw under all else. They lead from the engine to each train, and in
 *     Chicken Foot from a double to each toe that lies aside to leave room for other feet
 * @since 0.3.0
 */
@Immutable
@SuppressWarnings("Immutable") // The lists are copied.
public record Geometry(
    double tileWidth,
    Box bounds,
    List<LaidTile> tiles,
    List<Box> spots,
    List<Box> labels,
    List<Box> links) {
  /** Large steps, since every step moves the tiles. */
  private static final double SHRINK = 0.87;

  /**
   * Copies the lists.
   *
   * @param tileWidth a tile's short side
   * @param bounds what holds everything
   * @param tiles the tiles
   * @param spots where the arms go on
   * @param labels where the trains are named
   * @param links what joins tiles that lie apart
   */
  public Geometry {
    tiles = ImmutableList.copyOf(tiles);
    spots = ImmutableList.copyOf(spots);
    labels = ImmutableList.copyOf(labels);
    links = ImmutableList.copyOf(links);
  }

  /**
   * {@return the places of a board's tiles} The same arguments give the same result everywhere.
   * Tiles may reach the rectangle's edge, so take any margin off first.
   *
   * @param board the board
   * @param width the rectangle's width
   * @param height the rectangle's height
   * @param smallestTileWidth the least that a tile's short side may shrink to; 12 suits a phone
   * @throws IllegalArgumentException if a size is not a number from 0.000001 to 1,000,000,000
   */
  public static Geometry of(Board board, double width, double height, double smallestTileWidth) {
    checkSize("width", width);
    checkSize("height", height);
    checkSize("smallestTileWidth", smallestTileWidth);
    // More arms need more room, so they start smaller. A float's multiples are exact in a double,
    // which keeps rounding from pushing one tile into the next.
    double span = Math.min(Math.max(width, height), Math.min(width, height) * 4 / 3);
    float size = (float) (span / (14 + Math.max(board.arms().size(), 2) / 2.0));
    for (; size > smallestTileWidth; size = (float) (size * SHRINK)) {
      Sketch sketch = Lanes.sketch(board, width / size, height / size, smallestTileWidth / size);
      if (sketch.fits()) {
        return sketch.scaled(size, width, height);
      }
    }
    return Lanes.sketch(board, width / smallestTileWidth, height / smallestTileWidth, 1)
        .scaled(smallestTileWidth, width, height);
  }

  private static void checkSize(String name, double size) {
    checkArgument(
        size >= 1e-6 && size <= 1e9,
        "%s must be a positive number, from 0.000001 to 1,000,000,000, but is %s",
        name,
        size);
  }
}
