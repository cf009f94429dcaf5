package games.domino.table;

import games.domino.core.GameState;
import games.domino.core.LeadRule;
import games.domino.core.Match;
import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.Tile;
import java.util.List;
import java.util.Optional;

/** Why a round's leader is the one to open it. */
public enum OpeningReason {
  /** The computer holds the highest tile, and has yet to show which kind that is. */
  HIGHEST,
  HIGHEST_DOUBLE,
  /** No double was dealt. */
  HEAVIEST_TILE,
  /** The computer holds the lowest tile, and has yet to show which kind that is. */
  LOWEST,
  LOWEST_DOUBLE,
  /** No double was dealt. */
  LIGHTEST_TILE,
  FIRST_SEAT,
  ROTATION,
  LAST_WINNER,
  /** It opened the last round, which nobody won. */
  AFTER_TIE;

  /** Why six-love has a later round open as the first one did. */
  public enum Restart {
    TIE,
    /** A side with no points won, so all totals went back to 0. */
    LOVE;

    static Optional<Restart> of(Match match) {
      GameState round = match.round();
      boolean restarts =
          match.rules().love()
              && round.context().round() > 0
              && match.rules().leadRule() != LeadRule.OPENING
              && round.context().freeOpener().isEmpty();
      return restarts ? Optional.of(lastRoundWasWon(match) ? LOVE : TIE) : Optional.empty();
    }
  }

  static OpeningReason of(Match match) {
    PlayerView view = match.view(Session.PERSON);
    Optional<Boolean> isDouble =
        view.board()
            .center()
            .or(() -> view.legalMoves().stream().findFirst().flatMap(Move::tile))
            .map(Tile::isDouble);
    return switch (view.openingRule()) {
      case HIGHEST -> isDouble.map(is -> is ? HIGHEST_DOUBLE : HEAVIEST_TILE).orElse(HIGHEST);
      case LOWEST -> isDouble.map(is -> is ? LOWEST_DOUBLE : LIGHTEST_TILE).orElse(LOWEST);
      case FREE -> withAnyTile(match);
    };
  }

  private static OpeningReason withAnyTile(Match match) {
    if (match.round().context().freeOpener().isEmpty()) {
      return FIRST_SEAT;
    }
    if (match.rules().leadRule() == LeadRule.ROTATE) {
      return ROTATION;
    }
    return lastRoundWasWon(match) ? LAST_WINNER : AFTER_TIE;
  }

  private static boolean lastRoundWasWon(Match match) {
    List<GameState> rounds = match.rounds();
    return rounds.get(rounds.size() - 2).outcome().orElseThrow().winningSide().isPresent();
  }
}
