package org.example.rules;

import games.domino.core.Ending;
import games.domino.core.HouseRule;
import games.domino.core.Move;
import games.domino.core.Outcome;
import games.domino.core.PlayedMove;
import games.domino.core.Points;
import games.domino.core.SpectatorView;
import java.util.List;
import java.util.OptionalInt;

/**
 * The four-ended partnership game of Amazonas, in which making others pass scores.
 *
 * <p>Tables differ. This is the reading in the README of github.com/denis-guimaraes/app_domino,
 * less its rules for a hand of five or seven doubles, and for playing on after a tied match.
 */
public final class Manaus implements HouseRule {
  public static final String SPEC =
      "partnership:fives=true,spinner=true,target=200,lead=opening,play-out=true,house=manaus";

  @Override
  public String name() {
    return "manaus";
  }

  @Override
  public void afterMove(SpectatorView table, Points points) {
    PlayedMove played = table.lastMove().orElseThrow();
    List<PlayedMove> history = table.history();
    int passesBefore = 0;
    for (int n = history.size() - 2; n >= 0 && history.get(n).move().isPass(); n--) {
      passesBefore++;
    }
    if (played.move().isPass() && passesBefore == 0) {
      points.add(1 - played.side(), 20, "a pass");
    } else if (!played.move().isPass() && passesBefore == 3) {
      // A galo is worth 50 in all, and its first pass has given 20 already.
      points.add(played.side(), 30, "a galo");
    }
  }

  @Override
  public void afterRound(SpectatorView table, Points points) {
    Outcome outcome = table.outcome().orElseThrow();
    Move last = table.lastMove().orElseThrow().move();
    if (outcome.winningSide().isPresent()) {
      int side = outcome.winningSide().getAsInt();
      if (last.tile().isPresent() && last.tile().get().isDouble()) {
        points.add(side, -points.of(side), "no pips after a double");
        points.add(side, 20, "going out with a double");
      } else {
        points.add(side, outcome.pips(1 - side) / 5 * 5 - points.of(side), "rounding down");
      }
    }
  }

  /** After a block, the rules have 6-6 open. */
  @Override
  public OptionalInt nextOpener(SpectatorView table) {
    Outcome outcome = table.outcome().orElseThrow();
    return outcome.ending() == Ending.OUT ? outcome.winningSeat() : OptionalInt.empty();
  }
}
