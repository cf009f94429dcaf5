package games.domino.core.player.internal.montecarlo;

import games.domino.core.internal.belief.DealSampler;
import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.bits.SplitMix64;
import games.domino.core.internal.round.Observation;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.round.SeenMove;
import games.domino.core.internal.round.Setup;
import games.domino.core.player.internal.heuristic.Clues;
import games.domino.core.player.internal.heuristic.MoveScorer;
import games.domino.core.player.internal.heuristic.Weights;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** Positions that could lie behind a view, weighted by how likely they make the others' plays. */
final class WorldSampler {
  /** A position, and its weight against every other from the same {@link WorldSampler}. */
  record World(Position position, double weight) {}

  private record Step(int move, Clues before) {}

  /** A deal is cheaper to weigh than to play out, so this many are weighed for each one kept. */
  private static final int CANDIDATES = 2;

  private static final double WHIM = 0.1;

  // The differences in score that make a move e times as likely.
  private static final double CAREFUL_SCALE = 2;
  private static final double GREEDY_SCALE = 0.5;

  /**
   * Larger games have so many plays that their product would leave one world with all the weight.
   */
  private final boolean weighs;

  private final Observation seen;
  private final DealSampler sampler;
  private final List<Step> history = new ArrayList<>();

  /** The power to which each likelihood is raised, from 0 to 1. */
  private final double trust;

  /**
   * Takes how many of the others' plays count in full. More share that much weight between them, so
   * that no few worlds have nearly all of it.
   */
  WorldSampler(Observation seen, double playsInFull) {
    weighs = seen.variant().isPacked();
    this.seen = seen;
    sampler = DealSampler.of(seen);
    Clues clues = Clues.before(seen.start());
    int plays = 0;
    for (SeenMove step : seen.history()) {
      history.add(new Step(step.move(), clues.copy()));
      clues.observe(step.seat(), step.move());
      plays += step.seat() != seen.seat() && Moves.placesTile(step.move()) ? 1 : 0;
    }
    trust = Math.min(playsInFull / plays, 1);
  }

  /** Systematic resampling: a world picked more than once comes once, with that much weight. */
  List<World> sample(int picks, RandomGenerator random) {
    World[] candidates = new World[weighs ? picks * CANDIDATES : picks];
    double total = 0;
    for (int i = 0; i < candidates.length; i++) {
      candidates[i] = next(random);
      total += candidates[i].weight();
    }
    double spacing = total / picks;
    double passed = SplitMix64.fraction(random);
    List<World> worlds = new ArrayList<>(picks);
    for (World candidate : candidates) {
      passed += candidate.weight() / spacing;
      int times = (int) passed;
      if (times > 0) {
        worlds.add(new World(candidate.position(), times * spacing));
        passed -= times;
      }
    }
    return worlds;
  }

  /** One deal that agrees with the view, played up to it. */
  World next(RandomGenerator random) {
    Position position = Setup.of(seen.start(), sampler.sample(random)).position();
    double likelihood = 1;
    for (Step step : history) {
      if (weighs && position.turn() != seen.seat() && position.moveCount() > 1) {
        likelihood *= chanceOf(step.move, new Observation(position, position.turn()), step.before);
      }
      position = position.play(step.move);
    }
    return new World(position, trust == 1 ? likelihood : StrictMath.pow(likelihood, trust));
  }

  /**
   * The chance that the seat on turn, an unknown player with a choice, plays this move or its twin.
   * Each move, apart from all others, is taken to be careful, greedy or a whim. The odds are fixed,
   * so nothing is learnt about who is playing.
   */
  private static double chanceOf(int played, Observation seen, Clues clues) {
    MoveScorer scorer = clues.scorer(seen);
    Weights careful = clues.family.weights;
    int chosen = clues.canonical(played);
    double carefulScore = scorer.score(chosen, careful);
    double greedyScore = scorer.greedyScore(chosen);
    int choices = 1;
    double carefulOdds = 1;
    double greedyOdds = 1;
    for (int n = seen.moveCount() - 1; n >= 0; n--) {
      int move = seen.move(n);
      if (move != chosen && clues.canonical(move) == move) {
        choices++;
        carefulOdds += StrictMath.exp((scorer.score(move, careful) - carefulScore) / CAREFUL_SCALE);
        greedyOdds += StrictMath.exp((scorer.greedyScore(move) - greedyScore) / GREEDY_SCALE);
      }
    }
    return WHIM / choices + (1 - WHIM) / 2 * (1 / carefulOdds + 1 / greedyOdds);
  }
}
