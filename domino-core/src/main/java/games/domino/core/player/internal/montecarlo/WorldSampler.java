package games.domino.core.player.internal.montecarlo;

import games.domino.core.internal.belief.DealSampler;
import games.domino.core.internal.bits.SplitMix64;
import games.domino.core.internal.round.Observation;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.round.SeenMove;
import games.domino.core.internal.round.Setup;
import games.domino.core.internal.round.Start;
import games.domino.core.player.internal.heuristic.Clues;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** Positions that could lie behind a view, weighted by how likely they make the others' plays. */
final class WorldSampler {
  /** A position, and its weight against every other from the same {@link WorldSampler}. */
  record World(Position position, double weight) {}

  /** A deal is cheaper to weigh than to play out, so this many are weighed for each one kept. */
  private static final int CANDIDATES = 2;

  /**
   * Larger games have so many plays that their product would leave one world with all the weight.
   */
  private final boolean weighs;

  private final Start start;
  private final int viewer;
  private final DealSampler sampler;
  private final int[] history;
  private final Clues[] cluesBefore;

  WorldSampler(Observation seen) {
    weighs = seen.variant().isPacked();
    start = seen.start();
    viewer = seen.seat();
    sampler = DealSampler.of(seen);
    List<SeenMove> steps = seen.history();
    history = new int[steps.size()];
    cluesBefore = new Clues[history.length];
    Clues clues = Clues.before(start);
    for (int i = 0; i < history.length; i++) {
      history[i] = steps.get(i).move();
      cluesBefore[i] = clues.copy();
      clues.observe(steps.get(i).seat(), history[i]);
    }
  }

  /** Systematic resampling: a world picked more than once comes once, with that much weight. */
  List<World> sample(int picks, RandomGenerator random) {
    World[] candidates = new World[weighs ? picks * CANDIDATES : picks];
    double total = 0;
    for (int i = 0; i < candidates.length; i++) {
      candidates[i] = replay(Setup.of(start, sampler.sample(random)));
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

  Position any(RandomGenerator random) {
    return replay(Setup.of(start, sampler.sample(random))).position();
  }

  private World replay(Setup setup) {
    Position position = setup.position();
    double likelihood = 1;
    for (int i = 0; i < history.length; i++) {
      if (weighs && position.turn() != viewer && position.moveCount() > 1) {
        likelihood *=
            MoveModel.chanceOf(
                history[i], new Observation(position, position.turn()), cluesBefore[i]);
      }
      position = position.play(history[i]);
    }
    return new World(position, likelihood);
  }
}
