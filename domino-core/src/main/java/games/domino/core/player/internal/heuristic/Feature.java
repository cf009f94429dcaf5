package games.domino.core.player.internal.heuristic;

/**
 * Something that a {@link MoveScorer} measures about a move. Its numbers are its weights in each
 * {@link RuleFamily} that has it, in their order, as the tuner in domino-bench prints them.
 */
public interface Feature {
  /** Its place among the {@link RuleFamily#features} of a family. */
  int ordinal();

  double tuned(int column);
}
