package games.domino.core.player.internal.training;

import games.domino.core.internal.bits.SplitMix64;
import games.domino.core.internal.round.Observation;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.round.Strategy;
import games.domino.core.player.internal.heuristic.Policy;
import games.domino.core.player.internal.neural.ChoiceHistory;
import games.domino.core.player.internal.neural.InputBlocks;
import games.domino.core.player.internal.neural.InputEncoder;
import games.domino.core.player.internal.neural.Inputs;
import games.domino.core.player.internal.training.Decision.Candidate;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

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

  final Learner actor;
  final Learner critic;

  private final InputBlocks blocks;
  private final CriticInputs criticInputs;
  private final Strategy heaviest;
  private final RandomGenerator random;
  private final List<Decision> decisions = new ArrayList<>();
  private int decided;

  SelfPlay(InputBlocks blocks, Strategy heaviest, RandomGenerator random) {
    this.blocks = blocks;
    this.heaviest = heaviest;
    this.random = random;
    criticInputs = new CriticInputs(blocks);
    actor = new Learner(blocks.size, random);
    critic = new Learner(criticInputs.size, random);
  }

  /** Takes a temperature: the loss in worth that makes a move e times less likely. */
  void playRound(Lesson lesson, float temperature) {
    Opponent opponent = Opponent.pick(random);
    int ownSide = random.nextInt(2);
    Position position = lesson.deal(blocks.watchesTotals, random);
    ChoiceHistory memory = new ChoiceHistory(position.setup().start());
    decided = 0;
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
              case GREEDY -> Policy.GREEDY.choose(seen, memory.clues());
              default -> seen.move(random.nextInt(seen.moveCount()));
            };
      }
      memory.observe(seat, move);
      position = position.play(move);
    }
    learn(lesson.worth(blocks.watchesTotals, position), temperature);
  }

  private int decide(Position position, ChoiceHistory memory, Lesson lesson, Opponent opponent) {
    if (decided == decisions.size()) {
      decisions.add(new Decision());
    }
    Decision decision = decisions.get(decided);
    int seat = position.turn();
    decision.begin(position.variant().sideOf(seat));
    for (int n = 0, count = position.moveCount(); n < count; n++) {
      int move = position.move(n);
      if (memory.clues().canonical(move) == move) {
        decision.add(move);
      }
    }
    if (decision.count() == 1) {
      return decision.get(0).move;
    }
    InputEncoder encoder =
        new InputEncoder(blocks, lesson.preset(), new Observation(position, seat), memory);
    for (int n = 0; n < decision.count(); n++) {
      consider(decision.get(n), position, encoder, opponent);
    }
    decision.choose(random);
    if (decision.chosen().chance == 1) {
      // With no other move in question, there is nothing to learn.
      return decision.chosen().move;
    }
    decided++;
    for (int n = 0; n < decision.count(); n++) {
      if (decision.get(n).chance > 0) {
        rate(decision.get(n), position, lesson, decision.sign());
      }
    }
    return decision.chosen().move;
  }

  private void consider(
      Candidate candidate, Position before, InputEncoder encoder, Opponent opponent) {
    encoder.describe(candidate.move, candidate.actor.inputs);
    candidate.score = actor.score(candidate.actor);
    Inputs all = candidate.critic.inputs;
    all.copy(candidate.actor.inputs);
    criticInputs.add(before.play(candidate.move), before.turn(), opponent, encoder, all);
  }

  private void rate(Candidate candidate, Position before, Lesson lesson, int sign) {
    Position after = before.play(candidate.move);
    Position next = after;
    while (next.moveCount() == 1) {
      next = next.play(next.move(0));
    }
    candidate.settled = next.isOver();
    candidate.worth =
        candidate.settled
            ? sign * lesson.worth(blocks.watchesTotals, next)
            : sign * lesson.banked(after) + critic.score(candidate.critic);
  }

  /** Goes back through a round that was worth so much to side 0. */
  private void learn(float result, float temperature) {
    float outcome = result;
    for (int at = decided - 1; at >= 0; at--) {
      Decision decision = decisions.get(at);
      Candidate chosen = decision.chosen();
      float surprise = decision.sign() * outcome - chosen.worth;
      if (!chosen.settled) {
        critic.learn(chosen.critic, surprise);
      }
      outcome = decision.sign() * (decision.expected(0) + TRACE * surprise);
      float expected = decision.expected(temperature);
      for (int n = 0; n < decision.count(); n++) {
        Candidate each = decision.get(n);
        if (each.chance > 0) {
          float advantage = each.worth - temperature * each.score - expected;
          teachActor(each, each.chance * advantage);
        }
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
