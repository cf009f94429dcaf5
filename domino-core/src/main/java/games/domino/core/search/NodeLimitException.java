package games.domino.core.search;

import java.util.Locale;

/** The {@link Solver} gave up, because the round needs more positions than it may visit. */
public final class NodeLimitException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** The limit that was reached. */
  private final long nodeLimit;

  NodeLimitException(long nodeLimit) {
    super(
        String.format(
            Locale.ROOT,
            "the round is too large to solve within %,d positions; raise the node limit, or start"
                + " from a later move",
            nodeLimit));
    this.nodeLimit = nodeLimit;
  }

  /** {@return how many positions the solver was allowed to visit} */
  public long nodeLimit() {
    return nodeLimit;
  }
}
