package games.domino.sim.internal.schedule;

import games.domino.core.Deal;
import games.domino.core.Match;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import java.util.random.RandomGenerator;

/** The random streams under a tournament's seed. Stored result files depend on every step. */
public final class RandomStreams {
  private final long deals;
  private final long players;
  private final long orders;

  public RandomStreams(long seed) {
    deals = Seeds.derive(seed, 0);
    players = Seeds.derive(seed, 1);
    orders = Seeds.derive(seed, 2);
  }

  /** The start that all games of a deal share. */
  public Match deal(Rules rules, long dealId) {
    return Match.start(rules, Seeds.derive(deals, dealId));
  }

  /** The tiles that the match of {@link #deal} has in one of its rounds. */
  public Deal round(Rules rules, long dealId, int round) {
    return Deal.shuffle(rules, Seeds.generator(Seeds.derive(Seeds.derive(deals, dealId), round)));
  }

  /** What shuffles the order of the entrants round the table of a deal. */
  RandomGenerator order(long dealId) {
    return Seeds.generator(Seeds.derive(orders, dealId));
  }

  /** A stream for each seat of a game, from its own number or the one that its row states. */
  public RandomGenerator[] seats(long number, int seats) {
    long gameSeed = Seeds.derive(players, number);
    RandomGenerator[] streams = new RandomGenerator[seats];
    for (int seat = 0; seat < seats; seat++) {
      streams[seat] = Seeds.generator(Seeds.derive(gameSeed, seat));
    }
    return streams;
  }
}
