package games.domino.bench;

import games.domino.core.GameState;
import games.domino.core.Move;
import games.domino.core.Rules;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** The cost of listing the legal moves of one position, and of playing one. */
@State(Scope.Thread)
public class MoveGenerationBenchmark extends NanosecondBenchmark {
  private static final int POSITIONS = 4096;

  /** The part of a round that the positions come from. */
  public enum Phase {
    OPENING,
    MIDDLE,
    STUCK;

    boolean includes(GameState state) {
      boolean stuck = state.legalMoves().get(0).tile().isEmpty();
      return switch (this) {
        case OPENING -> !stuck && state.playCount() <= 1;
        case MIDDLE ->
            !stuck
                && state.playCount() >= 5
                && state.playCount() <= 3 * state.rules().tiles().size() / 7;
        case STUCK -> stuck;
      };
    }
  }

  @Param({"draw", "mexican-train", "chicken-foot"})
  public String spec = "draw";

  @Param public Phase phase = Phase.MIDDLE;

  private GameState[] states = {};
  private final Move[] moves = new Move[POSITIONS];
  private int index;

  @Setup
  public void samplePositions() {
    states = Positions.sample(Rules.parse(spec), POSITIONS, phase::includes);
    for (int i = 0; i < POSITIONS; i++) {
      List<Move> legal = states[i].legalMoves();
      moves[i] = legal.get(i % legal.size());
    }
  }

  /** The list is lazy, so every move is read from it. */
  @Benchmark
  public void legalMoves(Blackhole sink) {
    List<Move> legal = states[advance()].legalMoves();
    for (int i = 0; i < legal.size(); i++) {
      sink.consume(legal.get(i));
    }
  }

  @Benchmark
  public GameState play() {
    int i = advance();
    return states[i].play(moves[i]);
  }

  private int advance() {
    index = (index + 1) & (POSITIONS - 1);
    return index;
  }
}
