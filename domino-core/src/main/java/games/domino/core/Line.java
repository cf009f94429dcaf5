package games.domino.core;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.errorprone.annotations.Immutable;
import games.domino.core.internal.round.Position;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The tiles on the table, as a user interface draws them. The opening tile lies with its low half
 * to the left. The left and right arms grow from it, and the up and down arms from the spinner.
 *
 * <p>Lines are equal when the same tiles lie in the same places, whatever the order of play.
 */
@Immutable
public final class Line {
  // Transient, so that a serializer that reads fields cannot reach the hidden tiles.
  private final transient Position position;

  Line(Position position) {
    checkState(
        position.variant().isLine(),
        "these tiles lie around an engine, not in a line; ask for board() instead");
    this.position = position;
  }

  /** {@return the first tile played; empty before the opening move} */
  public Optional<Tile> opening() {
    return tiles().stream().findFirst();
  }

  /** {@return the first double played, if the rules make it a spinner} */
  public Optional<Tile> spinner() {
    return position.variant().spinner()
        ? tiles().stream().filter(Tile::isDouble).findFirst()
        : Optional.empty();
  }

  /**
   * {@return the tiles played on an end, from the inside outward}
   *
   * @param end which arm
   */
  public List<PlacedTile> arm(End end) {
    return Boards.tilesOn(end.index, Boards.placements(position), position.layout());
  }

  /** {@return every tile on the table, in the order played} */
  public List<Tile> tiles() {
    List<Move> placements = Boards.placements(position);
    return Numbered.list(placements.size(), n -> placements.get(n).tile().orElseThrow());
  }

  /** {@return the value that each open end shows, in the order left, right, up, down} */
  public Map<End, Integer> ends() {
    return Maps.toMap(openEnds(), end -> position.layout().value(end.index));
  }

  /**
   * {@return what each open end adds to {@link #endTotal}, in the order left, right, up, down}
   *
   * @since 0.2.0
   */
  public Map<End, Integer> counts() {
    return Maps.toMap(openEnds(), end -> Boards.count(position, end.index));
  }

  /** {@return the total of the open ends as fives and threes count it; 0 for an empty table} */
  public int endTotal() {
    return counts().values().stream().mapToInt(Integer::intValue).sum();
  }

  private List<End> openEnds() {
    return Arrays.asList(End.values()).subList(0, Long.bitCount(position.layout().places()));
  }

  private List<List<PlacedTile>> arms() {
    return Arrays.stream(End.values()).map(this::arm).toList();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Line that
        && opening().equals(that.opening())
        && spinner().equals(that.spinner())
        && arms().equals(that.arms());
  }

  @Override
  public int hashCode() {
    return Objects.hash(opening(), spinner(), arms());
  }

  /** {@return the tiles from left to right as they face, then any arms of the spinner} */
  @Override
  public String toString() {
    List<String> text = new ArrayList<>();
    Lists.reverse(arm(End.LEFT)).forEach(tile -> text.add(tile.outer() + "-" + tile.inner()));
    opening().ifPresent(tile -> text.add(tile.toString()));
    for (End end : List.of(End.RIGHT, End.UP, End.DOWN)) {
      List<PlacedTile> arm = arm(end);
      if (end != End.RIGHT && !arm.isEmpty()) {
        text.add(end.letter() + ":");
      }
      arm.forEach(tile -> text.add(tile.toString()));
    }
    return String.join(" ", text);
  }
}
