package games.domino.core.player.internal.heuristic;

/** What is measured about a placement on a packed line. The rival is the seat that moves next. */
public enum LineFeature implements Feature {
  /** The chance that the rival cannot answer, over the number of its tiles. */
  RIVAL_STUCK,
  /** The best chance that one's own next tile would leave the rival stuck. */
  RIVAL_STUCK_LATER,
  /** The tiles that the rival might answer with. */
  REPLIES,
  /** The doubles among those. */
  DOUBLE_REPLIES,
  /** The replies that the covered end allowed. */
  REPLIES_COVERED,
  /** The ends in suits that the rival has chosen to leave open. */
  RIVAL_SUITS,
  /** The chance of having a tile that fits after the rival's turn. */
  CAN_FOLLOW,
  /** One's own share of the tiles that fit each end. */
  SHARE_OF_ENDS,
  /** One's other tiles in the suits of the tile played. */
  LONG_SUIT_SPENT,
  /** The chance that the rival lacks the suits of the tile played. */
  TRUMP_SPENT,
  /** The same, for suits of which this is one's last tile. */
  LAST_TRUMP_SPENT,
  /** For a double, the unseen tiles of its suit. */
  DOUBLE,
  /** The pips of the tile played. */
  PIPS,
  /** The lead in pips, times the chance that the rival cannot answer. */
  LEAD_IF_STUCK,
  /** The lead in pips, the more so the fewer unseen tiles fit. */
  LEAD_IF_CLOSING,
  /** The lead in pips, if no tile fits any more. */
  LEAD_IF_BLOCKED,
  /** The ends in suits that the partner has chosen to leave open. */
  PARTNER_SUITS,
  /** The chance that the partner cannot answer, if it is nearer to going out. */
  PARTNER_STUCK,
  /** The points scored at once by the count of the ends. */
  POINTS,

  // The rest are measured by BonusScorer, for the families that ask for it.

  /** The points of the count that would pass an exact target, and so are lost. */
  POINTS_LOST,
  /** Whether the count reaches the target. */
  REACHES_TARGET,
  /** The points that the rival's replies would score, each times the chance that it is held. */
  REPLY_POINTS,
  /** The chance that the rival holds a reply whose count reaches the target. */
  REPLY_REACHES_TARGET,
  /** The chance of a bonus for making all others pass, by its size. */
  ALL_PASS,
  /** The chance of a bonus for making the rival pass on the opening, by its size. */
  FIRST_PASS,
  /** The bonus for going out on both ends, if one's last tile fits them as they are left. */
  CAPICUA,
  /** The bonus for going out with the double blank, if that is kept, over the tiles in hand. */
  CHUCHAZO,
  /** What the double blank weighs beyond its pips, if it is played. */
  BLANK,
  /** For each opponent but the rival, the chance that it cannot answer, over its tiles. */
  OTHERS_STUCK,
  /** The pips of the tile played, over the tiles of the opponent that has fewest. */
  PIPS_LATE,
  /** The lead in pips over that opponent, the more so the fewer unseen tiles fit. */
  LEAD_OVER_SHORTEST
}
