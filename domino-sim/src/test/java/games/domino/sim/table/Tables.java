package games.domino.sim.table;

import games.domino.core.Move;
import games.domino.core.Rules;
import games.domino.core.player.Players;
import java.util.OptionalLong;

/** Seeded tables against the default opponent, with a person who makes the first legal move. */
public final class Tables {
  private Tables() {}

  public static Table seeded(String rules, long seed) {
    return new Table(Rules.parse(rules), Players::heaviestTile, OptionalLong.of(seed));
  }

  /** Lets the computer move until the person is on turn or the round is over. */
  public static Table settle(Table table) {
    while (table.isComputersTurn()) {
      table.playComputer();
    }
    return table;
  }

  public static Move firstMove(Table table) {
    return table.view().legalMoves().get(0);
  }

  public static Table finishRound(Table table) {
    while (!settle(table).view().isOver()) {
      table.play(firstMove(table));
    }
    return table;
  }
}
