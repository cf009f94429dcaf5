package games.domino.core.player.internal;

import games.domino.core.internal.Observation;
import games.domino.core.internal.PackedPosition;
import games.domino.core.internal.Setup;
import games.domino.core.internal.Start;
import games.domino.core.internal.Step;
import games.domino.core.internal.belief.Chance;
import games.domino.core.internal.belief.DealSampler;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** Positions that could lie behind a view, weighted by how likely they make the others' plays. */
final class Worlds {
  /** A position, and its weight against every other from the same {@link Worlds}. */
  record World(PackedPosition position, double weight) {}

  /** A deal is cheaper to weigh than to play out, so this many are weighed for each one kept. */
  private static final int CANDIDATES = 2;

  private final Start start;
  private final int viewer;
  private final DealSampler sampler;
  private final MoveModel model;
  private final int[] history;
  private final Clues[] cluesBefore;

  Worlds(Observation seen) {
    start = seen.start();
    viewer = seen.seat();
    sampler = DealSampler.of(seen);
    model = new MoveModel(seen.variant());
    List<Step> steps = seen.history();
    history = new int[steps.size()];
    cluesBefore = new Clues[history.length];
    Clues clues = new Clues(start);
    for (int i = 0; i < history.length; i++) {
      history[i] = steps.get(i).move();
      cluesBefore[i] = clues.copy();
      clues.observe(steps.get(i).seat(), history[i]);
    }
  }

  /** Systematic resampling: a world picked more than once comes once, with that much weight. */
  List<World> sample(int picks, RandomGenerator random) {
    World[] candidates = new World[picks * CANDIDATES];
    double total = 0;
    for (int i = 0; i < candidates.length; i++) {
      candidates[i] = replay(Setup.of(start, sampler.sample(random)));
      total += candidates[i].weight();
    }
    double spacing = total / picks;
    double passed = Chance.fraction(random);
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

  private World replay(Setup setup) {
    PackedPosition position = PackedPosition.first(setup);
    double likelihood = 1;
    for (int i = 0; i < history.length; i++) {
      if (position.turn() != viewer && position.moveCount() > 1) {
        likelihood *= model.chanceOf(history[i], position, cluesBefore[i]);
      }
      position = position.play(history[i]);
    }
    return new World(position, likelihood);
  }
}
