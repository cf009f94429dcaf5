package games.domino.core.player.internal.heuristic;

/** What is measured about a placement on a packed line. The rival is the seat that moves next. */
public enum LineFeature implements Feature {
  /** The chance that the rival cannot answer, over the number of its tiles. */
  RIVAL_STUCK(39.84, 6.44, 38.80, 52.81, 2.25, 28.50, 14.01, 23.34, 20.22, 22.76, 24.24),
  /** The best chance that one's own next tile would leave the rival stuck. */
  RIVAL_STUCK_LATER(8.64, 18.58, -0.41, 4.70, 7.55, 1.83, 7.34, 6.71, 1.05, 6.93, 1.12),
  /** The tiles that the rival might answer with. */
  REPLIES(-1.91, -3.48, -1.86, -1.61, -0.59, -1.83, -1.81, -2.57, -1.72, -2.41, -1.85),
  /** The doubles among those. */
  DOUBLE_REPLIES(-4.99, -1.04, -2.56, -3.98, -1.27, -0.85, -1.39, -2.99, -2.68, -4.19, -2.13),
  /** The replies that the covered end allowed. */
  REPLIES_COVERED(1.11, 2.12, 0.29, 0.56, -0.06, -1.20, 0.75, 1.65, 0.10, 1.39, -0.80),
  /** The ends in suits that the rival has chosen to leave open. */
  RIVAL_SUITS(-4.95, -8.58, -5.87, -2.94, -1.24, 0.34, 0.75, -2.03, -5.83, -3.60, -5.04),
  /** The chance of having a tile that fits after the rival's turn. */
  CAN_FOLLOW(7.34, 11.12, 5.63, 6.51, 4.90, 13.77, 15.58, 7.84, 1.21, 3.33, 0.11),
  /** One's own share of the tiles that fit each end. */
  SHARE_OF_ENDS(12.42, 9.55, 14.99, 13.12, 1.69, 10.48, 12.94, 6.66, 12.81, 5.78, 15.25),
  /** One's other tiles in the suits of the tile played. */
  LONG_SUIT_SPENT(-2.71, -2.21, 2.58, -0.41, -0.56, 0.67, -2.92, -1.63, 0.31, -1.26, 2.23),
  /** The chance that the rival lacks the suits of the tile played. */
  TRUMP_SPENT(-4.52, 3.36, -11.72, -3.82, -2.51, -8.03, -6.72, -0.88, -11.55, 0.36, -8.81),
  /** The same, for suits of which this is one's last tile. */
  LAST_TRUMP_SPENT(8.28, 19.87, 5.58, 0.38, 5.37, 2.90, 8.55, 4.97, 3.11, 1.37, 1.53),
  /** For a double, the unseen tiles of its suit. */
  DOUBLE(3.07, 4.16, 2.25, 1.26, 0.24, 3.26, 2.44, 2.73, 2.73, 2.13, 1.48),
  /** The pips of the tile played. */
  PIPS(-0.12, 1.08, 1.42, -0.10, -0.08, -0.31, 0.24, 0.35, 0.05, 0.39, 0.84),
  /** The lead in pips, times the chance that the rival cannot answer. */
  LEAD_IF_STUCK(4.01, 41.16, 16.54, -3.45, -3.27, 2.56, 5.01, 1.41, 3.48, 5.96, 6.42),
  /** The lead in pips, the more so the fewer unseen tiles fit. */
  LEAD_IF_CLOSING(21.42, 24.96, 24.13, 4.18, -7.95, 12.91, -0.92, 17.53, 21.81, 18.19, 19.89),
  /** The lead in pips, if no tile fits any more. */
  LEAD_IF_BLOCKED(87.98, 1.76, 54.24, 66.35, 6.28, -2.22, -1.12, 34.57, 54.31, 40.73, 35.32),
  /** The ends in suits that the partner has chosen to leave open. */
  PARTNER_SUITS(0, 0, 5.17, 0, 0, 0, 0, 0, 5.19, 0, 4.51),
  /** The chance that the partner cannot answer, if it is nearer to going out. */
  PARTNER_STUCK(0, 0, 11.50, 0, 0, 0, 0, 0, 5.17, 0, 9.00),
  /** The points scored at once by the count of the ends. */
  POINTS(0, 0, 0, 3.49, 4.87, 0, 0, 0, 0, 0, 0),

  // The rest are measured by BonusScorer, for the families that ask for it.

  /** The points of the count that would pass an exact target, and so are lost. */
  POINTS_LOST(0, 0, 0, 0, -4.89, 0, 0, 0, 0, 0, 0),
  /** Whether the count reaches the target. */
  REACHES_TARGET(0, 0, 0, 0, 28.68, 0, 0, 0, 0, 0, 0),
  /** The points that the rival's replies would score, each times the chance that it is held. */
  REPLY_POINTS(0, 0, 0, 0, -2.70, 0, 0, 0, 0, 0, 0),
  /** The chance that the rival holds a reply whose count reaches the target. */
  REPLY_REACHES_TARGET(0, 0, 0, 0, -25.53, 0, 0, 0, 0, 0, 0),
  /** The chance of a bonus for making all others pass, by its size. */
  ALL_PASS(0, 0, 0, 0, 0, 0, 0, 1.84, 16.37, 0, 0),
  /** The chance of a bonus for making the rival pass on the opening, by its size. */
  FIRST_PASS(0, 0, 0, 0, 0, 0, 0, 0, 11.79, 0, 0),
  /** The bonus for going out on both ends, if one's last tile fits them as they are left. */
  CAPICUA(0, 0, 0, 0, 0, 0, 0, 8.74, 3.62, 0, 0),
  /** The bonus for going out with the double blank, if that is kept, over the tiles in hand. */
  CHUCHAZO(0, 0, 0, 0, 0, 0, 0, 17.62, 4.43, 0, 0),
  /** What the double blank weighs beyond its pips, if it is played. */
  BLANK(0, 0, 0, 0, 0, 0, 0, 12.56, 10.08, 27.19, 22.55),
  /** For each opponent but the rival, the chance that it cannot answer, over its tiles. */
  OTHERS_STUCK(0, 0, 0, 0, 0, 17.08, 16.33, 16.70, 6.80, 18.02, 14.97),
  /** The pips of the tile played, over the tiles of the opponent that has fewest. */
  PIPS_LATE(0, 0, 0, 0, 0.19, 0.48, 0.74, 0.76, 0.85, 1.21, 1.96),
  /** The lead in pips over that opponent, the more so the fewer unseen tiles fit. */
  LEAD_OVER_SHORTEST(0, 0, 0, 0, -7.95, -0.65, 5.42, -8.93, 0.40, -8.40, 6.19);

  @SuppressWarnings("ImmutableEnumChecker") // Never written.
  private final double[] tuned;

  LineFeature(double... tuned) {
    this.tuned = tuned;
  }

  @Override
  public double tuned(int column) {
    return tuned[column];
  }
}
