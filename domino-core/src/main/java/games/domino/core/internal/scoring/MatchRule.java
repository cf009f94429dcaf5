package games.domino.core.internal.scoring;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.Immutable;
import games.domino.core.Ending;
import games.domino.core.LeadRule;
import games.domino.core.MatchEnding;
import games.domino.core.TieRule;
import games.domino.core.internal.options.Option;
import games.domino.core.internal.options.Options;
import games.domino.core.internal.round.Position;
import java.util.Collections;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The rules of a match: its totals, who leads, when it ends, and who has won. */
@Immutable
public final class MatchRule {
  public static final int MAX_MULTIPLIER = 1024;

  /** Keeps a total that is handed in far from overflow. */
  private static final int MAX_TOTAL = 500_000_000;

  private final int players;
  private final LeadRule lead;
  private final boolean tiesDouble;
  private final boolean love;
  private final boolean lowestWins;
  private final MatchScore first;
  private final MatchScore singleRound;

  public MatchRule(Options options, int sides) {
    players = options.get(Option.PLAYERS);
    lead = options.get(Option.LEAD);
    tiesDouble = options.get(Option.TIE) == TieRule.DOUBLE;
    love = options.get(Option.LOVE);
    lowestWins = options.get(Option.AWARD).isPenalty();
    ImmutableList<Integer> zeros = ImmutableList.copyOf(Collections.nCopies(sides, 0));
    int target = options.get(Option.TARGET);
    int rounds = options.get(Option.ROUNDS);
    first = new MatchScore(0, target, rounds, zeros, MatchScore.BY_OPENING_RULE, 1);
    singleRound = new MatchScore(0, 0, 0, zeros, MatchScore.BY_OPENING_RULE, 1);
  }

  /** The score before a match's first round. */
  public MatchScore first() {
    return first;
  }

  /** The score of a round that is played on its own, whatever the rules say of matches. */
  public MatchScore singleRound() {
    return singleRound;
  }

  public boolean lowestWins() {
    return lowestWins;
  }

  /** A side's total: earlier rounds, points in play, and its award or charge once that is made. */
  public int total(Position position, int side) {
    return position.isOver()
        ? total(Result.of(position), side)
        : position.setup().score().scores().get(side) + position.pointsInPlay(side);
  }

  public int total(Result result, int side) {
    return restarts(result) ? 0 : result.score().scores().get(side) + result.points(side);
  }

  /** The score for the round after a finished one. */
  public MatchScore next(Result result) {
    MatchScore before = result.score();
    ImmutableList.Builder<Integer> totals = ImmutableList.builder();
    for (int side = 0; side < before.scores().size(); side++) {
      totals.add(total(result, side));
    }
    int multiplier =
        tiesDouble && result.isTie() ? Math.min(2 * before.multiplier(), MAX_MULTIPLIER) : 1;
    HouseScoring house = result.end().variant().house();
    OptionalInt named = house == null ? OptionalInt.empty() : house.nextOpener(result);
    return new MatchScore(
        before.round() + 1,
        before.target(),
        before.rounds(),
        totals.build(),
        named.orElse(openerByLeadRule(result)),
        multiplier);
  }

  /** Who opens the round after a finished one, or {@link MatchScore#BY_OPENING_RULE}. */
  public int openerByLeadRule(Result result) {
    if (restarts(result) || (love && result.isTie())) {
      return MatchScore.BY_OPENING_RULE;
    }
    int opener = result.end().setup().opener();
    return switch (lead) {
      case OPENING -> MatchScore.BY_OPENING_RULE;
      case ROTATE -> (opener + 1) % players;
      case WINNER -> result.isTie() ? opener : result.winningSeat();
    };
  }

  private boolean restarts(Result result) {
    return love && breaksLove(result);
  }

  /** Whether the round's winner had no points while every other side had some. */
  static boolean breaksLove(Result result) {
    if (result.isTie() || result.ending() == Ending.RESIGNED) {
      return false;
    }
    ImmutableList<Integer> scores = result.score().scores();
    return scores.get(result.winningSide()) == 0 && Collections.frequency(scores, 0) == 1;
  }

  /** Why the game is over; null while it goes on. */
  public @Nullable MatchEnding ending(Position position) {
    if (!position.isOver() || position.housePoints().awaitsHouseRules()) {
      return null;
    }
    if (position.resigner() != Position.NOBODY) {
      return MatchEnding.RESIGNED;
    }
    MatchScore score = position.setup().score();
    if (score.isSingleRound()) {
      return MatchEnding.SINGLE_ROUND;
    }
    Result result = Result.of(position);
    for (int side = 0; score.target() > 0 && side < score.scores().size(); side++) {
      if (total(result, side) >= score.target()) {
        return MatchEnding.TARGET;
      }
    }
    return score.round() + 1 == score.rounds() ? MatchEnding.ROUNDS : null;
  }

  /** A bit for each side that shares first place in a game that is over. */
  public int bestSides(Position end) {
    Result result = Result.of(end);
    int sides = end.variant().sides();
    int resigner = end.resigner();
    if (resigner == Position.NOBODY && result.score().isSingleRound()) {
      return result.isTie() ? (1 << sides) - 1 : 1 << result.winningSide();
    }
    int best = 0;
    int bestMerit = Integer.MIN_VALUE;
    for (int side = 0; side < sides; side++) {
      int merit = lowestWins ? -total(result, side) : total(result, side);
      boolean resigned = resigner != Position.NOBODY && end.variant().sideOf(resigner) == side;
      if (!resigned && merit >= bestMerit) {
        best = (merit == bestMerit ? best : 0) | (1 << side);
        bestMerit = merit;
      }
    }
    return best;
  }

  /** Why no round under these rules can begin with a score; null if one can. */
  public @Nullable String whyImpossible(MatchScore score) {
    boolean single = score.isSingleRound();
    if (!single && (score.target() != first.target() || score.rounds() != first.rounds())) {
      return "it is for a match with another target or number of rounds";
    }
    if (score.scores().size() != first.scores().size()) {
      return "it needs a score for each of the " + first.scores().size() + " sides";
    }
    if (single && !score.withOpener(MatchScore.BY_OPENING_RULE).equals(singleRound)) {
      return "a round on its own inherits no round number, scores or multiplier";
    }
    int most = score.target() > 0 ? score.target() - 1 : MAX_TOTAL;
    if (Collections.min(score.scores()) < 0 || Collections.max(score.scores()) > most) {
      return "each score must be from 0 to " + most;
    }
    int lastRound = score.rounds() > 0 ? score.rounds() - 1 : 999_999_999;
    if (score.round() < 0 || score.round() > lastRound) {
      return "the round must be from 0 to " + lastRound;
    }
    if (score.opener() < MatchScore.BY_OPENING_RULE || score.opener() >= players) {
      return "the opener must be a seat from 0 to " + (players - 1);
    }
    int multiplier = score.multiplier();
    if (multiplier != 1 && !tiesDouble) {
      return "the multiplier must be 1 without tie=double";
    }
    return multiplier > 0 && multiplier <= MAX_MULTIPLIER && Integer.bitCount(multiplier) == 1
        ? null
        : "the multiplier must be a power of 2 up to " + MAX_MULTIPLIER;
  }

  /** Whether a possible score could come from the rules alone, with nothing chosen. */
  public boolean arisesInPlay(MatchScore score) {
    if (score.round() == 0) {
      return score.equals(first) || score.equals(singleRound);
    }
    boolean byRule = score.opener() == MatchScore.BY_OPENING_RULE;
    return lead == LeadRule.OPENING ? byRule : love || !byRule;
  }
}
