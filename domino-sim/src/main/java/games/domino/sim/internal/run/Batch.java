package games.domino.sim.internal.run;

import games.domino.sim.internal.game.PlayedGame;
import games.domino.sim.internal.resultfile.RowBuffer;
import games.domino.sim.internal.schedule.Seating;
import games.domino.sim.internal.stats.Tally;
import java.util.ArrayList;
import java.util.List;

/**
 * The results of some consecutive deals, which one thread adds game by game.
 *
 * @param rows empty unless they were wanted; the header comes before the first game of a run
 * @param games empty unless they were wanted
 */
public record Batch(RunPlan plan, Wants wants, Tally tally, RowBuffer rows, List<Game> games) {
  /** What a batch holds besides its tally, and the most deals that it may span. */
  public record Wants(boolean rows, boolean games, int maxDeals) {}

  /** A game, and its place in the run. */
  public record Game(long number, long deal, Seating seating, PlayedGame played) {}

  Batch(RunPlan plan, Wants wants, int expectedBytes) {
    this(plan, wants, plan.newTally(), new RowBuffer(expectedBytes), new ArrayList<>());
  }

  void add(long number, long deal, Seating seating, PlayedGame played) {
    tally.addGame(seating.entrants(), played.card());
    if (wants.rows()) {
      if (number == 0) {
        plan.writer.appendHeader(rows);
      }
      String recording = plan.recorded ? played.recording() : null;
      plan.writer.append(rows, number, deal, seating, played.card(), recording);
    }
    if (wants.games()) {
      games.add(new Game(number, deal, seating, played));
    }
  }
}
