package games.domino.core.player.internal.neural;

import com.google.common.collect.Lists;
import games.domino.core.internal.bits.SplitMix64;
import games.domino.core.internal.options.Options;
import games.domino.core.internal.round.Observation;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.round.Strategy;
import games.domino.core.player.internal.heuristic.Policy;
import games.domino.core.player.internal.neural.Network.Pass;
import games.domino.core.player.internal.value.Minimax;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Plays rounds and learns from them. The actor, which is the network that is shipped, sees what its
 * seat sees. The critic sees every hand, and rates all of the moves, so that the actor learns from
 * those that it did not play too, and with little of the luck of the deal.
 */
final class SelfPlay {
  /** How much of a later surprise the critic puts down to the move before: the λ of TD(λ). */
  private static final float TRACE = 0.6f;

  /** A slope of the actor below this is passed on only now and then. */
  private static final float SLIGHT = 0.01f;

  /** A move with a lower chance than this is not tried, nor worth the critic's time. */
  private static final float NEGLIGIBLE = 0.003f;

  /** Whom the network meets. It never meets {@code tracker} or {@code expert}. */
  enum Opponent {
    ITSELF,
    HEAVIEST,
    GREEDY,
    RANDOM;

    static Opponent pick(RandomGenerator random) {
      int percent = random.nextInt(100);
      return percent < 70 ? ITSELF : percent < 88 ? HEAVIEST : percent < 96 ? GREEDY : RANDOM;
    }
  }

  /**
   * A move that the actor might have played.
   *
   * @param critic null if only forced moves follow, so that the worth is known without it
   * @param worth what the move is worth to its side
   */
  private record Candidate(Pass actor, @Nullable Pass critic, float chance, float worth) {}

  /** A choice, kept until the round ends. The sign is 1 if side 0 made it, and else -1. */
  private record Decision(int sign, List<Candidate> candidates, int chosen) {
    /** The mean of the moves' worths, each less its score times a temperature. */
    float expected(float temperature) {
      float sum = 0;
      for (Candidate each : candidates) {
        sum += each.chance * (each.worth - temperature * each.actor.score());
      }
      return sum;
    }
  }

  final Learner actor;
  final Learner critic;

  private final InputBlocks blocks;
  private final CriticInputs criticInputs;
  private final Strategy heaviest;
  private final RandomGenerator random;
  private final List<Decision> decisions = new ArrayList<>();

  SelfPlay(Options options, Strategy heaviest, RandomGenerator random) {
    this.heaviest = heaviest;
    this.random = random;
    blocks = new InputBlocks(options);
    criticInputs = new CriticInputs(options, blocks.size);
    actor = new Learner(blocks.size, random);
    critic = new Learner(criticInputs.size, random);
  }

  /** Takes a temperature: the loss in worth that makes a move e times less likely. */
  void playRound(Lesson lesson, float temperature) {
    Opponent opponent = Opponent.pick(random);
    int ownSide = random.nextInt(2);
    Position position = lesson.deal(blocks.watchesTotals, random);
    ChoiceHistory memory = new ChoiceHistory(position.setup().start());
    decisions.clear();
    while (!position.isOver()) {
      int seat = position.turn();
      int move;
      if (position.moveCount() == 1) {
        move = position.move(0);
      } else if (opponent == Opponent.ITSELF || position.variant().sideOf(seat) == ownSide) {
        move = decide(position, memory, lesson, opponent);
      } else {
        Observation seen = new Observation(position, seat);
        move =
            switch (opponent) {
              case HEAVIEST -> heaviest.choose(seen, random);
              case GREEDY -> Policy.GREEDY.choose(seen, memory);
              default -> seen.move(random.nextInt(seen.moveCount()));
            };
      }
      memory.observe(seat, move);
      position = position.play(move);
    }
    learn(lesson.worth(blocks.watchesTotals, position), temperature);
  }

  private int decide(Position position, ChoiceHistory memory, Lesson lesson, Opponent opponent) {
    Observation seen = new Observation(position, position.turn());
    int[] moves = memory.distinctMoves(seen);
    if (moves.length == 1) {
      return moves[0];
    }
    InputEncoder[] encoders = new InputEncoder[moves.length];
    Arrays.setAll(encoders, n -> new InputEncoder(blocks, lesson.preset(), seen, memory, moves[n]));
    Pass[] passes = new Pass[moves.length];
    Arrays.setAll(passes, n -> actor.network.run(encoders[n].inputs.build()));
    float[] chances = softmax(passes);
    int chosen = pick(chances);
    if (chances[chosen] == 1) {
      // With no other move in question, there is nothing to learn.
      return moves[chosen];
    }
    int sign = 1 - 2 * position.variant().sideOf(seen.seat());
    List<Candidate> candidates = new ArrayList<>();
    int played = 0;
    for (int n = 0; n < moves.length; n++) {
      if (chances[n] > 0) {
        Position after = position.play(moves[n]);
        Position next = Minimax.afterForcedMoves(after);
        Pass rating =
            next.isOver()
                ? null
                : critic.network.run(criticInputs.of(after, seen.seat(), opponent, encoders[n]));
        float worth =
            rating == null
                ? sign * lesson.worth(blocks.watchesTotals, next)
                : sign * lesson.banked(after) + rating.score();
        played = n == chosen ? candidates.size() : played;
        candidates.add(new Candidate(passes[n], rating, chances[n], worth));
      }
    }
    decisions.add(new Decision(sign, candidates, played));
    return moves[chosen];
  }

  private static float[] softmax(Pass[] passes) {
    float best = Float.NEGATIVE_INFINITY;
    for (Pass pass : passes) {
      best = Math.max(best, pass.score());
    }
    float[] chances = new float[passes.length];
    float total = 0;
    for (int n = 0; n < passes.length; n++) {
      float odds = (float) StrictMath.exp(passes[n].score() - best);
      chances[n] = odds < NEGLIGIBLE ? 0 : odds;
      total += chances[n];
    }
    for (int n = 0; n < passes.length; n++) {
      chances[n] /= total;
    }
    return chances;
  }

  private int pick(float[] chances) {
    double rest = SplitMix64.fraction(random);
    int chosen = 0;
    for (int n = 0; n < chances.length && rest >= 0; n++) {
      chosen = chances[n] > 0 ? n : chosen;
      rest -= chances[n];
    }
    return chosen;
  }

  /** Goes back through a round that was worth so much to side 0. */
  private void learn(float result, float temperature) {
    float outcome = result;
    for (Decision decision : Lists.reverse(decisions)) {
      Candidate chosen = decision.candidates.get(decision.chosen);
      float surprise = decision.sign * outcome - chosen.worth;
      if (chosen.critic != null) {
        critic.learn(chosen.critic, surprise);
      }
      outcome = decision.sign * (decision.expected(0) + TRACE * surprise);
      float expected = decision.expected(temperature);
      for (Candidate each : decision.candidates) {
        float advantage = each.worth - temperature * each.actor.score() - expected;
        teachActor(each, each.chance * advantage);
      }
    }
  }

  /** Most slopes are slight. Passing on a few of those, made larger to match, saves much time. */
  private void teachActor(Candidate candidate, float slope) {
    if (Math.abs(slope) >= SLIGHT) {
      actor.learn(candidate.actor, slope);
    } else if (SLIGHT * SplitMix64.fraction(random) < Math.abs(slope)) {
      actor.learn(candidate.actor, Math.copySign(SLIGHT, slope));
    }
  }
}
