package games.domino.core.testkit;

import games.domino.core.GameState;
import games.domino.core.Match;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Makes games that steer toward the corners of any rules. A game sets out from a new deal, or from
 * an earlier round that showed something rare. Each of its rounds is the newest, by {@link
 * Novelty}, of several {@link Mutation}s. The games depend only on the seed and on what is asked.
 */
final class Search {
  /** The rounds that a contract tries for each one that it keeps. */
  static final int THOROUGH = 8;

  /** Later rounds are left to chance, or the search would draw matches out for ever. */
  private static final int STEERED_ROUNDS = 40;

  private final RandomGenerator random;
  private final int tries;
  private final Novelty novelty = new Novelty();
  private final Archive archive = new Archive(novelty);
  private int newestStep;

  Search(long seed, int tries) {
    this.random = Seeds.generator(seed);
    this.tries = tries;
  }

  /** The next game, to its end or to that of so many rounds. */
  Match next(Stage first, int mostRounds) {
    List<Plan> parent = random.nextInt(4) == 0 ? List.of() : rareGame(first.rules());
    List<Plan> game = new ArrayList<>();
    Stage stage = first;
    GameState model = null;
    for (Plan plan : parent) {
      Match match = stage.play(plan, random);
      boolean isLast = game.size() == parent.size() - 1;
      if (match.isOver() || game.size() == mostRounds - 1 || (isLast && random.nextInt(3) > 0)) {
        model = match.round();
        break;
      }
      game.add(plan);
      stage = stage.after(match);
    }

    Novelty.Sample sample = newest(stage, model, tries);
    newestStep = Games.length(sample.match) - sample.match.round().moves().size();
    newestStep += sample.newestStep;
    while (true) {
      game.add(Plan.of(sample.match.round()));
      archive.add(List.copyOf(game), sample, random);
      if (sample.match.isOver() || game.size() >= Math.min(mostRounds, STEERED_ROUNDS)) {
        return Games.finishAtRandom(sample.match, mostRounds, random);
      }
      stage = stage.after(sample.match);
      sample = newest(stage, null, Math.max(1, tries / 3));
      // A match has many rounds but one end, so that gets all the tries.
      if (sample.match.isOver()) {
        sample = improved(sample, stage, tries - 1);
      }
    }
  }

  /** The length at which the last game had a moment that was especially new. */
  int newestStep() {
    return newestStep;
  }

  private List<Plan> rareGame(Rules rules) {
    List<Plan> game = archive.pick(random);
    return game.isEmpty() || game.get(0).rules().equals(rules) ? game : List.of();
  }

  /** Casts about with half of the tries, and improves on the best with the others. */
  private Novelty.Sample newest(Stage stage, @Nullable GameState model, int count) {
    Novelty.Sample best = novelty.sample(stage.play(firstPlan(stage, model), random));
    for (int n = 1; 2 * n < count; n++) {
      best = newer(best, firstPlan(stage, model), stage);
    }
    return improved(best, stage, count / 2);
  }

  private Novelty.Sample improved(Novelty.Sample first, Stage stage, int count) {
    Novelty.Sample best = first;
    for (int n = 0; n < count; n++) {
      best = newer(best, Mutation.of(best.match.round(), random), stage);
    }
    return best;
  }

  private Novelty.Sample newer(Novelty.Sample best, Plan plan, Stage stage) {
    Novelty.Sample sample = novelty.sample(stage.play(plan, random));
    return sample.score > best.score ? sample : best;
  }

  private Plan firstPlan(Stage stage, @Nullable GameState model) {
    if (model != null) {
      return Mutation.of(model, random);
    }
    Match earlier = stage.earlier();
    if (earlier == null || random.nextInt(3) == 0) {
      return Mutation.fresh(stage, random);
    }
    // The same round again makes runs, and a rare one from elsewhere meets other totals here.
    List<Plan> rare = random.nextInt(3) == 0 ? List.of() : rareGame(stage.rules());
    Plan plan = stage.fit(rare.isEmpty() ? Plan.of(earlier.round()) : Games.last(rare));
    return random.nextBoolean() ? plan : Mutation.of(stage.play(plan, random).round(), random);
  }
}
