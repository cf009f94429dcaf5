package games.domino.core.player.internal.heuristic;

import static games.domino.core.player.internal.heuristic.GeneralFeature.CAN_FOLLOW;
import static games.domino.core.player.internal.heuristic.GeneralFeature.COVERED_HELD;
import static games.domino.core.player.internal.heuristic.GeneralFeature.COVERED_OWN_DOUBLE;
import static games.domino.core.player.internal.heuristic.GeneralFeature.DOUBLE;
import static games.domino.core.player.internal.heuristic.GeneralFeature.DOUBLE_BACKED;
import static games.domino.core.player.internal.heuristic.GeneralFeature.DOUBLE_UNSEEN;
import static games.domino.core.player.internal.heuristic.GeneralFeature.EXPOSED_HELD;
import static games.domino.core.player.internal.heuristic.GeneralFeature.EXPOSED_OWN_DOUBLE;
import static games.domino.core.player.internal.heuristic.GeneralFeature.EXPOSED_SHARE;
import static games.domino.core.player.internal.heuristic.GeneralFeature.EXPOSED_UNSEEN_DOUBLE;
import static games.domino.core.player.internal.heuristic.GeneralFeature.LEADER_STUCK;
import static games.domino.core.player.internal.heuristic.GeneralFeature.PARTNER_STUCK;
import static games.domino.core.player.internal.heuristic.GeneralFeature.PIPS;
import static games.domino.core.player.internal.heuristic.GeneralFeature.PIPS_LATE;
import static games.domino.core.player.internal.heuristic.GeneralFeature.PIPS_STRANDED;
import static games.domino.core.player.internal.heuristic.GeneralFeature.POINTS;
import static games.domino.core.player.internal.heuristic.GeneralFeature.REPLIES_OPENED;
import static games.domino.core.player.internal.heuristic.GeneralFeature.RIVAL_STUCK;
import static games.domino.core.player.internal.heuristic.GeneralFeature.SHARE_FITTING;

import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.bits.TileSet;
import games.domino.core.internal.bits.Tiles;
import games.domino.core.internal.layout.Layout;
import games.domino.core.internal.layout.LineLayout;
import games.domino.core.internal.round.Observation;
import games.domino.core.internal.round.Variant;

/**
 * Measures the {@link GeneralFeature}s that every layout has. Declining to place a tile has none.
 */
sealed class GeneralScorer implements MoveScorer permits TrainScorer {
  private static final int GREEDY_DOUBLE = 4;

  private final GeneralClues clues;
  final Observation seen;
  private final Variant variant;
  final int seat;
  final TileSet hand;
  private final TileSet unseen;
  private final int leader;

  GeneralScorer(GeneralClues clues, Observation seen) {
    this.clues = clues;
    this.seen = seen;
    variant = seen.variant();
    seat = seen.seat();
    hand = seen.hand();
    unseen = clues.offTable().minus(hand);
    int shortest = variant.seatAfter(seat);
    for (int other = shortest; other != seat; other = variant.seatAfter(other)) {
      boolean opposes = variant.sideOf(other) != variant.sideOf(seat);
      shortest = opposes && seen.handSize(other) < seen.handSize(shortest) ? other : shortest;
    }
    leader = shortest;
  }

  @Override
  public double greedyScore(int move) {
    if (!Moves.placesTile(move)) {
      return -1;
    }
    int tile = Moves.tile(move);
    return variant.scoring().pips(TileSet.of(tile))
        + (Tiles.isDouble(tile) ? GREEDY_DOUBLE : 0)
        + 2 * points(move);
  }

  @Override
  public double score(int move, Weights weights) {
    return Moves.placesTile(move) ? score(move, seen.layout().after(seat, move), weights) : 0;
  }

