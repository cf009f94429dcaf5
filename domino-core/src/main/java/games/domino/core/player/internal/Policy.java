package games.domino.core.player.internal;

import games.domino.core.internal.Layout;
import games.domino.core.internal.Moves;
import games.domino.core.internal.Position;
import games.domino.core.internal.Tiles;
import games.domino.core.internal.Variant;

/** Scores a placement from a seat's own hand and the public clues. */
public final class Policy {
  private final double[] w;

  public Policy(double[] weights) {
    this.w = weights.clone();
  }

  public static Policy of(Variant variant) {
    return new Policy(new double[] {21, 4.6, 5.3, variant.drawable() > 0 ? 0 : 0.6});
  }

  /** The best move of the seat on turn. */
  public int choose(Position position, Clues clues) {
    int count = position.moveCount();
    int best = position.move(0);
    if (count == 1) {
      return best;
    }
    int seat = position.turn();
    long hand = position.hand(seat);
    double bestScore = score(clues, seat, hand, best);
    for (int n = 1; n < count; n++) {
      int move = position.move(n);
      double score = score(clues, seat, hand, move);
      if (score > bestScore) {
        bestScore = score;
        best = move;
      }
    }
    return best;
  }

  public double score(Clues clues, int seat, long hand, int move) {
    Variant variant = clues.variant();
    int tile = Moves.tile(move);
    int layout = Layout.after(clues.layout(), move, variant.spinner());
    long fitting = Layout.fitting(layout);
    return w[0] * clues.chanceOfNone(variant.seatAfter(seat), clues.unplayed() & ~hand, fitting)
        + w[1] * 0.3 * Long.bitCount((hand ^ Tiles.bit(tile)) & fitting)
        + w[2] * (Tiles.isDouble(tile) ? 1 : 0)
        + w[3] * Tiles.pips(tile)
        + (variant.fives() ? Position.fivesScore(layout, move) : 0);
  }
}
