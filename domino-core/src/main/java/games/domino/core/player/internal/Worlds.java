package games.domino.core.player.internal;

import games.domino.core.PlayedMove;
import games.domino.core.PlayerView;
import games.domino.core.internal.Position;
import games.domino.core.internal.Setup;
import games.domino.core.internal.Standing;
import games.domino.core.internal.Variant;
import games.domino.core.search.internal.Chance;
import games.domino.core.search.internal.Codes;
import games.domino.core.search.internal.DealSampler;
import games.domino.core.search.internal.Symmetry;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Positions that could lie behind a view, each weighted by how likely it makes the other seats'
 * plays. One loose model stands for every player: it leans toward moves that are good or heavy, and
 * often plays at random. It is the same whoever sits there, and nothing is learnt about them.
 */
final class Worlds {
  /** A position, and its weight against every other from the same {@link Worlds}. */
  record World(Position position, double weight) {}

  /** A deal is cheaper to weigh than to play out, so this many are weighed for each one kept. */
  private static final int CANDIDATES = 2;

  /** The difference in score that makes a move e times as likely. */
  private static final double TEMPERATURE = 8;

  /** How often the model plays at random. */
  private static final double WHIM = 0.3;

  private final Variant variant;
  private final Standing standing;
  private final int viewer;
  private final DealSampler sampler;
  private final Policy model;
  private final int[] history;
  private final Clues[] cluesBefore;

  Worlds(PlayerView view, Variant variant) {
    this.variant = variant;
    standing = Codes.standing(view.context(), view.context().target());
    viewer = view.seat();
    sampler = DealSampler.of(view);
    Policy tuned = Policy.tuned(variant);
    model = new Policy(each -> (tuned.weight(each) + (each == Feature.PIPS ? 1 : 0)) / TEMPERATURE);
    List<PlayedMove> entries = view.history();
    history = new int[entries.size()];
    cluesBefore = new Clues[history.length];
    Clues clues = new Clues(variant);
    for (int i = 0; i < history.length; i++) {
      history[i] = Codes.of(entries.get(i).move());
      cluesBefore[i] = clues.copy();
      clues.observe(entries.get(i).seat(), history[i]);
    }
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
    double likelihood = 1;
    for (int i = 0; i < history.length; i++) {
      if (position.turn() != viewer && position.moveCount() > 1) {
        likelihood *= chanceOf(history[i], position, cluesBefore[i]);
      }
      position = position.play(history[i]);
    }
    return new World(position, likelihood);
  }

  private double chanceOf(int played, Position position, Clues clues) {
    Outlook outlook = new Outlook(clues, position.turn(), position.hand(position.turn()));
    int chosen = Symmetry.canonical(variant, position.layout(), played);
    int choices = 0;
    double appeal = 0;
    double total = 0;
    for (int n = position.moveCount() - 1; n >= 0; n--) {
      int move = position.move(n);
      if (Symmetry.isCanonical(variant, position.layout(), move)) {
        double each = StrictMath.exp(outlook.score(move, model));
        appeal = move == chosen ? each : appeal;
        total += each;
        choices++;
      }
    }
    return WHIM / choices + (1 - WHIM) * appeal / total;
  }
}
