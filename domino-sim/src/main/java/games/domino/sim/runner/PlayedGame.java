package games.domino.sim.runner;

import games.domino.core.IllegalMoveException;
import games.domino.core.Match;
import games.domino.core.Move;
import games.domino.core.player.Player;
import games.domino.sim.bots.Forfeit;
import games.domino.sim.results.Scorecard;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;

/** A game that has ended, by the rules or by a forfeit. */
public record PlayedGame(Match match, Scorecard card) {

  /** As {@link #play} and faster, for built-in players, which need no watching. */
  static PlayedGame playOut(
      Match start, UnaryOperator<Match> nextRound, Player[] players, RandomGenerator[] streams) {
    List<Player> bySeat = Arrays.asList(players);
    List<RandomGenerator> randoms = Arrays.asList(streams);
    for (Match match = start; ; match = nextRound.apply(match)) {
      match = match.playOutRound(bySeat, randoms);
      if (match.isOver()) {
        return new PlayedGame(match, Scorecard.of(match));
      }
    }
  }

  /** Plays a game on shuffled deals, with a player and a random stream for each seat. */
  public static PlayedGame play(Match start, Player[] players, RandomGenerator[] streams) {
    return play(start, Match::nextRound, players, streams);
  }

  static PlayedGame play(
      Match start, UnaryOperator<Match> nextRound, Player[] players, RandomGenerator[] streams) {
    Match match = start;
    try {
      while (!match.isOver()) {
        if (match.round().isOver()) {
          match = nextRound.apply(match);
        }
        int seat = match.turn();
        Move move = players[seat].choose(match.view(), streams[seat]);
        if (move == null) {
          throw new Forfeit("returned null");
        }
        match = match.play(move);
      }
    } catch (Forfeit | IllegalMoveException e) {
      return new PlayedGame(match, Scorecard.forfeit(match, String.valueOf(e.getMessage())));
    }
    return new PlayedGame(match, Scorecard.of(match));
  }

  /** The same forfeited game, with a note that tells the offender from its partner. */
  PlayedGame namingSeat() {
    return new PlayedGame(
        match, Scorecard.forfeit(match, card.cause() + " (seat " + match.turn() + ")"));
  }
}
