package games.domino.core.player.internal;

import static games.domino.core.player.internal.Feature.CAN_FOLLOW;
import static games.domino.core.player.internal.Feature.DOUBLE;
import static games.domino.core.player.internal.Feature.DOUBLE_REPLIES;
import static games.domino.core.player.internal.Feature.LAST_TRUMP_SPENT;
import static games.domino.core.player.internal.Feature.LEAD_IF_BLOCKED;
import static games.domino.core.player.internal.Feature.LEAD_IF_CLOSING;
import static games.domino.core.player.internal.Feature.LEAD_IF_STUCK;
import static games.domino.core.player.internal.Feature.LONG_SUIT_SPENT;
import static games.domino.core.player.internal.Feature.PARTNER_STUCK;
import static games.domino.core.player.internal.Feature.PARTNER_SUITS;
import static games.domino.core.player.internal.Feature.PIPS;
import static games.domino.core.player.internal.Feature.POINTS;
import static games.domino.core.player.internal.Feature.REPLIES;
import static games.domino.core.player.internal.Feature.REPLIES_COVERED;
import static games.domino.core.player.internal.Feature.RIVAL_STUCK;
import static games.domino.core.player.internal.Feature.RIVAL_STUCK_LATER;
import static games.domino.core.player.internal.Feature.RIVAL_SUITS;
import static games.domino.core.player.internal.Feature.SHARE_OF_ENDS;
import static games.domino.core.player.internal.Feature.TRUMP_SPENT;
import static java.lang.Long.bitCount;

import games.domino.core.internal.Ends;
import games.domino.core.internal.Moves;
import games.domino.core.internal.Tiles;
import games.domino.core.internal.Variant;

/**
 * One decision as its seat sees it, which measures each {@link Feature} of a placement. Playouts
 * spend most of their time here, so what the moves share is worked out once.
 */
public final class Outlook {
  /** The lead in pips that counts as half of a sure one. */
  private static final double HALF_SURE_LEAD = 10;

  private final Clues clues;
  private final Variant variant;
  private final int seat;
  private final long hand;
  private final long unseen;
  private final HiddenHand rival;

  /** The pips that the other side can expect to hold in a block, less those of this side. */
  private final double pipLead;

  public Outlook(Clues clues, int seat, long hand) {
    this.clues = clues;
    this.seat = seat;
    this.hand = hand;
    variant = clues.variant();
    unseen = clues.unplayed() & ~hand;
    int next = variant.seatAfter(seat);
    rival = clues.hiddenHand(next, unseen);
    int tiles = rival.size() + clues.drawable();
    if (variant.teams()) {
      tiles += clues.size(partnerOf(next)) - clues.size(partnerOf(seat));
    }
    pipLead = (double) tiles * Tiles.totalPips(unseen) / bitCount(unseen) - Tiles.totalPips(hand);
  }

  /** The weighted sum of a placement's features. */
  public double score(int move, Policy policy) {
    return policy == Policy.GREEDY ? greedyScore(move, policy) : fullScore(move, policy);
  }

  /** The full score without the features that greedy play gives no weight, which cost the most. */
  private double greedyScore(int move, Policy policy) {
    int tile = Moves.tile(move);
    int unseenOfSuit = Tiles.isDouble(tile) ? bitCount(unseen & Tiles.suit(Tiles.low(tile))) : 0;
    int points =
        variant.scoring().scoresInPlay()
            ? variant
                .scoring()
                .pointsOfCount(Ends.after(clues.ends(), move, variant.spinner()), move)
            : 0;
    return policy.weight(PIPS) * Tiles.pips(tile)
        + policy.weight(DOUBLE) * unseenOfSuit
        + policy.weight(POINTS) * points;
  }

  private double fullScore(int move, Policy policy) {
    int tile = Moves.tile(move);
    int ends = Ends.after(clues.ends(), move, variant.spinner());
    long rest = hand & ~Tiles.bit(tile);
    long fitting = Ends.fitting(ends);
    long left = Ends.fitting(ends, Moves.LEFT);
    long right = Ends.fitting(ends, Moves.RIGHT);
    long replies = rival.possible() & fitting;
    double stuck = rival.chanceOfNone(fitting);
    double lead = pipLead + Tiles.pips(tile);
    double sureness = lead / (HALF_SURE_LEAD + Math.abs(lead));
    double score =
        policy.weight(RIVAL_STUCK) * stuck / rival.size()
            + policy.weight(RIVAL_STUCK_LATER)
                * Math.max(
                    stuckLater(rest, Ends.value(ends, Moves.LEFT), right),
                    stuckLater(rest, Ends.value(ends, Moves.RIGHT), left))
            + policy.weight(REPLIES) * bitCount(replies)
            + policy.weight(DOUBLE_REPLIES) * bitCount(replies & Tiles.DOUBLES)
            + policy.weight(RIVAL_SUITS) * rival.endsShown(left, right)
            + policy.weight(CAN_FOLLOW) * chanceToFollow(rest, left, right, stuck)
            + policy.weight(SHARE_OF_ENDS) * (share(rest, left) + share(rest, right))
            + policy.weight(PIPS) * Tiles.pips(tile)
            + policy.weight(LEAD_IF_STUCK) * sureness * stuck
            + policy.weight(LEAD_IF_CLOSING) * sureness / (1 + bitCount(unseen & fitting))
            + policy.weight(LEAD_IF_BLOCKED) * sureness * none((unseen | rest) & fitting)
            + tileScore(move, rest, policy);
    if (variant.teams()) {
      HiddenHand partner = clues.hiddenHand(partnerOf(seat), unseen);
      double partnerStuck = partner.size() < bitCount(hand) ? partner.chanceOfNone(fitting) : 0;
      score +=
          policy.weight(PARTNER_SUITS) * partner.endsShown(left, right)
              + policy.weight(PARTNER_STUCK) * partnerStuck;
    }
    if (variant.scoring().scoresInPlay()) {
      score += policy.weight(POINTS) * variant.scoring().pointsOfCount(ends, move);
    }
    return score;
  }

  /** The features of the tile given up, as against those of the ends that it leaves. */
  private double tileScore(int move, long rest, Policy policy) {
    int tile = Moves.tile(move);
    long low = Tiles.suit(Tiles.low(tile));
    if (Tiles.isDouble(tile)) {
      return suitScore(low, rest, policy) + policy.weight(DOUBLE) * bitCount(unseen & low);
    }
    long covered =
        Moves.place(move) == Moves.OPENING ? 0 : Ends.fitting(clues.ends(), Moves.place(move));
    return suitScore(low, rest, policy)
        + suitScore(Tiles.suit(Tiles.high(tile)), rest, policy)
        + policy.weight(REPLIES_COVERED) * bitCount(rival.possible() & covered);
  }

  private double suitScore(long suit, long rest, Policy policy) {
    return policy.weight(LONG_SUIT_SPENT) * bitCount(rest & suit)
        + rival.chanceOfNone(suit)
            * (policy.weight(TRUMP_SPENT) + policy.weight(LAST_TRUMP_SPENT) * none(rest & suit));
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
  static int none(long tiles) {
    return (int) ((tiles - 1) >>> 63);
  }

  /** Partners sit opposite each other. */
  private static int partnerOf(int seat) {
    return seat ^ 2;
  }
}
