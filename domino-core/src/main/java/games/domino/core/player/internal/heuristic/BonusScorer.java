package games.domino.core.player.internal.heuristic;

import static games.domino.core.player.internal.heuristic.LineFeature.ALL_PASS;
import static games.domino.core.player.internal.heuristic.LineFeature.BLANK;
import static games.domino.core.player.internal.heuristic.LineFeature.CAPICUA;
import static games.domino.core.player.internal.heuristic.LineFeature.CHUCHAZO;
import static games.domino.core.player.internal.heuristic.LineFeature.FIRST_PASS;
import static games.domino.core.player.internal.heuristic.LineFeature.LEAD_OVER_SHORTEST;
import static games.domino.core.player.internal.heuristic.LineFeature.OTHERS_STUCK;
import static games.domino.core.player.internal.heuristic.LineFeature.PIPS_LATE;
import static games.domino.core.player.internal.heuristic.LineFeature.POINTS_LOST;
import static games.domino.core.player.internal.heuristic.LineFeature.REACHES_TARGET;
import static games.domino.core.player.internal.heuristic.LineFeature.REPLY_POINTS;
import static games.domino.core.player.internal.heuristic.LineFeature.REPLY_REACHES_TARGET;
import static java.lang.Long.bitCount;

import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.bits.Tiles;
import games.domino.core.internal.layout.Ends;
import games.domino.core.internal.options.Option;
import games.domino.core.internal.round.Observation;

/** Adds to a {@link LineScorer} what bonuses, an exact target and further opponents are worth. */
final class BonusScorer extends LineScorer {
  /** A bonus of this size counts as 1. */
  private static final double USUAL_BONUS = 25;

  private final Observation seen;
  private final int rivalSeat;

  BonusScorer(LineClues clues, Observation seen) {
    super(clues, seen);
    this.seen = seen;
    rivalSeat = variant.seatAfter(seat);
  }

  @Override
  public double score(int move, Weights weights) {
    int ends = Ends.after(clues.ends(), move, variant.spinner());
    double score = super.score(move, weights) + tableScore(move, Ends.fitting(ends), weights);
    if (RuleFamily.hasBonus(variant)) {
      score += bonusScore(move, ends, weights) / USUAL_BONUS;
    }
    return RuleFamily.countsEnds(variant) ? score + countScore(move, ends, weights) : score;
  }

  /** The features of all the other seats, as against those of the next. */
  private double tableScore(int move, long fitting, Weights weights) {
    int tile = Moves.tile(move);
    double allStuck = rival.chanceOfNone(fitting);
    double othersStuck = 0;
    int shortest = rival.size();
    for (int other = variant.seatAfter(rivalSeat);
        other != seat;
        other = variant.seatAfter(other)) {
      double stuck = clues.hiddenHand(other, unseen).chanceOfNone(fitting);
      allStuck *= stuck;
      if (variant.sideOf(other) != variant.sideOf(seat)) {
        othersStuck += stuck / clues.size(other);
        shortest = Math.min(shortest, clues.size(other));
      }
    }
    int canFollow = 1 - none(hand & ~Tiles.bit(tile) & fitting);
    double sureness = sureness(leadOver(shortest), tile);
    return weights.of(OTHERS_STUCK) * othersStuck
        + weights.of(ALL_PASS) * allStuck * canFollow * variant.get(Option.ALL_PASS) / USUAL_BONUS
        + weights.of(PIPS_LATE) * Tiles.pips(tile) / shortest
        + weights.of(LEAD_OVER_SHORTEST) * sureness / (1 + bitCount(unseen & fitting));
  }

  private double bonusScore(int move, int ends, Weights weights) {
    int tile = Moves.tile(move);
    long rest = hand & ~Tiles.bit(tile);
    double score = weights.of(BLANK) * blankIn(Tiles.bit(tile));
    if (Moves.place(move) == Moves.OPENING) {
      int bonus = (Tiles.isDouble(tile) ? 1 : 2) * variant.get(Option.FIRST_PASS);
      score += weights.of(FIRST_PASS) * bonus * rival.chanceOfNone(Ends.fitting(ends));
    }
    int onBothEnds = Tiles.index(Ends.value(ends, Moves.LEFT), Ends.value(ends, Moves.RIGHT));
    if (rest == Tiles.bit(onBothEnds) && !Tiles.isDouble(onBothEnds)) {
      score += weights.of(CAPICUA) * variant.get(Option.CAPICUA);
    }
    if (Tiles.contains(rest, Tiles.DOUBLE_BLANK)) {
      score += weights.of(CHUCHAZO) * variant.get(Option.CHUCHAZO) / bitCount(rest);
    }
    return score;
  }

  private double countScore(int move, int ends, Weights weights) {
    int points = variant.scoring().pointsOfCount(ends, move);
    int kept = kept(points, needs(seat));
    int rivalNeeds = needs(rivalSeat);
    int replyPoints = 0;
    long winningReplies = 0;
    for (int end = 0; end < Moves.ENDS; end++) {
      for (long rest = rival.possible() & Ends.fitting(ends, end); rest != 0; rest &= rest - 1) {
        int reply = Moves.placement(Tiles.first(rest), end);
        int scored = kept(clues.pointsOfCount(ends, reply), rivalNeeds);
        replyPoints += scored;
        winningReplies |= scored >= rivalNeeds ? Long.lowestOneBit(rest) : 0;
      }
    }
    return weights.of(POINTS_LOST) * (points - kept)
        + weights.of(REACHES_TARGET) * (kept >= needs(seat) ? 1 : 0)
        + weights.of(REPLY_POINTS) * replyPoints * rival.size() / bitCount(rival.possible())
        + weights.of(REPLY_REACHES_TARGET) * (1 - rival.chanceOfNone(winningReplies));
  }

  private int kept(int points, int needs) {
    return variant.get(Option.EXACT) && points > needs ? 0 : points;
  }

  /** How far a seat's side is from the target. */
  private int needs(int anySeat) {
    int side = variant.sideOf(anySeat);
    return seen.start().score().needs(side, seen.pointsInPlay(side));
  }
}
