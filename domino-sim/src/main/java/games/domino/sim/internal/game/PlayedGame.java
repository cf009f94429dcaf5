package games.domino.sim.internal.game;

import com.google.common.base.Joiner;
import com.google.common.collect.Lists;
import games.domino.core.GameState;
import games.domino.core.IllegalMoveException;
import games.domino.core.Match;
import games.domino.core.MatchContext;
import games.domino.core.player.Player;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;

/** A game that has ended, by the rules or by a forfeit. */
public record PlayedGame(Match match, Scorecard card) {
  /** Joins the rounds of a match in a cell. */
  public static final Joiner ROUNDS = Joiner.on(" ; ");

  /** A match is taken to be endless if this many rounds leave its totals as they were. */
  private static final int IDLE_ROUNDS = 10_000;

  /** As {@link #play} and faster, for built-in players, which never forfeit. */
  public static PlayedGame playOut(
      Match start, UnaryOperator<Match> nextRound, Player[] players, RandomGenerator[] streams) {
    List<Player> bySeat = Arrays.asList(players);
    List<RandomGenerator> randoms = Arrays.asList(streams);
    for (Match match = start; ; match = checkProgress(nextRound.apply(match))) {
      match = match.playOutRound(bySeat, randoms);
      if (match.isOver()) {
        return new PlayedGame(match, Scorecard.of(match));
      }
    }
  }

  /** Plays a game, with a player and a random stream for each seat. */
  public static PlayedGame play(
      Match start, UnaryOperator<Match> nextRound, Player[] players, RandomGenerator[] streams) {
    Match match = start;
    try {
      while (!match.isOver()) {
        if (match.round().isOver()) {
          match = checkProgress(nextRound.apply(match));
        }
        int seat = match.turn();
        match = match.play(players[seat].choose(match.view(), streams[seat]));
      }
    } catch (Forfeit | IllegalMoveException e) {
      return forfeited(match, match.turn(), String.valueOf(e.getMessage()));
    }
    return new PlayedGame(match, Scorecard.of(match));
  }

  /** The game that a seat has lost for its side. */
  public static PlayedGame forfeited(Match match, int seat, String cause) {
    return new PlayedGame(match, Scorecard.forfeit(match, match.rules().sideOf(seat), cause));
  }

  /** The {@code deal} and {@code moves} cells of its row, with the comma between them. */
  public String recording() {
    List<GameState> rounds = match.rounds();
    List<String> moves = Lists.transform(rounds, round -> Joiner.on(' ').join(round.moves()));
    return ROUNDS.join(Lists.transform(rounds, GameState::deal)) + "," + ROUNDS.join(moves).strip();
  }

  private static Match checkProgress(Match match) {
    MatchContext now = match.round().context();
    if (now.round() % IDLE_ROUNDS == 0
        && match.rounds().get(now.round() - IDLE_ROUNDS).context().scores().equals(now.scores())) {
      throw new RunFailure(
          ("a match of " + match.rules() + " never ends: its totals are still " + now.scores())
              + (" after " + IDLE_ROUNDS + " more rounds; change the rules, or limit its rounds"));
    }
    return match;
  }
}
