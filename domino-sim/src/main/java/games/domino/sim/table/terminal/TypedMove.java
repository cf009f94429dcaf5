package games.domino.sim.table.terminal;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import games.domino.core.Move;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a move as people type it: by its number in the list, or as 3-5, 53 or 3-5l. */
final class TypedMove {
  private static final Pattern TILE = Pattern.compile("\\[?(\\d) *[-|]? *(\\d)]? *([lrud]?)");

  private TypedMove() {}

  /**
   * The move that lower-case text names. It may be illegal, since the engine explains that best.
   *
   * @throws IllegalArgumentException if the text names no move, or more than one
   */
  static Move parse(String text, List<Move> legal) {
    for (int number = 1; number <= legal.size(); number++) {
      if (text.equals(Integer.toString(number))) {
        return legal.get(number - 1);
      }
    }
    if (text.equals("draw") || text.equals("pass")) {
      return Move.parse(text);
    }
    Matcher tile = TILE.matcher(text);
    checkArgument(
        tile.matches(),
        "that is not a move; type %s, a tile such as 3-5, hint, undo or quit",
        legal.size() == 1 ? "1" : "a number from 1 to " + legal.size());
    Move move = Move.parse(tile.group(1) + "-" + tile.group(2) + tile.group(3));
    if (move.end().isPresent()) {
      return move;
    }
    List<Move> fitting = legal.stream().filter(each -> each.tile().equals(move.tile())).toList();
    checkArgument(
        !fitting.isEmpty(), "%s cannot be played now; the legal moves are %s", move, list(legal));
    checkArgument(
        fitting.size() == 1, "%s fits more than one end; type one of %s", move, list(fitting));
    return fitting.get(0);
  }

  private static String list(List<Move> moves) {
    return moves.stream().map(Move::toString).collect(joining(", "));
  }
}
