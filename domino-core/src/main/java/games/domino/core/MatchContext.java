package games.domino.core;

import com.google.errorprone.annotations.Immutable;
import games.domino.core.internal.MatchScore;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** What a round inherits from the match around it. All of it is public knowledge. */
@Immutable
public final class MatchContext {
  final MatchScore standing;

  MatchContext(MatchScore standing) {
    this.standing = standing;
  }

  /** {@return the round's number, from 0} */
  public int round() {
    return standing.round();
  }

  /** {@return the points that win the match, or 0 if this round is the whole game} */
  public int target() {
    return standing.target();
  }

  /** {@return each side's points from earlier rounds} */
  public List<Integer> scores() {
    return standing.scores();
  }

  /**
   * {@return the seat that the {@link LeadRule} lets open with any tile; empty if the {@link
   * OpeningRule} decides}
   */
  public OptionalInt freeOpener() {
    return standing.opener() == MatchScore.BY_OPENING_RULE
        ? OptionalInt.empty()
        : OptionalInt.of(standing.opener());
  }

  /** {@return the factor on this round's award: 1, unless ties have doubled it} */
  public int multiplier() {
    return standing.multiplier();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MatchContext that && standing.equals(that.standing);
  }

  @Override
  public int hashCode() {
    return standing.hashCode();
  }

  @Override
  public String toString() {
    return SaveFormat.context(standing);
  }
}
