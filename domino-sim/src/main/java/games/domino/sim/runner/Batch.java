package games.domino.sim.runner;

import games.domino.sim.bots.ForfeitStreaks;
import games.domino.sim.results.Bytes;
import games.domino.sim.stats.Tally;
import java.util.List;

/**
 * The results of some consecutive deals.
 *
 * @param rows empty unless {@link Wants#rows} asked for them
 * @param games empty unless {@link Wants#games} asked for them
 * @param streaks the guess that it was played on, with its own games counted
 * @param finishedAt in nano time
 */
public record Batch(
    Tally tally, Bytes rows, List<PlayedGame> games, ForfeitStreaks streaks, long finishedAt) {

  /** What a batch should hold besides its tally, and the most deals that it may span. */
  public record Wants(boolean rows, boolean games, int maxDeals) {}
}
