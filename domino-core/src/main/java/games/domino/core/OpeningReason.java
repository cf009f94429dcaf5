package games.domino.core;

import games.domino.core.internal.scoring.MatchScore;
import games.domino.core.internal.scoring.Result;
import java.util.List;
import java.util.Optional;

/**
 * Why a round's leader is the one to open it. More reasons may be added.
 *
 * @since 0.3.0
 */
public enum OpeningReason {
  /** Another seat holds the highest tile, and has yet to show which kind that is. */
  HIGHEST,
  /** It holds the highest double. */
  HIGHEST_DOUBLE,
  /** It holds the heaviest tile, and no double was dealt. */
  HEAVIEST_TILE,
  /** Another seat holds the lowest tile, and has yet to show which kind that is. */
  LOWEST,
  /** It holds the lowest double. */
  LOWEST_DOUBLE,
  /** It holds the lightest tile, and no double was dealt. */
  LIGHTEST_TILE,
  /** It is seat 0, and no tile is forced. */
  FIRST_SEAT,
  /** It follows the last round's opener. */
  ROTATION,
  /** It won the last round. */
  LAST_WINNER,
  /** It opened the last round, which nobody won. */
  AFTER_TIE,
  /** The program or a house rule has chosen it. */
  CHOSEN;

  /** Why six-love has a later round open as the first one did. */
  public enum Restart {
    /** The last round was tied. */
    TIE,
    /** A side with no points won, so all totals went back to 0. */
    LOVE;

    static Optional<Restart> of(Match match) {
      boolean restarts =
          match.rules().love()
              && match.rules().leadRule() != LeadRule.OPENING
              && match.round().context().freeOpener().isEmpty();
      return lastRound(match).filter(last -> restarts).map(last -> last.isTie() ? TIE : LOVE);
    }
  }

  static OpeningReason of(Match match, PlayerView view) {
    Optional<Boolean> isDouble =
        view.board()
            .center()
            .or(() -> view.legalMoves().stream().findFirst().flatMap(Move::tile))
            .map(Tile::isDouble);
    return switch (view.openingRule()) {
      case HIGHEST -> isDouble.map(is -> is ? HIGHEST_DOUBLE : HEAVIEST_TILE).orElse(HIGHEST);
      case LOWEST -> isDouble.map(is -> is ? LOWEST_DOUBLE : LIGHTEST_TILE).orElse(LOWEST);
      case FREE -> withAnyTile(match, view);
    };
  }

  private static OpeningReason withAnyTile(Match match, PlayerView view) {
    int opener = view.context().score.opener();
    if (opener == MatchScore.BY_OPENING_RULE) {
      return FIRST_SEAT;
    }
    Result last = lastRound(match).orElse(null);
    if (last == null || opener != match.rules().variant.match().openerByLeadRule(last)) {
      return CHOSEN;
    }
    if (match.rules().leadRule() == LeadRule.ROTATE) {
      return ROTATION;
    }
    return last.isTie() ? AFTER_TIE : LAST_WINNER;
  }

  private static Optional<Result> lastRound(Match match) {
    List<SpectatorView> earlier = match.earlierRounds();
    return earlier.isEmpty()
        ? Optional.empty()
        : Optional.of(Result.of(earlier.get(earlier.size() - 1).position));
  }
}
