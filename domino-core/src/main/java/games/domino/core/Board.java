package games.domino.core;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.Immutable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * The tiles on the table under any layout, as a user interface draws them: one in the centre, and
 * arms that grow from it or from a later double.
 *
 * @param layout how the tiles lie
 * @param center the engine, or a line's opening tile; empty only before a line's first tile
 * @param arms by number, or a line's open ends in the order left, right, up, down
 * @since 0.2.0
 */
@Immutable
@SuppressWarnings("Immutable") // The list is copied.
public record Board(LayoutRule layout, Optional<Tile> center, List<Arm> arms) {
  /**
   * Copies the list of arms.
   *
   * @param layout how the tiles lie
   * @param center the tile in the centre
   * @param arms the arms
   */
  public Board {
    arms = ImmutableList.copyOf(arms);
  }

  /** The same in every run, as that of an enum is not. */
  @Override
  public int hashCode() {
    return Objects.hash(center, arms);
  }

  /** {@return the centre and then each arm, for people} */
  @Override
  public String toString() {
    List<String> text = new ArrayList<>();
    center.ifPresent(tile -> text.add(tile.toString()));
    arms.forEach(arm -> text.add(arm.toString()));
    return String.join(" | ", text);
  }
}
