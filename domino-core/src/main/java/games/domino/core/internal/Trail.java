package games.domino.core.internal;

import com.google.errorprone.annotations.Immutable;
import org.jspecify.annotations.Nullable;

/** A position that a playout went through without keeping it. It is played again when needed. */
@Immutable
final class Trail extends Past {
  private final Position from;

  @SuppressWarnings("Immutable") // Never written after construction.
  private final short[] moves;

  private final int count;

  @SuppressWarnings("Immutable") // Threads that race for it make equal ones.
  private volatile @Nullable Position replayed;

  /** Takes the array over. The position is the one after its first {@code count} moves. */
  Trail(Position from, short[] moves, int count) {
    this.from = from;
    this.moves = moves;
    this.count = count;
  }

  @Override
  Position position() {
    Position position = replayed;
    if (position == null) {
      position = from;
      for (int n = 0; n < count; n++) {
        position = position.play(moves[n]);
      }
      replayed = position;
    }
    return position;
  }
}
