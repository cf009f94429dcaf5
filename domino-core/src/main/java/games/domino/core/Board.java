package games.domino.core;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.Immutable;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * The tiles on the table under any layout, as a user interface draws them: one in the centre, and
 * arms that grow from it or from a later double.
 *
 * @since 0.2.0
 */
@Immutable
public final class Board {
  private final LayoutRule layout;
  private final Optional<Tile> center;
  private final ImmutableList<Arm> arms;

  Board(LayoutRule layout, Optional<Tile> center, ImmutableList<Arm> arms) {
    this.layout = layout;
    this.center = center;
    this.arms = arms;
  }

  /** {@return how the tiles lie} */
  public LayoutRule layout() {
    return layout;
  }

  /** {@return the engine, or a line's opening tile; empty only before a line's first tile} */
  public Optional<Tile> center() {
    return center;
  }

  /** {@return the arms by number, or a line's open ends in the order left, right, up, down} */
  public List<Arm> arms() {
    return arms;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Board that
        && layout == that.layout
        && center.equals(that.center)
        && arms.equals(that.arms);
  }

  @Override
  public int hashCode() {
    return Objects.hash(center, arms);
  }

  /** {@return the centre and then each arm, for people} */
  @Override
  public String toString() {
    StringJoiner text = new StringJoiner(" | ");
    center.ifPresent(tile -> text.add(tile.toString()));
    arms.forEach(arm -> text.add(arm.toString()));
    return text.toString();
  }
}
