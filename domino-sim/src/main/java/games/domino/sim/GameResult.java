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

/** One game of a {@link Tournament}. */
public final class GameResult {
  private final Batch.Game game;
  private final Lineup lineup;

  GameResult(Batch.Game game, Lineup lineup) {
    this.game = game;
    this.lineup = lineup;
  }

  /** {@return the game's number, from 0} */
  public long game() {
    return game.number();
  }

  /** {@return the number of its deal, from 0} */
  public long dealId() {
    return game.deal();
  }

  /** {@return the entrants' names, by side} */
  public List<String> players() {
    return Arrays.stream(game.seating().entrants()).mapToObj(lineup.names()::get).toList();
  }

  /**
   * {@return the names of those who played, by seat: for a partnership, those of its partners}
   *
   * @since 0.2.0
   */
  public List<String> seats() {
    return Arrays.stream(game.seating().members()).mapToObj(lineup.members()::get).toList();
  }

  /**
   * {@return the game at its end; after a forfeit, with the offender on turn unless it was given up
   * on}
   */
  public Match match() {
    return game.played().match();
  }

  /** {@return the side that won; empty for a tie, and for a forfeit among more than two sides} */
  public OptionalInt winningSide() {
    int side = game.played().card().winnerSide();
    return side == Scorecard.NOBODY ? OptionalInt.empty() : OptionalInt.of(side);
  }

  /** {@return which side forfeited and why; empty if the game was played to its end} */
  public Optional<String> forfeit() {
    return Optional.of(game.played().card().note()).filter(note -> !note.isEmpty());
  }

  @Override
  public String toString() {
    return "game " + game() + " " + players() + ": " + forfeit().orElseGet(this::outcome);
  }

  private String outcome() {
    return match().rules().isSingleRound()
        ? match().round().outcome().orElseThrow().toString()
        : match().outcome().orElseThrow()
            + "; points "
            + Ints.join(" ", game.played().card().points());
  }
}
