package games.domino.core;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import com.google.errorprone.annotations.Immutable;
import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.text.Words;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * A row of tiles on the {@link Board} with one open end: an end of a line, a train, or a toe.
 *
 * @since 0.2.0
 */
@Immutable
public final class Arm {
  /** What the layout says about an arm, besides its tiles. */
  enum Mark {
    MARKER,
    OPEN_DOUBLE,
    BARE
  }

  private final int place;
  private final Tile root;
  private final ImmutableList<PlacedTile> tiles;
  private final int value;
  private final int count;
  private final OptionalInt owner;
  final ImmutableSet<Mark> marks;

  Arm(
      int place,
      Tile root,
      ImmutableList<PlacedTile> tiles,
      int value,
      int count,
      OptionalInt owner,
      Set<Mark> marks) {
    this.place = place;
    this.root = root;
    this.tiles = tiles;
    this.value = value;
    this.count = count;
    this.owner = owner;
    this.marks = Sets.immutableEnumSet(marks);
  }

  /** {@return its place among the board's arms, from 0; around an engine, what moves call it} */
  public int number() {
    return place < Moves.ENDS ? place : place - Moves.FIRST_ARM;
  }

  /** {@return which end of a line it is; empty around an engine} */
  public Optional<End> end() {
    return move(root).end();
  }

  /**
   * {@return the move that places a tile here, legal or not}
   *
   * @param tile the tile
   */
  public Move move(Tile tile) {
    return Move.at(Moves.placement(tile.index, place));
  }

  /** {@return the tile that it grows from: the centre, a spinner, or the double of a foot} */
  public Tile root() {
    return root;
  }

  /** {@return its tiles, from the root outward} */
  public List<PlacedTile> tiles() {
    return tiles;
  }

  /** {@return the value that a tile must match to go here} */
  public int value() {
    return value;
  }

  /** {@return what it adds to a line's total for fives and threes; 0 around an engine} */
  public int count() {
    return count;
  }

  /** {@return the seat whose train it is; empty for the Mexican train, and in other layouts} */
  public OptionalInt owner() {
    return owner;
  }

  /** {@return whether it is a train with a marker, which every seat may play on} */
  public boolean hasMarker() {
    return marks.contains(Mark.MARKER);
  }

  /** {@return whether it is a train that ends in a double that must be covered} */
  public boolean hasOpenDouble() {
    return marks.contains(Mark.OPEN_DOUBLE);
  }

  /** {@return whether it is a toe of a foot, or of the engine, that still awaits its tile} */
  public boolean isBare() {
    return marks.contains(Mark.BARE);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Arm that
        && place == that.place
        && root.equals(that.root)
        && tiles.equals(that.tiles)
        && count == that.count
        && owner.equals(that.owner)
        && marks.equals(that.marks);
  }

  @Override
  public int hashCode() {
    return Objects.hash(place, root, tiles);
  }

  /** {@return its name, its tiles as they face, and any marks, for people} */
  @Override
  public String toString() {
    StringJoiner text =
        new StringJoiner(" ").add(end().map(End::letter).orElse("@" + number()) + ":");
    tiles.forEach(tile -> text.add(tile.toString()));
    marks.forEach(mark -> text.add("(" + Words.spell(mark) + ")"));
    return text.toString();
  }
}
