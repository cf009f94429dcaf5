package games.domino.core;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.errorprone.annotations.Immutable;
import games.domino.core.internal.bits.TileSet;
import games.domino.core.internal.bits.Tiles;
import games.domino.core.internal.text.Messages;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A domino, written low half first: {@code 3-5}. There is one instance of each. Tiles sort by low
 * half, then high half.
 */
@Immutable
public final class Tile implements Comparable<Tile> {
  private static final Tile[] ALL = new Tile[Tiles.LIMIT];

  /** Each tile under both of its spellings. */
  private static final Map<String, Tile> BY_TEXT = new HashMap<>();

  static {
    for (int index : TileSet.upTo(Tiles.MAX_VALUE).toArray()) {
      Tile tile = new Tile(index);
      ALL[index] = tile;
      BY_TEXT.put(tile.text, tile);
      BY_TEXT.put(tile.reversed, tile);
    }
  }

  final int index;
  private final int low;
  private final int high;
  private final String text;
  private final String reversed;

  private Tile(int index) {
    this.index = index;
    this.low = Tiles.low(index);
    this.high = Tiles.high(index);
    this.text = low + "-" + high;
    this.reversed = high + "-" + low;
  }

  /**
   * {@return the tile with these halves, in either order}
   *
   * @param first the pips on one half
   * @param second the pips on the other half
   * @throws IllegalArgumentException if a half is not from 0 to 12
   */
  public static Tile of(int first, int second) {
    checkArgument(
        isValue(first) && isValue(second),
        "no tile %s-%s: each half must be from 0 to 12",
        first,
        second);
    return at(Tiles.index(first, second));
  }

  /**
   * {@return the tile written as {@code 3-5} or {@code 5-3}}
   *
   * @param text the tile in notation
   * @throws IllegalArgumentException if the text is not a tile
   */
  public static Tile parse(String text) {
    Tile tile = BY_TEXT.get(text.strip());
    if (tile == null) {
      throw new IllegalArgumentException(
          Messages.quote(text) + " is not a tile; expected two values from 0 to 12, such as 3-5");
    }
    return tile;
  }

  /** The tile that a text's first characters spell. */
  static @Nullable Tile atStartOf(String text, int length) {
    return BY_TEXT.get(text.substring(0, length));
  }

  /** The tile in notation, with one of its halves first. */
  String startingWith(int half) {
    return half == low ? text : reversed;
  }

  static Tile at(int index) {
    return ALL[index];
  }

  private static boolean isValue(int value) {
    return value >= 0 && value <= Tiles.MAX_VALUE;
  }

  /** {@return the pips on the lower half} */
  public int low() {
    return low;
  }

  /** {@return the pips on the higher half} */
  public int high() {
    return high;
  }

  /** {@return the pips on both halves} */
  public int pips() {
    return low + high;
  }

  /** {@return whether both halves are the same} */
  public boolean isDouble() {
    return low == high;
  }

  /**
   * {@return whether a half shows the value}
   *
   * @param value a number of pips
   */
  public boolean has(int value) {
    return low == value || high == value;
  }

  /**
   * {@return the value left open when this tile is played on an end}
   *
   * @param value the value of that end
   * @throws IllegalArgumentException if neither half shows the value
   */
  public int otherHalf(int value) {
    checkArgument(has(value), "%s has no half that shows %s", this, value);
    return pips() - value;
  }

  @Override
  public int compareTo(Tile other) {
    return Integer.compare(Tiles.order(index), Tiles.order(other.index));
  }

  /** The same in every run, so that hash-ordered collections of tiles repeat too. */
  @Override
  public int hashCode() {
    return index;
  }

  @Override
  public String toString() {
    return text;
  }
}
