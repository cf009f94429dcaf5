package games.domino.core.player.internal.heuristic;

/**
 * What is measured about a move on any table. The rival is the seat that moves next, and the leader
 * is the opponent with fewest tiles. Pips are counted in tens.
 */
public enum GeneralFeature implements Feature {
  /** The pips of the tile played. */
  PIPS,
  /** The same, over the leader's tiles. */
  PIPS_LATE,
  /** Whether it is a double. */
  DOUBLE,
  /** For a double, whether one keeps another tile of its suit. */
  DOUBLE_BACKED,
  /** For a double, the unseen tiles of its suit. */
  DOUBLE_UNSEEN,
  /** The chance that the rival cannot answer. */
  RIVAL_STUCK,
  /** The chance that the leader cannot answer, over the number of its tiles. */
  LEADER_STUCK,
  /** The chance that the partner cannot answer. */
  PARTNER_STUCK,
  /** Whether one keeps a tile that fits the table as it is left. */
  CAN_FOLLOW,
  /** The share of one's tiles that do. */
  SHARE_FITTING,
  /** The pips of one's tiles that do not, over the leader's tiles. */
  PIPS_STRANDED,
  /** Whether one keeps a tile of the value that is exposed. */
  EXPOSED_HELD,
  /** One's share of the tiles of that value that are off the table. */
  EXPOSED_SHARE,
  /** The pips of its double, plus ten, if one holds that. */
  EXPOSED_OWN_DOUBLE,
  /** Whether its double is unseen, and one keeps nothing to follow that with. */
  EXPOSED_UNSEEN_DOUBLE,
  /** The unseen tiles of that value, less those of the value that is covered. */
  REPLIES_OPENED,
  /** Whether one keeps a tile of the value that is covered. */
  COVERED_HELD,
  /** Whether one keeps its double. */
  COVERED_OWN_DOUBLE,
  /** The points scored at once by the count of a line's ends. */
  POINTS,

  // The rest are measured by TrainScorer. A loose tile is one outside the seat's longest chain.

  /** How many more tiles are loose. */
  LOOSE_TILES,
  /** How many more pips are loose. */
  LOOSE_PIPS,
  /** Whether a loose tile fits a train, other than one's own, that one may play on. */
  LOOSE_FITS,
  /** Whether no chain is left for one's own train. */
  NO_CHAIN,
  /** Whether the tile goes on one's own train. */
  OWN_TRAIN,
  /** The same, if it lifts a marker, by the length of the chain that this protects. */
  MARKER_LIFTED,
  /** Whether it goes on another seat's train, over the tiles of that seat. */
  OTHERS_TRAIN,
  /** Whether it is an open double that a loose tile can cover. */
  DOUBLE_COVERED_LOOSE,
  /** Whether the move ends a first turn in which a tile still fits. */
  STOP
}
