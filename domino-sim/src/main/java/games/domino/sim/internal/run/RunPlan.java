package games.domino.sim.internal.run;

import games.domino.core.Deal;
import games.domino.core.Match;
import games.domino.core.Rules;
import games.domino.sim.internal.resultfile.RowShape;
import games.domino.sim.internal.resultfile.RowWriter;
import games.domino.sim.internal.schedule.DealSet;
import games.domino.sim.internal.schedule.RandomStreams;
import games.domino.sim.internal.schedule.Schedule;
import games.domino.sim.internal.schedule.Seed;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What decides the bytes of a result file, apart from how the entrants play. Thread-safe. */
public final class RunPlan {
  final Rules rules;
  final Schedule schedule;
  final Seed seed;
  final RandomStreams streams;
  final RowShape shape;
  final RowWriter writer;
  private final @Nullable DealSet fixed;

  /** Without fixed deals, all are shuffled. */
  public RunPlan(
      Rules rules, Schedule schedule, @Nullable DealSet fixed, Seed seed, RowShape shape) {
    this.rules = rules;
    this.schedule = schedule;
    this.fixed = fixed;
    this.seed = seed;
    this.shape = shape;
    streams = new RandomStreams(seed.value());
    writer = new RowWriter(rules, seed, schedule.lineup(), shape);
  }

  /** The entrants' distinct names. */
  List<String> names() {
    return schedule.lineup().names();
  }

  Match start(long dealId) {
    return fixed == null
        ? streams.deal(rules, dealId)
        : Match.of(rules, fixed.rounds(dealId).get(0));
  }

  /** What starts each later round on this deal: fixed tiles as far as they go, or else shuffled. */
  UnaryOperator<Match> nextRounds(long dealId) {
    if (fixed == null) {
      return Match::nextRound;
    }
    List<Deal> given = fixed.rounds(dealId);
    return match -> {
      int round = match.round().context().round() + 1;
      return match.nextRound(
          round < given.size() ? given.get(round) : streams.round(rules, dealId, round));
    };
  }
}
