package games.domino.core.player;

import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.bits.Tiles;
import games.domino.core.internal.round.Observation;
import games.domino.core.player.internal.heuristic.Clues;
import games.domino.core.player.internal.heuristic.MoveScorer;
import games.domino.core.player.internal.value.SureWins;
import java.util.random.RandomGenerator;

/**
 * Plays as a person who is still learning. It has three faults, which all fade as its skill grows:
 * it forgets who was stuck, it clings to its doubles and heavy tiles, and it misjudges each move by
 * a little. The error is bounded, so it never plays a move that it can see to be far worse, and
 * with any skill at all it takes a sure win.
 */
final class AmateurPlayer extends BuiltInPlayer {
  /** The most that a beginner misjudges a move by, in pips. */
  private static final double ERROR = 9;

  /** It clings to a double as to so many more pips. */
  private static final int DOUBLE = 9;

  /** How many times round the table it would remember at full skill. */
  private static final int TURNS_REMEMBERED = 8;

  private final double skill;

  /** Takes a skill from 0, for habit alone, to 1, for the judgement of {@code tracker}. */
  AmateurPlayer(double skill) {
    this.skill = skill;
  }

  @Override
  int decide(Observation seen, RandomGenerator random) {
    Clues clues = Clues.ofLast((int) (skill * TURNS_REMEMBERED * seen.variant().players()), seen);
    MoveScorer scorer = clues.scorer(seen);
    int best =
        clues.bestMove(
            seen,
            move -> {
              double whim = ERROR * random.nextDouble() - reluctance(move);
              return skill * scorer.score(move, clues.family.weights) + (1 - skill) * whim;
            });
    return skill == 0 ? best : new SureWins(seen, clues.offTable()).preferredTo(best);
  }

  private static double reluctance(int move) {
    if (!Moves.placesTile(move)) {
      // Even a beginner plays on while it may.
      return 2 * Tiles.MAX_VALUE + DOUBLE + ERROR;
    }
    int tile = Moves.tile(move);
    return Tiles.pips(tile) + (Tiles.isDouble(tile) ? DOUBLE : 0);
  }
}
