package games.domino.core;

import games.domino.core.internal.round.Position;
import java.util.AbstractList;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** A position's legal moves, read off its masks on demand. */
final class MoveList extends AbstractList<Move> implements RandomAccess {
  private final Position position;
  private final int size;

  MoveList(Position position) {
    this.position = position;
    this.size = position.moveCount();
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public Move get(int index) {
    return Move.at(position.move(Objects.checkIndex(index, size)));
  }

  @Override
  public boolean contains(@Nullable Object other) {
    return other instanceof Move move && position.isLegal(move.code);
  }
}
