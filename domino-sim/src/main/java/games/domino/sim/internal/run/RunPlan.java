package games.domino.sim.internal.run;

import games.domino.core.Deal;
import games.domino.core.Match;
import games.domino.core.Rules;
import games.domino.sim.internal.resultfile.Row;
import games.domino.sim.internal.resultfile.RowWriter;
import games.domino.sim.internal.schedule.DealSet;
import games.domino.sim.internal.schedule.RandomStreams;
import games.domino.sim.internal.schedule.Schedule;
import games.domino.sim.internal.schedule.Seed;
import games.domino.sim.internal.stats.Tally;
import games.domino.sim.internal.stats.Totals;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What decides the bytes of a result file, apart from how the entrants play. Thread-safe. */
public final class RunPlan {
  final Rules rules;
  final Schedule schedule;

  final RandomStreams streams;
  final boolean recorded;
  final RowWriter writer;
  private final @Nullable DealSet fixed;
  private final Seed seed;

  /** The {@link Row#origin} of the first game, which seats the first entrants in their order. */
  private final String origin;

  /**
   * Games on fixed deals are always recorded.
   *
   * @param fixed null if all deals are shuffled
   * @param versions of the entrants' code, by entrant; none if rows do not say
   */
  public RunPlan(
      Schedule schedule,
      @Nullable DealSet fixed,
      Seed seed,
      boolean recorded,
      List<String> versions) {
    rules = schedule.rules;
    this.schedule = schedule;
    this.fixed = fixed;
    this.seed = seed;
    this.recorded = recorded || fixed != null;
    streams = new RandomStreams(seed.value());
    String dealSet = fixed == null ? "" : fixed.fingerprint();
    writer = new RowWriter(schedule, seed, this.recorded, dealSet, versions);
    origin = dealSet + versions.stream().limit(rules.sides()).toList();
  }

  public Totals totals(Tally tally) {
    return Totals.of(schedule.lineup.names(), seed, origin, tally);
  }

  public Tally newTally() {
    return new Tally(rules, schedule.lineup.names().size());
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
