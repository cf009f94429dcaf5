package games.domino.sim.table.terminal;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import games.domino.core.LayoutRule;
import games.domino.core.Move;
import games.domino.core.Rules;
import games.domino.core.Tile;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a move as people type it: by its number in the list, or as 3-5, 53, 3-5l or 3-12@0. */
final class TypedMove {
  private static final String PLACE = "]?(?: ?(?<end>[lrud])|(?: | ?@ ?)(?<arm>\\d{1,2}))?";
  private static final Pattern APART =
      Pattern.compile("\\[?(\\d{1,2})(?: | ?[-|] ?)(\\d{1,2})" + PLACE);
  private static final Pattern TOGETHER = Pattern.compile("\\[?(\\d)(\\d)" + PLACE);

  private TypedMove() {}

  static String examples(Rules rules) {
    if (rules.layoutRule() != LayoutRule.LINE) {
      return "3-5, 5 3, 3-5@0";
    }
    return mayRunTogether(rules) ? "3-5, 53, 3-5l" : "3-12, 12 3, 3-12l";
  }

  /** Elsewhere 12 could be a half, or is often a move's number, so it is never the tile 1-2. */
  private static boolean mayRunTogether(Rules rules) {
    return rules.layoutRule() == LayoutRule.LINE && rules.highestValue() < 10;
  }

  /**
   * The move that lower-case text names. It may be illegal, since the engine explains that best.
   *
   * @param distinct the legal moves that differ in effect, among which a tile alone chooses
   * @throws IllegalArgumentException if the text names no move, or more than one
   */
  static Move parse(String text, Rules rules, List<Move> legal, List<Move> distinct) {
    for (int number = 1; number <= legal.size(); number++) {
      if (text.equals(Integer.toString(number))) {
        return legal.get(number - 1);
      }
    }
    if (text.equals("draw") || text.equals("pass")) {
      return Move.parse(text);
    }
    Matcher parts = APART.matcher(CharMatcher.whitespace().collapseFrom(text, ' '));
    checkArgument(
        parts.matches() || (mayRunTogether(rules) && parts.usePattern(TOGETHER).matches()),
        "that is not a move; type %s, a tile such as 3-5, hint, undo or quit",
        legal.size() == 1 ? "1" : "a number from 1 to " + legal.size());
    Tile tile = Tile.of(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    if (parts.group("end") != null) {
      return Move.parse(tile + parts.group("end"));
    }
    return parts.group("arm") == null
        ? onlyMoveOf(tile, legal, distinct)
        : Move.place(tile, Integer.parseInt(parts.group("arm")));
  }

  private static Move onlyMoveOf(Tile tile, List<Move> legal, List<Move> distinct) {
    List<Move> fitting =
        distinct.stream().filter(each -> each.tile().equals(Optional.of(tile))).toList();
    checkArgument(
        !fitting.isEmpty(), "%s cannot be played now; the legal moves are %s", tile, list(legal));
    checkArgument(
        fitting.size() == 1, "%s fits more than one place; type one of %s", tile, list(fitting));
    return fitting.get(0);
  }

  private static String list(List<Move> moves) {
    return moves.stream().map(Move::toString).collect(joining(", "));
  }
}
