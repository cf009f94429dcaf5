package games.domino.sim.runner;

import games.domino.core.Deal;
import games.domino.core.Match;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.sim.csv.Text;
import games.domino.sim.results.Seating;
import java.util.List;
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

  /** The tiles that the match of {@link #deal} has in one of its rounds. */
  Deal round(Rules rules, long dealId, int round) {
    return Deal.shuffle(rules, Seeds.generator(Seeds.derive(Seeds.derive(deals, dealId), round)));
  }

  /** What tells a seating from the others of a league, whoever else is entered. */
  static long leagueKey(List<String> names, Seating seating) {
    StringBuilder text = new StringBuilder();
    for (int entrant : seating.entrants()) {
      text.append(Text.fold(names.get(entrant))).append('\n');
    }
    long key = seating.rotation();
    for (int character : text.codePoints().toArray()) {
      key = Seeds.derive(key, character);
    }
    return key;
  }

  /** A league game's number for {@link #seats}: below 2^31, as spreadsheets round long ones. */
  static long leagueNumber(long key, long dealId) {
    return Seeds.derive(key, dealId) >>> 33;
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

  /** The seed of one of the streams that {@link #seats} gives. */
  long seatSeed(long number, int seat) {
    return Seeds.derive(Seeds.derive(players, number), seat);
  }
}
