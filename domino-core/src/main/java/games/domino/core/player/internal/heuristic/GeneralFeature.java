package games.domino.core.player.internal.heuristic;

/**
 * What is measured about a move on any table. The rival is the seat that moves next, and the leader
 * is the opponent with fewest tiles. Pips are counted in tens.
 */
public enum GeneralFeature implements Feature {
  /** The pips of the tile played. */
  PIPS(6.69, 5.26, 0.06),
  /** The same, over the leader's tiles. */
  PIPS_LATE(6.41, 18.75, 5.60),
  /** Whether it is a double. */
  DOUBLE(5.00, 6.02, 1.14),
  /** For a double, whether one keeps another tile of its suit. */
  DOUBLE_BACKED(2.54, 2.59, 2.98),
  /** For a double, the unseen tiles of its suit. */
  DOUBLE_UNSEEN(0.73, 1.38, 0.28),
  /** The chance that the rival cannot answer. */
  RIVAL_STUCK(8.14, 9.59, 14.03),
  /** The chance that the leader cannot answer, over the number of its tiles. */
  LEADER_STUCK(8.74, 11.60, 13.79),
  /** The chance that the partner cannot answer. */
  PARTNER_STUCK(-1.34, 0, 0),
  /** Whether one keeps a tile that fits the table as it is left. */
  CAN_FOLLOW(-1.31, -1.60, 2.33),
  /** The share of one's tiles that do. */
  SHARE_FITTING(0.14, 1.73, 1.29),
  /** The pips of one's tiles that do not, over the leader's tiles. */
  PIPS_STRANDED(-1.97, -2.17, 0.12),
  /** Whether one keeps a tile of the value that is exposed. */
  EXPOSED_HELD(2.25, -3.35, -0.61),
  /** One's share of the tiles of that value that are off the table. */
  EXPOSED_SHARE(3.30, -0.50, 1.06),
  /** The pips of its double, plus ten, if one holds that. */
  EXPOSED_OWN_DOUBLE(1.54, 0.97, -0.04),
  /** Whether its double is unseen, and one keeps nothing to follow that with. */
  EXPOSED_UNSEEN_DOUBLE(-5.18, -13.29, 2.22),
  /** The unseen tiles of that value, less those of the value that is covered. */
  REPLIES_OPENED(-1.48, -0.34, -0.81),
  /** Whether one keeps a tile of the value that is covered. */
  COVERED_HELD(-0.94, 5.40, -3.61),
  /** Whether one keeps its double. */
  COVERED_OWN_DOUBLE(-4.48, -4.01, -4.66),
  /** The points scored at once by the count of a line's ends. */
  POINTS(1.00, 0, 0),

  // The rest are measured by TrainScorer. A loose tile is one outside the seat's longest chain.

  /** How many more tiles are loose. */
  LOOSE_TILES(0, 0, -5.64),
  /** How many more pips are loose. */
  LOOSE_PIPS(0, 0, -3.50),
  /** Whether a loose tile fits a train, other than one's own, that one may play on. */
  LOOSE_FITS(0, 0, -0.18),
  /** Whether no chain is left for one's own train. */
  NO_CHAIN(0, 0, -5.73),
  /** Whether the tile goes on one's own train. */
  OWN_TRAIN(0, 0, 3.18),
  /** The same, if it lifts a marker, by the length of the chain that this protects. */
  MARKER_LIFTED(0, 0, 17.30),
  /** Whether it goes on another seat's train, over the tiles of that seat. */
  OTHERS_TRAIN(0, 0, -2.83),
  /** Whether it is an open double that a loose tile can cover. */
  DOUBLE_COVERED_LOOSE(0, 0, 5.82),
  /** Whether the move ends a first turn in which a tile still fits. */
  STOP(0, 0, -5.52);

  @SuppressWarnings("ImmutableEnumChecker") // Never written.
  private final double[] tuned;

  GeneralFeature(double... tuned) {
    this.tuned = tuned;
  }

  @Override
  public double tuned(int column) {
    return tuned[column];
  }
}
