package games.domino.core.player.internal.heuristic;

import static games.domino.core.player.internal.heuristic.LineFeature.CAN_FOLLOW;
import static games.domino.core.player.internal.heuristic.LineFeature.DOUBLE;
import static games.domino.core.player.internal.heuristic.LineFeature.DOUBLE_REPLIES;
import static games.domino.core.player.internal.heuristic.LineFeature.LAST_TRUMP_SPENT;
import static games.domino.core.player.internal.heuristic.LineFeature.LEAD_IF_BLOCKED;
import static games.domino.core.player.internal.heuristic.LineFeature.LEAD_IF_CLOSING;
import static games.domino.core.player.internal.heuristic.LineFeature.LEAD_IF_STUCK;
import static games.domino.core.player.internal.heuristic.LineFeature.LONG_SUIT_SPENT;
import static games.domino.core.player.internal.heuristic.LineFeature.PARTNER_STUCK;
import static games.domino.core.player.internal.heuristic.LineFeature.PARTNER_SUITS;
import static games.domino.core.player.internal.heuristic.LineFeature.PIPS;
import static games.domino.core.player.internal.heuristic.LineFeature.POINTS;
import static games.domino.core.player.internal.heuristic.LineFeature.REPLIES;
import static games.domino.core.player.internal.heuristic.LineFeature.REPLIES_COVERED;
import static games.domino.core.player.internal.heuristic.LineFeature.RIVAL_STUCK;
import static games.domino.core.player.internal.heuristic.LineFeature.RIVAL_STUCK_LATER;
import static games.domino.core.player.internal.heuristic.LineFeature.RIVAL_SUITS;
import static games.domino.core.player.internal.heuristic.LineFeature.SHARE_OF_ENDS;
import static games.domino.core.player.internal.heuristic.LineFeature.TRUMP_SPENT;
import static java.lang.Long.bitCount;

import games.domino.core.BlockRule;
import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.bits.Tiles;
import games.domino.core.internal.layout.Ends;
import games.domino.core.internal.options.Option;
import games.domino.core.internal.round.Observation;
import games.domino.core.internal.round.Variant;

/**
 * Measures the {@link LineFeature}s that matter under any scoring. Playouts spend most of their
 * time here, so what the moves share is worked out once.
 */
public sealed class LineScorer implements MoveScorer permits BonusScorer {
  /** The lead in pips that counts as half of a sure one. */
  private static final double HALF_SURE_LEAD = 10;

  final LineClues clues;
  final Variant variant;
  final int seat;
  final long hand;
  final long unseen;
  final HiddenHand rival;
  private final int blank;

  /** The pips that the other side can expect to hold in a block, less those of this side. */
  private final double pipLead;

  LineScorer(LineClues clues, Observation seen) {
    this.clues = clues;
    seat = seen.seat();
    hand = seen.hand().packed();
    variant = seen.variant();
    blank = variant.get(Option.BLANK);
    unseen = clues.unplayed() & ~hand;
    int next = variant.seatAfter(seat);
    rival = clues.hiddenHand(next, unseen);
    int tiles = rival.size() + clues.drawable();
    if (variant.teams() && variant.get(Option.BLOCKED) != BlockRule.BLOCKER) {
      tiles += clues.size(partnerOf(next)) - clues.size(partnerOf(seat));
    }
    pipLead = leadOver(tiles);
  }

  /** The pips that so many unseen tiles can be expected to have, less one's own. */
  final double leadOver(int tiles) {
    return (double) tiles * pips(unseen) / bitCount(unseen) - pips(hand);
  }

  /** How sure it is, from -1 to 1, that a lead in pips wins a block once a tile has gone. */
  final double sureness(double leadBefore, int tile) {
    double lead = leadBefore + Tiles.pips(tile) + blankIn(Tiles.bit(tile));
    return lead / (HALF_SURE_LEAD + Math.abs(lead));
  }

  /** What the double blank weighs, if it is among some tiles. */
  final int blankIn(long tiles) {
    return blank * (int) (tiles & Tiles.bit(Tiles.DOUBLE_BLANK));
  }

  private int pips(long tiles) {
    return Tiles.totalPips(tiles) + blankIn(tiles);
  }

  @Override
  public double greedyScore(int move) {
    int tile = Moves.tile(move);
    int unseenOfSuit = Tiles.isDouble(tile) ? bitCount(unseen & Tiles.suit(Tiles.low(tile))) : 0;
    int points = variant.scoring().scoresInPlay() ? clues.pointsOfCount(clues.ends(), move) : 0;
    return Tiles.pips(tile) + unseenOfSuit + 2 * points;
  }

