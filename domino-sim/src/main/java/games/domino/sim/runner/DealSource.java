package games.domino.sim.runner;

import games.domino.core.Deal;
import games.domino.core.Match;
import games.domino.sim.results.DealSet;
import java.util.List;
import java.util.function.UnaryOperator;

/** Gives all games of a deal the same tiles: fixed ones as far as they go, and else shuffled. */
final class DealSource {
  private final Plan plan;
  private final Streams streams;

  DealSource(Plan plan, Streams streams) {
    this.plan = plan;
    this.streams = streams;
  }

  Match start(long dealId) {
    DealSet fixed = plan.deals();
    return fixed == null
        ? streams.deal(plan.rules(), dealId)
        : Match.of(plan.rules(), fixed.rounds(dealId).get(0));
  }

  /** What takes a match on this deal from the end of a round to the start of the next. */
  UnaryOperator<Match> nextRounds(long dealId) {
    DealSet fixed = plan.deals();
    if (fixed == null) {
      return Match::nextRound;
    }
    List<Deal> given = fixed.rounds(dealId);
    return match -> {
      int round = match.round().context().round() + 1;
      return match.nextRound(
          round < given.size() ? given.get(round) : streams.round(plan.rules(), dealId, round));
    };
  }
}