  /** The score of a placement that leaves this layout. */
  double score(int move, Layout after, Weights weights) {
    int tile = Moves.tile(move);
    TileSet rest = hand.without(tile);
    TileSet stranded = rest.minus(after.fitting(seat));
    int fitting = rest.size() - stranded.size();
    // In a first turn of trains the leader may be out already.
    double lateness = 1.0 / Math.max(seen.handSize(leader), 1);
    double score =
        (weights.of(PIPS) + weights.of(PIPS_LATE) * lateness) * tens(TileSet.of(tile))
            + weights.of(RIVAL_STUCK) * chanceStuck(variant.seatAfter(seat), after)
            + weights.of(LEADER_STUCK) * chanceStuck(leader, after) * lateness
            + weights.of(CAN_FOLLOW) * Math.min(fitting, 1)
            + weights.of(SHARE_FITTING) * fitting / hand.size()
            + weights.of(PIPS_STRANDED) * tens(stranded) * lateness
            + weights.of(POINTS) * points(move);
    if (variant.teams()) {
      score += weights.of(PARTNER_STUCK) * chanceStuck(seat ^ 2, after);
    }
    if (Tiles.isDouble(tile)) {
      TileSet suit = TileSet.suit(Tiles.low(tile));
      return score
          + weights.of(DOUBLE)
          + weights.of(DOUBLE_BACKED) * any(rest.and(suit))
          + weights.of(DOUBLE_UNSEEN) * unseen.and(suit).size();
    }
    if (Moves.place(move) == Moves.OPENING) {
      return score;
    }
    int exposed = after.value(Moves.place(move));
    return score + suitScore(Tiles.pips(tile) - exposed, exposed, rest, weights);
  }

  private double suitScore(int covered, int exposed, TileSet rest, Weights weights) {
    TileSet held = rest.and(TileSet.suit(exposed));
    TileSet replies = unseen.and(TileSet.suit(exposed));
    TileSet ownDouble = held.and(TileSet.DOUBLES);
    TileSet heldCovered = rest.and(TileSet.suit(covered));
    return weights.of(EXPOSED_HELD) * any(held)
        + weights.of(EXPOSED_SHARE) * held.size() / (0.5 + held.size() + replies.size())
        + weights.of(EXPOSED_OWN_DOUBLE) * (any(ownDouble) + tens(ownDouble))
        + weights.of(EXPOSED_UNSEEN_DOUBLE) * any(replies.and(TileSet.DOUBLES)) * (1 - any(held))
        + weights.of(REPLIES_OPENED) * (replies.size() - unseen.and(TileSet.suit(covered)).size())
        + weights.of(COVERED_HELD) * any(heldCovered)
        + weights.of(COVERED_OWN_DOUBLE) * any(heldCovered.and(TileSet.DOUBLES));
  }

  /** It takes each tile that may be of an open suit as a pick of its own from the unseen. */
  private double chanceStuck(int other, Layout after) {
    double perTile = 1.0 / Math.max(unseen.size(), 1);
    int size = seen.handSize(other);
    double chance = 1;
    for (int suits = GeneralClues.openSuits(after, other); suits != 0; suits &= suits - 1) {
      int suit = Integer.numberOfTrailingZeros(suits);
      double miss = 1 - unseen.and(TileSet.suit(suit)).size() * perTile;
      for (int picks = Math.min(clues.most(other, suit), size); picks > 0; picks >>= 1) {
        chance *= (picks & 1) == 0 ? 1 : miss;
        miss *= miss;
      }
    }
    return chance;
  }

  private int points(int move) {
    return variant.scoring().scoresInPlay()
            && seen.layout().after(seat, move) instanceof LineLayout line
        ? variant.scoring().pointsOfCount(line.ends(), move)
        : 0;
  }

  /** What tiles weigh, in tens of pips. */
  double tens(TileSet tiles) {
    return 0.1 * variant.scoring().pips(tiles);
  }

  /** 1 if there is a tile, and else 0. */
  static int any(TileSet tiles) {
    return tiles.isEmpty() ? 0 : 1;
  }
}
