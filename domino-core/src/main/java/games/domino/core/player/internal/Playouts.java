package games.domino.core.player.internal;

import games.domino.core.PlayerView;
import games.domino.core.internal.Position;
import games.domino.core.internal.Result;
import games.domino.core.internal.SplitMix64;
import games.domino.core.player.internal.Worlds.World;
import games.domino.core.search.internal.Codes;
import java.util.random.RandomGenerator;

/** Estimates the moves of one view, by playing each to the end in the same sampled worlds. */
public final class Playouts {
  private static final int BATCH = 16;

  private final int side;
  private final int[] moves;
  private final Clues clues;
  private final Policy policy;
  private final Worlds worlds;
  private final RandomGenerator random;

  public Playouts(PlayerView view, RandomGenerator random) {
    side = view.side();
    moves = view.legalMoves().stream().mapToInt(Codes::of).toArray();
    clues = Clues.of(view);
    policy = Policy.of(clues.variant());
    worlds = new Worlds(view, clues.variant());
    this.random = new SplitMix64(random.nextLong());
  }

  /** Each legal move's chance of winning the round. */
  public double[] winChances(int samples) {
    double[] sums = new double[moves.length];
    double total = 0;
    for (int done = 0; done < samples; done += BATCH) {
      for (World world : worlds.sample(Math.min(BATCH, samples - done), random)) {
        total += world.weight();
        for (int n = 0; n < moves.length; n++) {
          sums[n] += world.weight() * Stakes.round(playOut(world.position(), moves[n]), side);
        }
      }
    }
    for (int n = 0; n < moves.length; n++) {
      sums[n] /= total;
    }
    return sums;
  }

  private Result playOut(Position from, int first) {
    Clues seen = clues.copy();
    seen.observe(from.turn(), first);
    Position position = from.play(first);
    while (!position.isOver()) {
      int move = policy.choose(position, seen);
      seen.observe(position.turn(), move);
      position = position.play(move);
    }
    return Result.of(position);
  }
}
