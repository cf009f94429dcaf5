package games.domino.core.player.internal.training;

import games.domino.core.internal.bits.SplitMix64;
import games.domino.core.player.internal.neural.Network.Pass;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** A choice that the network has made, kept until the round ends and then used again. */
final class Decision {
  /** A move with a lower chance than this is not tried, nor worth the critic's time. */
  private static final float NEGLIGIBLE = 0.003f;

  /** One of the moves. */
  static final class Candidate {
    final Pass actor = new Pass();
    final Pass critic = new Pass();
    int move;
    float score;
    float chance;

    /** What the move is worth to its side, as far as the critic can tell. */
    float worth;

    /** Whether only forced moves follow, so that the worth is known without the critic. */
    boolean settled;
  }

  private final List<Candidate> candidates = new ArrayList<>();
  private int count;
  private int chosen;

  /** 1 if side 0 is choosing, and else -1. */
  private int sign;

  void begin(int side) {
    sign = 1 - 2 * side;
    count = 0;
  }

  Candidate add(int move) {
    if (count == candidates.size()) {
      candidates.add(new Candidate());
    }
    Candidate candidate = candidates.get(count++);
    candidate.move = move;
    return candidate;
  }

  int sign() {
    return sign;
  }

  int count() {
    return count;
  }

  Candidate get(int n) {
    return candidates.get(n);
  }

  Candidate chosen() {
    return get(chosen);
  }

  /** Turns the scores into chances by a softmax, and picks a move by them. */
  void choose(RandomGenerator random) {
    float best = Float.NEGATIVE_INFINITY;
    for (int n = 0; n < count; n++) {
      best = Math.max(best, get(n).score);
    }
    float total = 0;
    for (int n = 0; n < count; n++) {
      float odds = (float) StrictMath.exp(get(n).score - best);
      get(n).chance = odds < NEGLIGIBLE ? 0 : odds;
      total += get(n).chance;
    }
    double rest = SplitMix64.fraction(random);
    for (int n = 0; n < count; n++) {
      get(n).chance /= total;
      chosen = rest >= 0 && get(n).chance > 0 ? n : chosen;
      rest -= get(n).chance;
    }
  }

  /** The mean of the moves' worths, each less its score times a temperature. */
  float expected(float temperature) {
    float sum = 0;
    for (int n = 0; n < count; n++) {
      sum += get(n).chance * (get(n).worth - temperature * get(n).score);
    }
    return sum;
  }
}
