package games.domino.sim.internal.referee;

import games.domino.core.GameState;
import games.domino.core.Match;
import games.domino.core.Move;
import games.domino.sim.internal.bot.process.Protocol;
import games.domino.sim.internal.schedule.RandomStreams;
import java.io.PrintWriter;
import java.util.Map;
import java.util.random.RandomGenerator;

/**
 * A replayed game as training data: what a program is sent at each turn, the move and the result.
 */
public final class TrainingData {
  private TrainingData() {}

  public static void print(Replay replay, PrintWriter out) {
    Match match = replay.played().match();
    RandomGenerator[] streams =
        new RandomStreams(replay.seed()).seats(replay.stream(), match.rules().players());
    for (GameState round : match.rounds()) {
      GameState state = GameState.of(match.rules(), round.deal(), round.context());
      for (Move move : round.moves()) {
        Map<String, Object> decision =
            Protocol.request(replay.game(), state.view(), streams[state.turn()]);
        decision.put("move", move.toString());
        decision.put("result", Protocol.result(replay.played().card(), state.view().side()));
        out.print(Protocol.toLine(decision));
        state = state.play(move);
      }
    }
  }
}
