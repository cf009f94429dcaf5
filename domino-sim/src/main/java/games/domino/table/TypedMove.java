package games.domino.table;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import games.domino.core.LayoutRule;
import games.domino.core.Move;
import games.domino.core.Rules;
import games.domino.core.Tile;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the move that a person chooses: by its number in the list, or as {@link TypedText}. */
final class TypedMove {
  private static final Pattern NOTATION =
      Pattern.compile("draw|pass|(\\d\\d?)-(\\d\\d?)(?:([lrud])|@(\\d\\d?))?");

  private TypedMove() {}

  static String examples(Rules rules) {
    if (rules.layoutRule() != LayoutRule.LINE) {
      return "3-5, 5 3, 3-5@0";
    }
    return TypedText.halvesMayRunTogether(rules) ? "3-5, 53, 3-5l" : "3-12, 12 3, 3-12l";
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
    String notation = TypedText.moves(text, rules);
    Matcher parts = NOTATION.matcher(notation);
    checkArgument(
        parts.matches(),
        "that is not a move; type %s, a tile such as 3-5, hint, undo or quit",
        legal.size() == 1 ? "1" : "a number from 1 to " + legal.size());
    if (parts.group(1) == null || parts.group(3) != null) {
      return Move.parse(notation);
    }
    Tile tile = Tile.of(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    return parts.group(4) == null
        ? onlyMoveOf(tile, legal, distinct)
        : Move.place(tile, Integer.parseInt(parts.group(4)));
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
