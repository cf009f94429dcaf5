package games.domino.sim.internal.stats;

import java.math.BigInteger;

/** An exact sum of numbers that are not negative, which may outgrow a long. */
final class WideSum {
  /** The sum is {@code carries} times 2^63, plus {@code rest}. */
  private long carries;

  private long rest;

  void add(long more) {
    long total = rest + more;
    carries += total >>> 63;
    rest = total & Long.MAX_VALUE;
  }

  void addAll(WideSum other) {
    add(other.rest);
    carries += other.carries;
  }

  BigInteger times(long factor) {
    return BigInteger.valueOf(carries)
        .shiftLeft(63)
        .add(BigInteger.valueOf(rest))
        .multiply(BigInteger.valueOf(factor));
  }
}
