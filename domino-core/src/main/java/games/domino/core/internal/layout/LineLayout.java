package games.domino.core.internal.layout;

import com.google.errorprone.annotations.Immutable;
import games.domino.core.internal.bits.Moves;

/**
 * A line, with two ends or a spinner's four.
 *
 * @param ends as {@link Ends} reads them
 * @param spinner whether the rules have one
 */
@Immutable
public record LineLayout(int ends, boolean spinner) implements Layout {
  @Override
  public long places() {
    int open = awaitsOpening() ? 0 : Ends.isOpen(ends, Moves.UP) ? Moves.ENDS : 2;
    return (1L << open) - 1;
  }

  @Override
  public long playable(int seat) {
    return places();
  }

  @Override
  public int value(int place) {
    return Ends.value(ends, place);
  }

  @Override
  public Layout after(int seat, int move) {
    return Moves.placesTile(move) ? new LineLayout(Ends.after(ends, move, spinner), spinner) : this;
  }

  @Override
  public boolean awaitsOpening() {
    return ends == Ends.EMPTY;
  }
}
