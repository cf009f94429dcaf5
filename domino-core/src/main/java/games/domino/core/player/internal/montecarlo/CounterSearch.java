package games.domino.core.player.internal.montecarlo;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.primitives.Doubles;
import games.domino.core.internal.belief.DealSampler;
import games.domino.core.internal.bits.SplitMix64;
import games.domino.core.internal.round.Observation;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.round.SeenMove;
import games.domino.core.internal.round.Setup;
import games.domino.core.internal.scoring.Result;
import games.domino.core.player.internal.heuristic.Clues;
import games.domino.core.player.internal.montecarlo.WorldSampler.World;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * One decision against opponents whose method is known, from the deals in which they would have
 * played as they did. A model that uses its generator keeps a deal as often as it would make those
 * moves.
 */
public final class CounterSearch extends ExpertSearch {
  /** How the opponents choose. */
  @FunctionalInterface
  public interface Model {
    /** A legal move for the seat on turn, from what that seat can see of a sampled position. */
    int choose(Position world, RandomGenerator random);
  }

  /** The most deals that are tried, on average, for each one that is kept. */
  private static final int TRIES = 50;

  /** How many further moves of the viewer's one playout may branch into. */
  private static final int BRANCHES = 40;

  /** Most views are never met again, so only one that has been met so often is worth the cost. */
  private static final int VISITS_TO_EXPLORE = 2;

  /** Bounds the memory of a long search. */
  private static final int MOST_VIEWS = 100_000;

  /** By how many standard errors a move must lead that of {@code tracker} to replace it. */
  private static final double PROOF = 0.5;

  private final Model model;
  private final DealSampler deals;
  private final List<SeenMove> history;

  // By a hash of a view that the viewer may come to have.
  private final Multiset<Long> visits = HashMultiset.create();
  private final Map<Long, MoveStats> earlier = new HashMap<>();

  /** The chance that a move which the model would not have made is overlooked. */
  private double leniency;

  private int triesLeft;
  private int branchesLeft;

  public CounterSearch(Observation seen, Model model, RandomGenerator random, Effort effort) {
    super(seen, random, effort);
    this.model = model;
    deals = DealSampler.of(seen);
    history = seen.history();
    triesLeft = patience();
  }

  /** Perfect play would guard against replies that these opponents never make. */
  @Override
  protected List<Result> solveEndgame() {
    return List.of();
  }

  /** If too few deals agree with the model, as when it is wrong, it is believed less and less. */
  @Override
  List<World> sample(int picks) {
    List<World> worlds = new ArrayList<>();
    while (worlds.size() < picks && !isStopped()) {
      Position world = replay(Setup.of(seen.start(), deals.sample(random)).position());
      if (world != null) {
        worlds.add(new World(world, 1));
        triesLeft += TRIES;
      } else if (--triesLeft < 0) {
        leniency += 0.01 + leniency / 2;
        triesLeft = patience();
      }
    }
    return worlds;
  }

  /** How many tries beyond the average it takes to raise the leniency. */
  private int patience() {
    return Math.min(effort.samples(), 4 * TRIES);
  }

  /** Null if the opponents would have played otherwise. */
  private @Nullable Position replay(Position deal) {
    Position position = deal;
    for (SeenMove step : history) {
      if (seen.variant().sideOf(step.seat()) != side
          && position.moveCount() > 1
          && SplitMix64.fraction(random) >= leniency
          && model.choose(position, random) != step.move()) {
        return null;
      }
      position = position.play(step.move());
    }
    return position;
  }

  @Override
  IntFunction<Result> wayToPlay(Position world) {
    long luck = random.nextLong();
    return n -> {
      branchesLeft = BRANCHES;
      return playOut(world, moves[n], clues.copy(), 0, new SplitMix64(luck));
    };
  }

  /** Plays a move and the rest of the round. The path is a hash of the moves since the view. */
  private Result playOut(Position from, int first, Clues known, long path, RandomGenerator luck) {
    Position position = from;
    long key = path;
    int move = first;
    while (true) {
      known.observe(position.turn(), move);
      position = position.play(move);
      key = SplitMix64.derive(key, move);
      if (position.isOver()) {
        return Result.of(position);
      } else if (position.moveCount() == 1) {
        move = position.move(0);
      } else if (seen.variant().sideOf(position.turn()) != side) {
        move = model.choose(position, luck);
      } else if (position.turn() == seen.seat() && branchesLeft > 0) {
        return chooseAndPlayOut(position, known, key, luck);
      } else {
        move = policy.choose(new Observation(position, position.turn()), known);
      }
    }
  }

  /**
   * The viewer's own later choices improve as the search goes on. Where many worlds lead to the
   * same view, every move is tried in each, but the one that counts is the best in the earlier
   * worlds. So no choice rests on a tile that the viewer could not see. Once it knows every tile,
   * the best move in this world counts.
   */
  private Result chooseAndPlayOut(Position from, Clues known, long path, RandomGenerator luck) {
    Observation mine = new Observation(from, from.turn());
    int favourite = policy.choose(mine, known);
    long key = SplitMix64.derive(SplitMix64.derive(path, mine.hand().packed()), mine.hand().wide());
    boolean knowsAll = knowsAllTiles(mine, known);
    int counted = visits.elementSet().size() < MOST_VIEWS ? 1 : 0;
    if (!knowsAll && visits.add(key, counted) < VISITS_TO_EXPLORE) {
      return playOut(from, favourite, known, key, luck);
    }
    int count = from.moveCount();
    MoveStats stats =
        knowsAll ? new MoveStats(count) : earlier.computeIfAbsent(key, k -> new MoveStats(count));
    int usual = 0;
    while (from.move(usual) != favourite) {
      usual++;
    }
    int chosen = usual;
    for (int n = 0; n < count; n++) {
      chosen = stats.lead(n, usual) > PROOF && stats.mean(n) > stats.mean(chosen) ? n : chosen;
    }
    branchesLeft -= count - 1;
    Result[] results = new Result[count];
    double[] worths = new double[count];
    BitSet all = new BitSet();
    for (int turn = 0; turn < count; turn++) {
      int n = (chosen + turn) % count;
      results[n] = playOut(from, from.move(n), known.copy(), key, luck);
      worths[n] = roundValue.game(results[n], side);
      all.set(n);
      if (knowsAll && worths[n] == 1) {
        return results[n];
      }
    }
    stats.add(all, n -> worths[n], 1);
    return results[knowsAll ? Doubles.indexOf(worths, Doubles.max(worths)) : chosen];
  }
}
