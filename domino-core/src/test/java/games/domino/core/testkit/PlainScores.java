package games.domino.core.testkit;

import static games.domino.core.testkit.PlainRound.NOBODY;
import static java.util.Comparator.comparing;

import games.domino.core.AwardRule;
import games.domino.core.BlockRule;
import games.domino.core.Rules;
import games.domino.core.TieRule;
import games.domino.core.Tile;
import java.util.Arrays;
import java.util.Comparator;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The score sheet of a {@link PlainEngine}. */
final class PlainScores {
  final int[] totals;

  /** The seat that won the last round. */
  int winner = NOBODY;

  /** Whether six-love sent the totals back to 0 after it. */
  boolean wiped;

  private final Rules rules;
  private final EngineFault fault;
  private int multiplier = 1;

  PlainScores(Rules rules, EngineFault fault) {
    this.rules = rules;
    this.fault = fault;
    totals = new int[rules.teams() ? 2 : rules.players()];
  }

  /** Scores a placement. False if it overshot an exact target, and so lost any award too. */
  boolean count(PlainLine line, int seat) {
    int count = line.count();
    int points = rules.fives() && count % 5 == 0 ? count : 0;
    if (rules.threes()) {
      points = (count % 3 == 0 ? count / 3 : 0) + (count % 5 == 0 ? count / 5 : 0);
    }
    if (overshoots(seat, points + (line.out == seat ? multiplier : 0))) {
      return false;
    }
    totals[side(seat)] += points;
    int bonus = passBonus(line, seat);
    if (rules.target() == 0 || totals[side(seat)] + bonus < rules.target()) {
      totals[side(seat)] += bonus;
    }
    return true;
  }

  private int passBonus(PlainLine line, int seat) {
    int placed = line.tiles.size();
    if (placed > 1 && line.placers.get(placed - 2) == seat) {
      return rules.allPass();
    }
    return placed == 2 && line.passesInAll == 1
        ? rules.firstPass() * (line.tiles.get(0).isDouble() ? 1 : 2)
        : 0;
  }

  private boolean overshoots(int seat, int points) {
    return rules.exact() && rules.target() > 0 && totals[side(seat)] + points > rules.target();
  }

  void settle(PlainRound round, int number, boolean awardIsDue) {
    winner = round.out == NOBODY ? blockWinner(round) : round.out;
    wiped =
        rules.love()
            && winner != NOBODY
            && sides().allMatch(side -> (totals[side] == 0) == (side == side(winner)));
    if (wiped) {
      Arrays.fill(totals, 0);
    } else if (isPenalties()) {
      sides().forEach(side -> totals[side] += multiplier * charge(round, side));
    } else if (winner != NOBODY && awardIsDue) {
      int award = award(round);
      award = rules.fives() ? 5 * Math.round(award / 5f) : award;
      award = multiplier * (award + bonuses(round, number));
      totals[side(winner)] += overshoots(winner, award) ? 0 : award;
    }
    multiplier =
        winner == NOBODY && rules.tieRule() == TieRule.DOUBLE ? Math.min(1024, 2 * multiplier) : 1;
  }

  private int blockWinner(PlainRound round) {
    if (rules.blockRule() == BlockRule.BLOCKER) {
      int next = (round.lastPlacer + 1) % rules.players();
      return pips(round, next) < pips(round, round.lastPlacer) ? next : round.lastPlacer;
    }
    Function<Integer, Integer> figure =
        seat ->
            rules.blockRule() == BlockRule.HAND ? pips(round, seat) : sidePips(round, side(seat));
    Comparator<Integer> lighter = comparing(figure).thenComparing(seat -> pips(round, seat));
    int best =
        seats()
            .boxed()
            .min(fault == EngineFault.HEAVIER_SIDE_WINS_A_BLOCK ? lighter.reversed() : lighter)
            .orElseThrow();
    boolean tied =
        seats()
            .anyMatch(
                seat -> side(seat) != side(best) && figure.apply(seat).equals(figure.apply(best)));
    return tied ? NOBODY : best;
  }

  private int charge(PlainRound round, int side) {
    int pips = sidePips(round, side);
    boolean pays = rules.awardRule() == AwardRule.OWN || (winner != NOBODY && side != side(winner));
    return pays && (totals[side] > 0 || pips >= rules.entry()) ? pips : 0;
  }

  private int award(PlainRound round) {
    int own = sidePips(round, side(winner));
    int others = seats().map(seat -> pips(round, seat)).sum() - own;
    return switch (rules.awardRule()) {
      case OPPONENTS -> others;
      case DIFFERENCE -> Math.max(0, others - own);
      case ALL -> others + own;
      case FINISH -> round.out == NOBODY ? 1 : finishPoints((PlainLine) round);
      case ONE -> 1;
      case OUT -> round.out == NOBODY ? 0 : 1;
      case OWN, LOSERS -> throw new AssertionError("penalties have no award");
    };
  }

  private static int finishPoints(PlainLine line) {
    return (line.lastTile().isDouble() ? 2 : 1) + (line.lastFitBothEnds ? 2 : 0);
  }

  private int bonuses(PlainRound round, int number) {
    int bonuses = rules.premios() ? Math.max(0, 100 - 25 * number) : 0;
    if (round.out != NOBODY && round instanceof PlainLine line) {
      bonuses += line.lastFitBothEnds && !line.lastTile().isDouble() ? rules.capicua() : 0;
      bonuses += line.lastTile().equals(Tile.of(0, 0)) ? rules.chuchazo() : 0;
    }
    return bonuses;
  }

  boolean reachedTarget() {
    return rules.target() > 0 && sides().anyMatch(side -> totals[side] >= rules.target());
  }

  OptionalInt roundWinner() {
    return winner == NOBODY ? OptionalInt.empty() : OptionalInt.of(side(winner));
  }

  /** The side that alone has the best total. */
  OptionalInt leader() {
    int sign = isPenalties() && fault != EngineFault.HIGHEST_PENALTY_WINS ? -1 : 1;
    return sides()
        .filter(
            side ->
                sides()
                    .allMatch(other -> other == side || sign * totals[other] < sign * totals[side]))
        .findFirst();
  }

  private boolean isPenalties() {
    return rules.awardRule() == AwardRule.OWN || rules.awardRule() == AwardRule.LOSERS;
  }

  private int side(int seat) {
    return fault == EngineFault.PARTNERS_SIDE_BY_SIDE ? seat / 2 : seat % totals.length;
  }

  private int pips(PlainRound round, int seat) {
    return round.hands.get(seat).stream()
        .mapToInt(tile -> tile.pips() == 0 ? rules.blank() : tile.pips())
        .sum();
  }

  private int sidePips(PlainRound round, int side) {
    return seats().filter(seat -> side(seat) == side).map(seat -> pips(round, seat)).sum();
  }

  private IntStream seats() {
    return IntStream.range(0, rules.players());
  }

  private IntStream sides() {
    return IntStream.range(0, totals.length);
  }
}
