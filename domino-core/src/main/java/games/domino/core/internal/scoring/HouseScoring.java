package games.domino.core.internal.scoring;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.Immutable;
import games.domino.core.ScoreItem;
import games.domino.core.internal.round.Position;
import java.util.OptionalInt;

/** A user's house rules, all together, in the engine's terms. Search may assume nothing of them. */
@Immutable
public interface HouseScoring {
  /** What they add for the move that led to a position, which is not over. */
  ImmutableList<ScoreItem> afterMove(Position after);

  ImmutableList<ScoreItem> afterRound(Result result);

  OptionalInt nextOpener(Result result);
}
