package games.domino.sim.csv;

import java.util.List;

/**
 * The columns by which a header is told from a title or a row.
 *
 * @param column one that every header has
 * @param withOneOf others, of which it has at least one; or none
 */
record Landmark(String column, List<String> withOneOf) {
  /** Of files of games and positions. */
  static final Landmark GAMES = new Landmark("rules", List.of("game", "deal"));

  boolean isIn(List<String> keys) {
    return keys.contains(Header.key(column))
        && (withOneOf.isEmpty() || withOneOf.stream().anyMatch(keys::contains));
  }

  /** Whether every row is known to have figures, so that a line without any is no row. */
  boolean rowsHaveFigures() {
    return equals(GAMES);
  }

  @Override
  public String toString() {
    return "the column '"
        + column
        + (withOneOf.isEmpty() ? "'" : "', with '" + String.join("' or '", withOneOf) + "'");
  }
}
