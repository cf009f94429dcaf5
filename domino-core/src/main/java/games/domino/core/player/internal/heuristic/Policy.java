package games.domino.core.player.internal.heuristic;

import games.domino.core.internal.round.Observation;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.scoring.Result;
import java.util.function.IntToDoubleFunction;

/** A way to score moves, and the play that follows from it. */
@FunctionalInterface
public interface Policy {
  /** How casual players play. */
  Policy GREEDY = (seen, clues) -> clues.scorer(seen)::greedyScore;

  /** The score of each move of a seat that has a choice. */
  IntToDoubleFunction scores(Observation seen, Clues clues);

  /** The first best move of a seat that has a choice. */
  default int choose(Observation seen, Clues clues) {
    return clues.bestMove(seen, scores(seen, clues));
  }

  /**
   * Plays a round out, with this policy for one side and another for the rest. Each seat is shown
   * only what it could see at a table.
   *
   * @param clues those of the position; they are updated as play goes on
   */
  default Result playOut(Position from, Clues clues, int side, Policy others) {
    Position position = from;
    while (!position.isOver()) {
      int seat = position.turn();
      int move;
      if (position.moveCount() == 1) {
        move = position.move(0);
      } else {
        Policy policy = position.variant().sideOf(seat) == side ? this : others;
        move = policy.choose(new Observation(position, seat), clues);
      }
      clues.observe(seat, move);
      position = position.play(move);
    }
    return Result.of(position);
  }

  /** Plays a round out after a move, with this policy for the mover's side. The clues are kept. */
  default Result playOutAfter(int move, Position from, Clues clues, Policy others) {
    Clues after = clues.copy();
    after.observe(from.turn(), move);
    return playOut(from.play(move), after, from.variant().sideOf(from.turn()), others);
  }
}
