package games.domino.core.internal.round;

import com.google.errorprone.annotations.Immutable;

/** What a position points back to: the position before it, or a {@link Sprint} that leads there. */
@Immutable
abstract sealed class Past permits Position, Sprint {
  abstract Position position();
}
