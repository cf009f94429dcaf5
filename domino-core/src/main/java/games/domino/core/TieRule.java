package games.domino.core;

/** What a tied round does to a match: the {@code tie} option. */
public enum TieRule {
  /** Nothing. */
  NOTHING,
  /** It doubles the next round's award. Ties in a row compound, up to a factor of 1,024. */
  DOUBLE
}
