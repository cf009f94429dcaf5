package games.domino.sim.runner;

import games.domino.core.Rules;
import games.domino.sim.results.DealSet;
import games.domino.sim.results.RowShape;
import games.domino.sim.results.RowWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What decides the bytes of a result file, apart from how the entrants play.
 *
 * @param deals null if they are shuffled
 */
public record Plan(
    Rules rules, Schedule schedule, @Nullable DealSet deals, long seed, RowShape shape) {

  /** The entrants' distinct names. */
  public List<String> names() {
    return schedule.lineup().names();
  }

  RowWriter newWriter() {
    return new RowWriter(rules, seed, schedule.lineup(), shape);
  }
}
