import games.domino.core.GameState;
import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.player.Player;
import games.domino.core.player.Players;
import games.domino.core.search.Beliefs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.NullMarked;

/**
 * Information-set Monte Carlo tree search, with a single observer. It grows one tree of moves, and
 * walks it with a new guess at the hidden tiles each time. It plays to win the round, under any
 * rules. Try: ./domino run TreeSearchBot.java tracker --games 200
 */
@NullMarked
public class TreeSearchBot implements Player {
  private static final int ITERATIONS = 2000;
  private static final double EXPLORATION = 0.7;

  @Override
  public Move choose(PlayerView view, RandomGenerator random) {
    List<Move> moves = view.legalMoves();
    if (moves.size() == 1) {
      return moves.get(0);
    }
    Beliefs beliefs = Beliefs.of(view);
    Node root = new Node();
    for (int i = 0; i < ITERATIONS; i++) {
      search(root, beliefs.sample(random), random);
    }
    return Collections.max(moves, Comparator.comparingInt(move -> root.child(move).visits));
  }

  /** Walks down to a move that is new, plays on at random, and gives the side that won. */
  private static OptionalInt search(Node node, GameState state, RandomGenerator random) {
    if (state.isOver()) {
      return winner(state);
    }
    Move move = node.select(state.legalMoves(), random);
    Node child = node.child(move);
    GameState next = state.play(move);
    OptionalInt winner =
        child.visits == 0
            ? winner(next.playOut(Players.random(), random))
            : search(child, next, random);
    int mover = state.rules().sideOf(state.turn());
    child.visits++;
    child.wins += winner.isEmpty() ? 0.5 : winner.getAsInt() == mover ? 1 : 0;
    return winner;
  }

  private static OptionalInt winner(GameState end) {
    return end.outcome().orElseThrow().winningSide();
  }

  /** A move, and how it has turned out for the side that makes it. */
  private static final class Node {
    private final Map<Move, Node> children = new HashMap<>();
    private double wins;
    private int visits;

    /** How often the move was legal. That differs between guesses, so UCB counts it, not visits. */
    private int chances;

    Node child(Move move) {
      return children.computeIfAbsent(move, unused -> new Node());
    }

    /** Any move that is still untried, and else the one with the highest upper bound. */
    Move select(List<Move> legal, RandomGenerator random) {
      List<Move> untried = new ArrayList<>();
      for (Move move : legal) {
        Node child = child(move);
        child.chances++;
        if (child.visits == 0) {
          untried.add(move);
        }
      }
      return untried.isEmpty()
          ? Collections.max(legal, Comparator.comparingDouble(move -> child(move).upperBound()))
          : untried.get(random.nextInt(untried.size()));
    }

    private double upperBound() {
      return wins / visits + EXPLORATION * Math.sqrt(StrictMath.log(chances) / visits);
    }
  }
}
