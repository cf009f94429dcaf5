package games.domino.core.player.internal.neural;

import static com.google.common.base.Preconditions.checkArgument;

import games.domino.core.Rules;
import games.domino.core.internal.Access;
import games.domino.core.internal.bits.SplitMix64;
import games.domino.core.internal.options.Option;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.round.Strategy;
import games.domino.core.internal.round.Variant;
import games.domino.core.internal.scoring.Result;
import games.domino.core.player.internal.heuristic.Clues;
import games.domino.core.player.internal.heuristic.Policy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.random.RandomGenerator;

/**
 * Trains a network from nothing. The same seed gives the same weights on every platform.
 *
 * @param lessons those of one cycle of rounds, which all have the same {@link InputBlocks}
 * @param rounds how many to play
 */
public record Trainer(List<Lesson> lessons, int rounds) {
  /** The rounds between two steps of the weights. */
  private static final int BATCH = 200;

  // The rates fall evenly to nothing, and the temperature from its first value to its last.
  private static final float ACTOR_RATE = 0.0022f;
  private static final float CRITIC_RATE = 0.0016f;
  private static final float FIRST_TEMPERATURE = 0.06f;
  private static final float LAST_TEMPERATURE = 0.008f;

  /** The rounds of greedy play that show what a round scores and costs under some rules. */
  private static final int TRIAL_ROUNDS = 1000;

  /** The usual effort meets about so many legal moves, or fewer where each takes longer to rate. */
  private static final double MOVES = 6e7;

  /** A round takes at least as long as one with so many, if only to deal it. */
  private static final double FEWEST_MOVES = 25;

  /** For each round on its own, a match has so many, since either may be played under its rules. */
  private static final int ROUNDS_OF_A_MATCH = 11;

  /** Trains for some rules, for a multiple of the usual time. No clock is read. */
  public static Trainer of(Rules rules, double effort) {
    Variant variant = Access.get().variant(rules);
    checkArgument(
        variant.isPacked() && variant.sides() == 2,
        "a network plays a line of up to double-nine between two sides, which %s is not",
        rules);
    checkArgument(effort > 0 && effort <= 100, "the effort must be above 0 and at most 100");
    Lesson trial = new Lesson(variant, variant.match().first(), 0, 1);
    RandomGenerator random = new SplitMix64(0);
    double squaredLeads = 1;
    double moves = 0;
    for (int round = 0; round < TRIAL_ROUNDS; round++) {
      Position deal = trial.deal(false, random);
      Result end =
          Policy.GREEDY.playOut(deal, Clues.before(deal.setup().start()), 0, Policy.GREEDY);
      double lead = end.points(0) - end.points(1);
      squaredLeads += lead * lead;
      moves += deal.moveCount() + end.end().path().stream().mapToInt(Position::moveCount).sum();
    }
    float usualLead = (float) Math.sqrt(squaredLeads / TRIAL_ROUNDS);
    List<Lesson> lessons = new ArrayList<>();
    lessons.add(new Lesson(variant, variant.match().singleRound(), 0, usualLead));
    lessons.addAll(
        Collections.nCopies(ROUNDS_OF_A_MATCH, new Lesson(variant, trial.first(), 0, usualLead)));
    double slowness =
        (variant.get(Option.SET) > 6 ? 2.5 : 1)
            * (variant.house() != null ? 2.5 : variant.scoring().scoresInPlay() ? 1.5 : 1);
    double rounds = effort * MOVES / slowness / Math.max(moves / TRIAL_ROUNDS, FEWEST_MOVES);
    return new Trainer(lessons, BATCH * (int) Math.ceil(rounds / BATCH));
  }

  /** Takes the player {@code heaviest}, and reports the share of the work done after each step. */
  public Network train(long seed, Strategy heaviest, DoubleConsumer progress) {
    SelfPlay selfPlay =
        new SelfPlay(lessons.get(0).variant().options(), heaviest, new SplitMix64(seed));
    for (int round = 1; round <= rounds; round++) {
      float toGo = 1 - (round - 1f) / rounds;
      float temperature = LAST_TEMPERATURE + toGo * (FIRST_TEMPERATURE - LAST_TEMPERATURE);
      selfPlay.playRound(lessons.get(round % lessons.size()), temperature);
      if (round % BATCH == 0) {
        selfPlay.actor.step(ACTOR_RATE * toGo);
        selfPlay.critic.step(CRITIC_RATE * toGo);
        progress.accept((double) round / rounds);
      }
    }
    return selfPlay.actor.finish();
  }
}