  @Override
  public double score(int move, Weights weights) {
    int tile = Moves.tile(move);
    int ends = Ends.after(clues.ends(), move, variant.spinner());
    long rest = hand & ~Tiles.bit(tile);
    long fitting = Ends.fitting(ends);
    long left = Ends.fitting(ends, Moves.LEFT);
    long right = Ends.fitting(ends, Moves.RIGHT);
    long replies = rival.possible() & fitting;
    double stuck = rival.chanceOfNone(fitting);
    double sureness = sureness(pipLead, tile);
    double score =
        weights.of(RIVAL_STUCK) * stuck / rival.size()
            + weights.of(RIVAL_STUCK_LATER)
                * Math.max(
                    stuckLater(rest, Ends.value(ends, Moves.LEFT), right),
                    stuckLater(rest, Ends.value(ends, Moves.RIGHT), left))
            + weights.of(REPLIES) * bitCount(replies)
            + weights.of(DOUBLE_REPLIES) * bitCount(replies & Tiles.DOUBLES)
            + weights.of(RIVAL_SUITS) * rival.endsShown(left, right)
            + weights.of(CAN_FOLLOW) * chanceToFollow(rest, left, right, stuck)
            + weights.of(SHARE_OF_ENDS) * (share(rest, left) + share(rest, right))
            + weights.of(PIPS) * Tiles.pips(tile)
            + weights.of(LEAD_IF_STUCK) * sureness * stuck
            + weights.of(LEAD_IF_CLOSING) * sureness / (1 + bitCount(unseen & fitting))
            + weights.of(LEAD_IF_BLOCKED) * sureness * none((unseen | rest) & fitting)
            + tileScore(move, rest, weights);
    if (variant.teams()) {
      HiddenHand partner = clues.hiddenHand(partnerOf(seat), unseen);
      double partnerStuck = partner.size() < bitCount(hand) ? partner.chanceOfNone(fitting) : 0;
      score +=
          weights.of(PARTNER_SUITS) * partner.endsShown(left, right)
              + weights.of(PARTNER_STUCK) * partnerStuck;
    }
    if (variant.scoring().scoresInPlay()) {
      score += weights.of(POINTS) * variant.scoring().pointsOfCount(ends, move);
    }
    return score;
  }

  /** The features of the tile given up, as against those of the ends that it leaves. */
  private double tileScore(int move, long rest, Weights weights) {
    int tile = Moves.tile(move);
    long low = Tiles.suit(Tiles.low(tile));
    if (Tiles.isDouble(tile)) {
      return suitScore(low, rest, weights) + weights.of(DOUBLE) * bitCount(unseen & low);
    }
    long covered =
        Moves.place(move) == Moves.OPENING ? 0 : Ends.fitting(clues.ends(), Moves.place(move));
    return suitScore(low, rest, weights)
        + suitScore(Tiles.suit(Tiles.high(tile)), rest, weights)
        + weights.of(REPLIES_COVERED) * bitCount(rival.possible() & covered);
  }

  private double suitScore(long suit, long rest, Weights weights) {
    return weights.of(LONG_SUIT_SPENT) * bitCount(rest & suit)
        + rival.chanceOfNone(suit)
            * (weights.of(TRUMP_SPENT) + weights.of(LAST_TRUMP_SPENT) * none(rest & suit));
  }

  private double stuckLater(long rest, int value, long otherEnd) {
    double best = 0;
    for (long tiles = rest & Tiles.suit(value); tiles != 0; tiles &= tiles - 1) {
      long exposed = Tiles.suit(Tiles.pips(Tiles.first(tiles)) - value);
      best = Math.max(best, rival.chanceOfNone(exposed | otherEnd));
    }
    return best;
  }

  /** A reply on one end leaves the other, so a tile that fits the other end is safe. */
  private double chanceToFollow(long rest, long left, long right, double stuck) {
    int onLeft = bitCount(rival.possible() & left);
    int onRight = bitCount(rival.possible() & right);
    int safe = onLeft * (1 - none(rest & right)) + onRight * (1 - none(rest & left));
    return (1 - stuck) * safe / Math.max(onLeft + onRight, 1)
        + stuck * (1 - none(rest & (left | right)));
  }

  private double share(long rest, long suit) {
    return bitCount(rest & suit) / (0.5 + bitCount((rest | rival.possible()) & suit));
  }

  /** 1 if there are no tiles and else 0, without a branch that would often be mispredicted. */
  public static int none(long tiles) {
    return (int) ((tiles - 1) >>> 63);
  }

  /** Partners sit opposite each other. */
  private static int partnerOf(int seat) {
    return seat ^ 2;
  }
}
