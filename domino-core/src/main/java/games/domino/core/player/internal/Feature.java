package games.domino.core.player.internal;

/**
 * What {@link Policy} measures about a placement, each with its weights for draw, block, team and
 * fives games. The tuner in domino-bench prints the weights. The rival is the seat that moves next.
 */
public enum Feature {
  /** The chance that the rival cannot answer, over the number of its tiles. */
  RIVAL_STUCK(39.84, 6.44, 38.80, 52.81),
  /** The best chance that one's own next tile would leave the rival stuck. */
  RIVAL_STUCK_LATER(8.64, 18.58, -0.41, 4.70),
  /** The tiles that the rival might answer with. */
  REPLIES(-1.91, -3.48, -1.86, -1.61),
  /** The doubles among those. */
  DOUBLE_REPLIES(-4.99, -1.04, -2.56, -3.98),
  /** The replies that the covered end allowed. */
  REPLIES_COVERED(1.11, 2.12, 0.29, 0.56),
  /** The ends in suits that the rival has chosen to leave open. */
  RIVAL_SUITS(-4.95, -8.58, -5.87, -2.94),
  /** The chance of having a tile that fits after the rival's turn. */
  CAN_FOLLOW(7.34, 11.12, 5.63, 6.51),
  /** One's own share of the tiles that fit each end. */
  SHARE_OF_ENDS(12.42, 9.55, 14.99, 13.12),
  /** One's other tiles in the suits of the tile played. */
  LONG_SUIT_SPENT(-2.71, -2.21, 2.58, -0.41),
  /** The chance that the rival lacks the suits of the tile played. */
  TRUMP_SPENT(-4.52, 3.36, -11.72, -3.82),
  /** The same, for suits of which this is one's last tile. */
  LAST_TRUMP_SPENT(8.28, 19.87, 5.58, 0.38),
  /** For a double, the unseen tiles of its suit. */
  DOUBLE(3.07, 4.16, 2.25, 1.26),
  /** The pips of the tile played. */
  PIPS(-0.12, 1.08, 1.42, -0.10),
  /** The lead in pips, times the chance that the rival cannot answer. */
  LEAD_IF_STUCK(4.01, 41.16, 16.54, -3.45),
  /** The lead in pips, the more so the fewer unseen tiles fit. */
  LEAD_IF_CLOSING(21.42, 24.96, 24.13, 4.18),
  /** The lead in pips, if no tile fits any more. */
  LEAD_IF_BLOCKED(87.98, 1.76, 54.24, 66.35),
  /** The ends in suits that the partner has chosen to leave open. */
  PARTNER_SUITS(0.00, 0.00, 5.17, 0.00),
  /** The chance that the partner cannot answer, if it is nearer to going out. */
  PARTNER_STUCK(0.00, 0.00, 11.50, 0.00),
  /** The points scored at once under the fives rule. */
  POINTS(0.00, 0.00, 0.00, 3.49);

  private final double draw;
  private final double block;
  private final double teams;
  private final double fives;

  Feature(double draw, double block, double teams, double fives) {
    this.draw = draw;
    this.block = block;
    this.teams = teams;
    this.fives = fives;
  }

  double weight(Family family) {
    return switch (family) {
      case DRAW -> draw;
      case BLOCK -> block;
      case TEAMS -> teams;
      case FIVES -> fives;
    };
  }
}
