package games.domino.sim;

import com.google.common.primitives.Ints;
import games.domino.core.Match;
import games.domino.sim.internal.game.Scorecard;
import games.domino.sim.internal.run.Batch;
import games.domino.sim.internal.schedule.Lineup;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * One game of a {@link Tournament}.
 *
 * @param game the game's number, from 0
 * @param dealId the number of its deal, from 0
 * @param players the entrants' names, by side
 * @param seats the names of those who played, by seat: for a partnership, those of its partners
 * @param match the game at its end; after a forfeit, with the offender on turn unless it was given
 *     up on
 * @param winningSide the side that won; empty for a tie, and for a forfeit among more than two
 *     sides
 * @param forfeit which side forfeited and why; empty if the game was played to its end
 */
public record GameResult(
    long game,
    long dealId,
    List<String> players,
    List<String> seats,
    Match match,
    OptionalInt winningSide,
    Optional<String> forfeit) {

  static GameResult of(Batch.Game game, Lineup lineup) {
    Scorecard card = game.played().card();
    int winner = card.winnerSide();
    return new GameResult(
        game.number(),
        game.deal(),
        Arrays.stream(game.seating().entrants()).mapToObj(lineup.names()::get).toList(),
        Arrays.stream(game.seating().members()).mapToObj(lineup.members()::get).toList(),
        game.played().match(),
        winner == Scorecard.NOBODY ? OptionalInt.empty() : OptionalInt.of(winner),
        card.isForfeit() ? Optional.of(card.note()) : Optional.empty());
  }

  @Override
  public String toString() {
    return "game " + game + " " + players + ": " + forfeit.orElseGet(this::outcome);
  }

  private String outcome() {
    return match.rules().isSingleRound()
        ? match.round().outcome().orElseThrow().toString()
        : match.outcome().orElseThrow()
            + "; points "
            + Ints.join(" ", Scorecard.of(match).points());
  }
}
