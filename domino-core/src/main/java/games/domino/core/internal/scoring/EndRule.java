package games.domino.core.internal.scoring;

import games.domino.core.AwardRule;
import games.domino.core.Ending;
import games.domino.core.ScoreReason;
import games.domino.core.TieRule;
import games.domino.core.internal.bits.Tiles;
import games.domino.core.internal.options.Option;
import games.domino.core.internal.options.Options;
import games.domino.core.internal.round.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * A step of an award or a charge. It takes the points so far and gives the new figure, and the
 * difference is its item in the breakdown. What it reads of the past must be in {@link
 * Scoring#reads}.
 *
 * @param most no less than {@code exact} can give a side, from at most these points, at any end
 *     that follows a position with nothing left to draw
 */
record EndRule(Function<Result, ScoreReason> reason, OfResult exact, OfPosition most) {
  interface OfResult {
    int apply(Result result, int side, int points);
  }

  interface OfPosition {
    int apply(Position position, int side, int points);
  }

  /** A rule that never gives more as tiles leave the hands, and so is its own bound. */
  private static EndRule of(ScoreReason reason, OfPosition rule) {
    return new EndRule(
        end -> reason, (result, side, points) -> rule.apply(result.end(), side, points), rule);
  }

  /** A rule that only takes points away. */
  private static EndRule deduction(ScoreReason reason, OfResult rule) {
    return new EndRule(end -> reason, rule, (at, side, points) -> points);
  }

  /** The steps that some options call for, in their order. */
  static List<EndRule> listed(Options options) {
    List<EndRule> rules = new ArrayList<>(award(options.get(Option.AWARD)));
    if (options.get(Option.FIVES)) {
      rules.add(of(ScoreReason.ROUNDING, (at, side, points) -> (points + 2) / 5 * 5));
    }
    if (options.isOn(Option.CAPICUA)) {
      rules.add(capicua(options.get(Option.CAPICUA)));
    }
    if (options.isOn(Option.CHUCHAZO)) {
      rules.add(chuchazo(options.get(Option.CHUCHAZO)));
    }
    if (options.get(Option.PREMIOS)) {
      rules.add(of(ScoreReason.PREMIO, (at, side, points) -> points + premio(at)));
    }
    if (options.isOn(Option.ENTRY) && options.get(Option.AWARD).isPenalty()) {
      rules.add(entry(options.get(Option.ENTRY)));
    }
    if (options.get(Option.TIE) == TieRule.DOUBLE) {
      rules.add(of(ScoreReason.DOUBLING, (at, side, points) -> points * score(at).multiplier()));
    }
    if (options.get(Option.LOVE)) {
      rules.add(
          deduction(
              ScoreReason.LOVE, (end, side, points) -> MatchRule.breaksLove(end) ? 0 : points));
    }
    if (options.get(Option.EXACT)) {
      rules.add(deduction(ScoreReason.EXACT, EndRule::withinTarget));
    }
    return rules;
  }

  /** What a round is worth before any bonus. */
  private static List<EndRule> award(AwardRule rule) {
    OfPosition othersPips = (at, side, points) -> points + pips(at) - pips(at, side);
    OfResult lessOwn = (result, side, points) -> Math.max(points - pips(result.end(), side), 0);
    return switch (rule) {
      case OPPONENTS -> List.of(of(ScoreReason.PIPS, othersPips));
      case DIFFERENCE ->
          List.of(of(ScoreReason.PIPS, othersPips), deduction(ScoreReason.OWN_PIPS, lessOwn));
      case ALL -> List.of(of(ScoreReason.PIPS, (at, side, points) -> points + pips(at)));
      case OWN, LOSERS ->
          List.of(of(ScoreReason.PENALTY, (at, side, points) -> points + pips(at, side)));
      case FINISH -> List.of(byEnding(Result::finish, 1, 4));
      case ONE -> List.of(byEnding(Result::outOrBlock, 1, 1));
      case OUT -> List.of(byEnding(Result::outOrBlock, 0, 1));
    };
  }

  /** A few points for the way that a round was won, whatever the pips. */
  private static EndRule byEnding(Function<Result, ScoreReason> way, int forBlock, int best) {
    return new EndRule(
        way,
        (end, side, points) ->
            switch (way.apply(end)) {
              case BLOCK -> points + forBlock;
              case OUT_WITH_DOUBLE -> points + 2;
              case OUT_ON_BOTH_ENDS -> points + 3;
              case OUT_WITH_DOUBLE_ON_BOTH_ENDS -> points + best;
              default -> points + 1;
            },
        (at, side, points) -> points + best);
  }

  /** For going out with a tile, no double, that fits both ends by different halves. */
  private static EndRule capicua(int bonus) {
    return new EndRule(
        end -> ScoreReason.CAPICUA,
        (end, side, points) ->
            points + (end.wentOutOnBothEnds() && !Tiles.isDouble(end.lastTile()) ? bonus : 0),
        (at, side, points) -> points + bonus);
  }

  /** For going out with the double blank. */
  private static EndRule chuchazo(int bonus) {
    return new EndRule(
        end -> ScoreReason.CHUCHAZO,
        (end, side, points) -> points + (end.lastTile() == Tiles.DOUBLE_BLANK ? bonus : 0),
        (at, side, points) -> points + (at.held().contains(Tiles.DOUBLE_BLANK) ? bonus : 0));
  }

  /** 100, 75, 50 and 25 for winning a game's first four rounds. */
  private static int premio(Position position) {
    return 25 * Math.max(4 - score(position).round(), 0);
  }

  /** A side whose total is 0 is charged nothing for fewer pips than the least. */
  private static EndRule entry(int least) {
    return of(
        ScoreReason.ENTRY,
        (at, side, points) -> points < least && score(at).scores().get(side) == 0 ? 0 : points);
  }

  /** An award that would pass an exact target is lost, as is that for a last tile which would. */
  private static int withinTarget(Result result, int side, int points) {
    Scoring scoring = result.end().variant().scoring();
    if (result.ending() == Ending.BLOCKED || !scoring.scoresInPlay()) {
      return points > result.score().needs(side, result.end().pointsInPlay(side)) ? 0 : points;
    }
    Placement last = Placement.leadingTo(result.end());
    return last.overshoots(scoring.pointsOfCount(last.count())) ? 0 : points;
  }

  private static int pips(Position position) {
    return position.variant().scoring().pips(position.held());
  }

  private static int pips(Position position, int side) {
    return position.variant().scoring().pips(position, side);
  }

  private static MatchScore score(Position position) {
    return position.setup().score();
  }
}
