package games.domino.bench.training;

import games.domino.core.internal.bits.SplitMix64;
import games.domino.core.player.internal.neural.InputEncoder;
import games.domino.core.player.internal.neural.Network;
import games.domino.core.player.internal.neural.ShippedNetwork;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.random.RandomGenerator;

/** What a network is trained on, and for how long. */
final class TrainingPlan {
  /** The rounds between two steps of the weights. */
  static final int BATCH = 200;

  // The rates fall evenly to nothing, and the temperature from its first value to its last.
  private static final float ACTOR_RATE = 0.0022f;
  private static final float CRITIC_RATE = 0.0016f;
  private static final float FIRST_TEMPERATURE = 0.06f;
  private static final float LAST_TEMPERATURE = 0.008f;

  private final int rounds;
  private final List<TrainingRounds> lessons = new ArrayList<>();

  private TrainingPlan(int rounds) {
    this.rounds = rounds;
  }

  static TrainingPlan of(ShippedNetwork shipped) {
    return switch (shipped) {
      case DRAW ->
          new TrainingPlan(7_000_000)
              .with(12, "draw")
              .with(1, "draw:opening=free")
              .with(2, "draw:target=100,lead=winner");
      case BLOCK ->
          new TrainingPlan(1_000_000)
              .with(5, "block")
              .with(1, "block:opening=free")
              .with(2, "block:target=100,lead=winner");
      case FIVES -> new TrainingPlan(400_000).with(5, "all-fives").with(1, "all-fives:target=0");
      case TEAMS ->
          new TrainingPlan(3_000_000)
              .with(8, "puerto-rican")
              .with(4, "partnership", "pernambucano", "dominican")
              .with(3, "puerto-rican-500", "jamaican", "kozel")
              .with(1, "partnership:target=0", "puerto-rican:target=0", "pernambucano:target=0")
              .with(1, "dominican:target=0");
    };
  }

  /** Adds rule sets that each take so many rounds in a cycle. */
  private TrainingPlan with(int share, String... rules) {
    for (String each : rules) {
      lessons.addAll(Collections.nCopies(share, new TrainingRounds(each)));
    }
    return this;
  }

  int rounds() {
    return rounds;
  }

  /** Trains a network from nothing, and reports the rounds played after each batch. */
  Network teach(int rounds, IntConsumer progress) {
    RandomGenerator random = new SplitMix64(1);
    Learner actor = new Learner(InputEncoder.INPUTS, random);
    Learner critic = new Learner(CriticInputs.INPUTS, random);
    SelfPlay selfPlay = new SelfPlay(actor, critic, random);
    for (int round = 1; round <= rounds; round++) {
      float toGo = 1 - (round - 1f) / rounds;
      float temperature = LAST_TEMPERATURE + toGo * (FIRST_TEMPERATURE - LAST_TEMPERATURE);
      selfPlay.playRound(lessons.get(round % lessons.size()), temperature);
      if (round % BATCH == 0) {
        actor.step(ACTOR_RATE * toGo);
        critic.step(CRITIC_RATE * toGo);
        progress.accept(round);
      }
    }
    return actor.finish();
  }
}
