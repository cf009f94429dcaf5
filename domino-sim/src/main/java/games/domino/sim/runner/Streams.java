package games.domino.sim.runner;

import games.domino.core.Match;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import java.util.random.RandomGenerator;

/** The random streams under a tournament's seed. Stored result files depend on every step. */
public final class Streams {
  private final long deals;
  private final long players;

  public Streams(long seed) {
    deals = Seeds.derive(seed, 0);
    players = Seeds.derive(seed, 1);
  }

  /** The start that all games of a deal share. */
  public Match deal(Rules rules, long dealId) {
    return Match.start(rules, Seeds.derive(deals, dealId));
  }

  /** A stream for each seat of a game. */
  public RandomGenerator[] seats(long game, int seats) {
    long gameSeed = Seeds.derive(players, game);
    RandomGenerator[] streams = new RandomGenerator[seats];
    for (int seat = 0; seat < seats; seat++) {
      streams[seat] = Seeds.generator(Seeds.derive(gameSeed, seat));
    }
    return streams;
  }
}
