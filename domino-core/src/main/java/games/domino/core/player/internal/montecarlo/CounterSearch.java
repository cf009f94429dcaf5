package games.domino.core.player.internal.montecarlo;

import com.google.common.collect.Lists;
import games.domino.core.internal.belief.DealSampler;
import games.domino.core.internal.bits.SplitMix64;
import games.domino.core.internal.bits.TileSet;
import games.domino.core.internal.round.Observation;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.round.SeenMove;
import games.domino.core.internal.round.Setup;
import games.domino.core.internal.scoring.Result;
import games.domino.core.player.internal.heuristic.Clues;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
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

  /** Among fewer worlds that look alike, the best move would owe too much to hidden tiles. */
  private static final int FEWEST_ALIKE = 4;

  /** Into how many playouts the viewer's later choices may branch one move in one world. */
  private static final int BRANCHES = 200;

  /** Bounds the memory of a long search. */
  private static final int LARGEST_BATCH = 5000;

  /** What the viewer learns from a move: the move, and the tile if it has drawn one. */
  private record News(int move, TileSet hand) {}

  private final Model model;
  private final DealSampler deals = DealSampler.of(seen);
  private final List<SeenMove> history = seen.history();

  /** The chance that a move which the model would not have made is overlooked. */
  private double leniency;

  /** How many tries beyond the average it takes to raise the leniency. */
  private final int patience = Math.min(effort.samples(), 4 * TRIES);

  private int triesLeft = patience;

  public CounterSearch(Observation seen, Model model, RandomGenerator random, Effort effort) {
    super(seen, random, effort);
    this.model = model;
  }

  /** A model may tell twins apart, as one does that prefers the left end. */
  @Override
  int[] choices(Observation at, Clues known) {
    return IntStream.range(0, at.moveCount()).map(at::move).toArray();
  }

  /** Perfect play would guard against replies that these opponents never make. */
  @Override
  protected List<Result> solveEndgame() {
    return List.of();
  }

  /**
   * The more worlds a batch has, the better are the viewer's later choices in them. So each is
   * three times all before it, but for the larger games, in which worlds seldom stay alike.
   */
  @Override
  protected int playBatch(int spent, int samples) {
    int end = samples;
    while (end / 4 > Math.max(spent, BATCH / 2)) {
      end /= 4;
    }
    List<Position> worlds =
        sample(Math.min(end - spent, seen.variant().isPacked() ? LARGEST_BATCH : BATCH));
    double[][] worths = new double[moves.length][];
    open.stream().forEach(n -> worths[n] = playOn(worlds, world -> moves[n], clues, BRANCHES));
    for (int at = 0; at < worlds.size() && !isStopped(); at++) {
      int world = at;
      stats.add(open, n -> worths[n][world], 1);
    }
    return spent + worlds.size();
  }

  /** If too few deals agree with the model, as when it is wrong, it is believed less and less. */
  private List<Position> sample(int picks) {
    List<Position> worlds = new ArrayList<>();
    while (worlds.size() < picks && !isStopped()) {
      Position world = replay(Setup.of(seen.start(), deals.sample(random)).position());
      if (world != null) {
        worlds.add(world);
        triesLeft += TRIES;
      } else if (--triesLeft < 0) {
        leniency += 0.01 + leniency / 2;
        triesLeft = patience;
      }
    }
    return worlds;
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

  /** What each of some worlds is worth after a move in it. So far they look alike to the viewer. */
  private double[] playOn(
      List<Position> worlds, ToIntFunction<Position> mover, Clues known, int branches) {
    Position[] next = new Position[worlds.size()];
    Map<News, List<Integer>> groups = new LinkedHashMap<>();
    for (int at = 0; at < next.length && !isStopped(); at++) {
      int move = mover.applyAsInt(worlds.get(at));
      next[at] = worlds.get(at).play(move);
      News news = new News(move, next[at].hand(seen.seat()));
      groups.computeIfAbsent(news, unused -> new ArrayList<>()).add(at);
    }
    double[] worths = new double[next.length];
    groups.forEach(
        (news, group) -> {
          Clues after = known.copy();
          after.observe(worlds.get(0).turn(), news.move);
          double[] found = worths(Lists.transform(group, at -> next[at]), after, branches);
          for (int n = 0; n < found.length; n++) {
            worths[group.get(n)] = found[n];
          }
        });
    return worths;
  }

  private double[] worths(List<Position> alike, Clues known, int branches) {
    Position any = alike.get(0);
    if (alike.size() < FEWEST_ALIKE || any.isOver()) {
      return alike.stream().mapToDouble(world -> playOut(world, known.copy(), branches)).toArray();
    }
    return mayBranch(any, branches)
        ? ofBestMove(alike, known, branches)
        : playOn(alike, world -> usualMove(world, known), known, branches);
  }

  /** A world on its own tells the viewer's best move only once it knows every tile. */
  private double playOut(Position from, Clues known, int branches) {
    Position position = from;
    while (!position.isOver() && !isStopped()) {
      if (mayBranch(position, branches)
          && knowsAllTiles(new Observation(position, seen.seat()), known)) {
        return ofBestMove(List.of(position), known, branches)[0];
      }
      int move = usualMove(position, known);
      known.observe(position.turn(), move);
      position = position.play(move);
    }
    return position.isOver() ? roundValue.game(Result.of(position), side) : 0;
  }

  private boolean mayBranch(Position position, int branches) {
    int count = position.turn() == seen.seat() ? position.moveCount() : 0;
    return count > 1 && count <= branches;
  }

  /** The viewer cannot tell these worlds apart, so it makes one move in all of them. */
  private double[] ofBestMove(List<Position> alike, Clues known, int branches) {
    int[] choices = choices(new Observation(alike.get(0), seen.seat()), known);
    double[] best = new double[alike.size()];
    double most = 0;
    for (int n = 0; n < choices.length && most < best.length; n++) {
      int move = choices[n];
      double[] worths = playOn(alike, world -> move, known, branches / choices.length);
      double sum = 0;
      for (double worth : worths) {
        sum += worth;
      }
      best = sum > most ? worths : best;
      most = Math.max(sum, most);
    }
    return best;
  }

  private int usualMove(Position world, Clues known) {
    if (world.moveCount() == 1) {
      return world.move(0);
    }
    return seen.variant().sideOf(world.turn()) == side
        ? policy.choose(new Observation(world, world.turn()), known)
        : model.choose(world, random);
  }
}
