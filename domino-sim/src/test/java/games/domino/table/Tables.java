package games.domino.table;

import games.domino.core.Move;
import games.domino.core.Rules;
import games.domino.core.player.Players;
import java.util.OptionalLong;

/** Seeded tables against the default opponent, with a person who makes the first legal move. */
public final class Tables {
  private Tables() {}

  public static Session seeded(String rules, long seed) {
    return new Session(Rules.parse(rules), Players::heaviestTile, OptionalLong.of(seed));
  }

  /** Lets the computer move until the person is on turn or the round is over. */
  public static Session settle(Session table) {
    while (table.isComputersTurn()) {
      table.playComputer();
    }
    return table;
  }

  public static Move firstMove(Session table) {
    return table.view().legalMoves().get(0);
  }

  public static Session finishRound(Session table) {
    while (!settle(table).view().isOver()) {
      table.play(firstMove(table));
    }
    return table;
  }
}
