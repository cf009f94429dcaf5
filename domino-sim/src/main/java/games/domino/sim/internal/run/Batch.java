package games.domino.sim.internal.run;

import games.domino.sim.internal.game.PlayedGame;
import games.domino.sim.internal.game.Recording;
import games.domino.sim.internal.resultfile.RowBuffer;
import games.domino.sim.internal.schedule.Seating;
import games.domino.sim.internal.stats.Tally;
import java.util.ArrayList;
import java.util.List;

/** The results of some consecutive deals, which one thread adds game by game. */
public final class Batch {
  /** What a batch holds besides its tally, and the most deals that it may span. */
  public record Wants(boolean rows, boolean games, int maxDeals) {}

  /** A game, and its place in the run. */
  public record Game(long number, long deal, Seating seating, PlayedGame played) {}

  private final RunPlan plan;
  private final Wants wants;
  private final Tally tally;
  private final RowBuffer rows;
  private final List<Game> games = new ArrayList<>();

  Batch(RunPlan plan, Wants wants, int expectedBytes) {
    this.plan = plan;
    this.wants = wants;
    tally = new Tally(plan.rules, plan.names().size());
    rows = new RowBuffer(expectedBytes);
  }

  void add(long number, long deal, Seating seating, PlayedGame played) {
    tally.addGame(seating.entrants(), played.card());
    if (wants.rows()) {
      Recording recording = plan.shape.recorded() ? Recording.of(played.match()) : null;
      plan.writer.append(rows, number, deal, seating, played.card(), recording);
    }
    if (wants.games()) {
      games.add(new Game(number, deal, seating, played));
    }
  }

  public Tally tally() {
    return tally;
  }

  /** Empty unless they were wanted. */
  public RowBuffer rows() {
    return rows;
  }

  /** Empty unless they were wanted. */
  public List<Game> games() {
    return games;
  }
}
