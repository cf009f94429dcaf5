package games.domino.core.player.internal.heuristic;

/** Something that a {@link MoveScorer} measures about a move, and that has a weight. */
public interface Feature {
  String name();

  /** Its place among the {@link RuleFamily#features} of a family. */
  int ordinal();
}
