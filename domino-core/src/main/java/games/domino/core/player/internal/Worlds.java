package games.domino.core.player.internal;

import games.domino.core.PlayerView;
import games.domino.core.internal.Layout;
import games.domino.core.internal.Position;
import games.domino.core.internal.Setup;
import games.domino.core.internal.Standing;
import games.domino.core.internal.Variant;
import games.domino.core.search.internal.Chance;
import games.domino.core.search.internal.Codes;
import games.domino.core.search.internal.DealSampler;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Positions that could lie behind a view, weighted by how well they explain the other seats' plays.
 * A seat that had many tiles to choose from was less likely to play the one that it did.
 */
final class Worlds {
  /** A position, and its weight against every other from the same {@link Worlds}. */
  record World(Position position, double weight) {}

  /** A deal is cheaper to weigh than to play out, so this many are weighed for each one kept. */
  private static final int CANDIDATES = 2;

  private final Variant variant;
  private final Standing standing;
  private final int viewer;
  private final int[] history;
  private final DealSampler sampler;

  Worlds(PlayerView view, Variant variant) {
    this.variant = variant;
    standing = Codes.standing(view.context(), view.context().target());
    viewer = view.seat();
    history = view.history().stream().mapToInt(entry -> Codes.of(entry.move())).toArray();
    sampler = DealSampler.of(view);
  }

  /** Systematic resampling: a world picked more than once comes once, with that much weight. */
  List<World> sample(int picks, RandomGenerator random) {
    World[] candidates = new World[picks * CANDIDATES];
    double total = 0;
    for (int i = 0; i < candidates.length; i++) {
      candidates[i] = replay(Setup.of(variant, standing, sampler.sample(random)));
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
    Position position = Position.start(setup);
    double choices = 1;
    for (int move : history) {
      if (position.turn() != viewer) {
        long playable = position.hand(position.turn()) & Layout.fitting(position.layout());
        choices *= Math.max(Long.bitCount(playable), 1);
      }
      position = position.play(move);
    }
    return new World(position, 1 / choices);
  }
}
