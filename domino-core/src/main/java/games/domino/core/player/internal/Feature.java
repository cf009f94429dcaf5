package games.domino.core.player.internal;

/** Something that an {@link Outlook} measures about a move, and that has a weight. */
public interface Feature {
  String name();

  /** Its place among the {@link Family#features} of a family. */
  int ordinal();
}
