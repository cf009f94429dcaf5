package games.domino.core;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.Immutable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A row of tiles on the {@link Board} with one open end: an end of a line, a train, or a toe.
 *
 * @param number its place among the board's arms, from 0; around an engine, what moves call it
 * @param end which end of a line it is; empty around an engine
 * @param root the tile that it grows from: the centre, a spinner, or the double of a foot
 * @param tiles its tiles, from the root outward
 * @param value the value that a tile must match to go here
 * @param count what it adds to a line's total for fives and threes; 0 around an engine
 * @param owner the seat whose train it is; empty for the Mexican train, and in other layouts
 * @param hasMarker whether it is a train with a marker, which every seat may play on
 * @param hasOpenDouble whether it is a train that ends in a double that must be covered
 * @param isBare whether it is a toe of a foot, or of the engine, that still awaits its tile
 * @since 0.2.0
 */
@Immutable
@SuppressWarnings("Immutable") // The list is copied.
public record Arm(
    int number,
    Optional<End> end,
    Tile root,
    List<PlacedTile> tiles,
    int value,
    int count,
    OptionalInt owner,
    boolean hasMarker,
    boolean hasOpenDouble,
    boolean isBare) {
  /**
   * Copies the list of tiles.
   *
   * @param number its place
   * @param end its end of a line
   * @param root what it grows from
   * @param tiles its tiles
   * @param value what it shows
   * @param count what it counts
   * @param owner whose train it is
   * @param hasMarker whether it is open to all
   * @param hasOpenDouble whether it must be covered
   * @param isBare whether it must be filled
   */
  public Arm {
    tiles = ImmutableList.copyOf(tiles);
  }

  /**
   * {@return the move that places a tile here, legal or not}
   *
   * @param tile the tile
   */
  public Move move(Tile tile) {
    return end.isPresent() ? Move.place(tile, end.get()) : Move.place(tile, number);
  }

  /**
   * {@return the tile at its open end: its last, or its root while it has none}
   *
   * @since 0.3.0
   */
  public Tile tip() {
    return tiles.isEmpty() ? root : tiles.get(tiles.size() - 1).tile();
  }

  /** Its marks, as text and maps spell them. */
  List<String> marks() {
    if (isBare) {
      return List.of("bare");
    }
    if (hasOpenDouble) {
      return hasMarker ? List.of("marker", "open-double") : List.of("open-double");
    }
    return hasMarker ? List.of("marker") : List.of();
  }

  /** The same in every run, as that of an enum is not. */
  @Override
  public int hashCode() {
    return Objects.hash(number, root, tiles);
  }

  /** {@return its name, its tiles as they face, and any marks, for people} */
  @Override
  public String toString() {
    List<String> text = new ArrayList<>();
    text.add(end.map(End::letter).orElse("@" + number) + ":");
    tiles.forEach(tile -> text.add(tile.toString()));
    marks().forEach(mark -> text.add("(" + mark + ")"));
    return String.join(" ", text);
  }
}
