package games.domino.sim.table;

import games.domino.core.GameState;
import games.domino.core.LeadRule;
import games.domino.core.Match;
import games.domino.core.Move;
import games.domino.core.PlayerView;
import java.util.List;

/** Why a round's leader is the one to open it. */
public enum Opening {
  /** The computer holds the highest tile, and has yet to show which kind that is. */
  HIGHEST,
  HIGHEST_DOUBLE,
  /** No double was dealt. */
  HEAVIEST_TILE,
  FIRST_SEAT,
  ROTATION,
  LAST_WINNER,
  /** It opened the last round, which nobody won. */
  AFTER_TIE;

  static Opening of(Match match) {
    PlayerView view = match.view(Table.PERSON);
    if (view.opensWithHighest()) {
      return view.line()
          .opening()
          .or(() -> view.legalMoves().stream().findFirst().flatMap(Move::tile))
          .map(tile -> tile.isDouble() ? HIGHEST_DOUBLE : HEAVIEST_TILE)
          .orElse(HIGHEST);
    }
    if (view.context().freeOpener().isEmpty()) {
      return FIRST_SEAT;
    }
    if (view.rules().leadRule() == LeadRule.ROTATE) {
      return ROTATION;
    }
    List<GameState> rounds = match.rounds();
    boolean won = rounds.get(rounds.size() - 2).outcome().orElseThrow().winningSide().isPresent();
    return won ? LAST_WINNER : AFTER_TIE;
  }
}
