package org.example.rules;

import games.domino.core.Arm;
import games.domino.core.HouseRule;
import games.domino.core.PlayedMove;
import games.domino.core.Points;
import games.domino.core.SpectatorView;

/**
 * Bergen, in which a tile scores for making the two ends alike.
 *
 * <p>This is the reading of domino-games.com/domino-rules/bergen-rules.html: an opening double
 * scores 2, and a round 1. Joe Celko's, at gamecabinet.com/rules/Bergen.html, gives 2 for a round
 * and less for a header near the target.
 */
public final class Bergen implements HouseRule {
  /** The game for two or three. */
  public static final String SPEC = "draw:hand=6,award=one,target=15,house=bergen";

  @Override
  public String name() {
    return "bergen";
  }

  @Override
  public void afterMove(SpectatorView table, Points points) {
    PlayedMove played = table.lastMove().orElseThrow();
    Arm left = table.board().arms().get(0);
    Arm right = table.board().arms().get(1);
    if (played.move().isPass() || left.value() != right.value()) {
      return;
    }
    // A lone double is the tip of both ends, and shows its value only twice.
    if (left.tip().isDouble() != right.tip().isDouble()) {
      points.add(played.side(), 3, "a triple header");
    } else {
      points.add(played.side(), 2, "a double header");
    }
  }
}
