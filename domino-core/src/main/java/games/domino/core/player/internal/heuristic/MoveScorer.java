package games.domino.core.player.internal.heuristic;

/** One decision as its seat sees it. It scores the seat's moves, other than a forced one. */
public interface MoveScorer {
  /** The weighted sum of a move's features. */
  double score(int move, Weights weights);

  /** How casual players rate a move: points first, and then heavy tiles and doubles. */
  double greedyScore(int move);
}
