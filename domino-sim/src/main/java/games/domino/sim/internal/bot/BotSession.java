package games.domino.sim.internal.bot;

import games.domino.core.Match;
import games.domino.core.player.Player;
import games.domino.sim.internal.game.Forfeit;
import games.domino.sim.internal.game.PlayedGame;
import games.domino.sim.internal.game.RunFailure;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;

/** One bot at one seat, through the games of one thread. */
@FunctionalInterface
public interface BotSession {
  /** The player for a game. It may throw {@link Forfeit}, or {@link RunFailure} to stop the run. */
  Player startGame(long game);

  /** Called for every game that this session has started. */
  default void endGame(PlayedGame played) {}

  /** Plays a game between the sessions of all seats. */
  static PlayedGame play(
      BotSession[] seated,
      long game,
      Match start,
      UnaryOperator<Match> nextRound,
      RandomGenerator[] streams) {
    // In the order of the seats, so that two games never wait for each other's processes.
    Player[] players = new Player[seated.length];
    Arrays.setAll(players, seat -> seated[seat].startGame(game));
    PlayedGame played = PlayedGame.play(start, nextRound, players, streams);
    for (BotSession session : seated) {
      session.endGame(played);
    }
    return played;
  }
}
