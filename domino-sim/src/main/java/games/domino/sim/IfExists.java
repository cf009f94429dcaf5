package games.domino.sim;

/** What a {@link Tournament} does when its result file is there already. */
public enum IfExists {
  /** It refuses to start. */
  REFUSE,
  /** It replaces the file, once the first deal has been played. */
  OVERWRITE,
  /**
   * It continues the file, to the same bytes as an unbroken run. It refuses a file from other
   * rules, entrants, versions of them, seed or columns, and one whose last deals no longer replay
   * to the same rows.
   */
  RESUME,
  /** As {@link #RESUME}, without replaying the last deals: for entrants that do not repeat. */
  RESUME_WITHOUT_REPLAY
}
