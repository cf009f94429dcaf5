package games.domino.sim.runner;

import games.domino.sim.results.Lineup;
import games.domino.sim.results.Seating;
import java.util.ArrayList;
import java.util.List;

/**
 * The seatings of two partnerships: all four move on a seat after each game, so each holds every
 * hand of the deal.
 *
 * <p>That would have each always play after the same opponent. So on every other deal, the partners
 * of the second side start in each other's seats. Stored result files depend on all of this.
 */
final class PartnerRotations {
  static final int COUNT = 4;

  /** After how many deals the seatings repeat. */
  static final int PERIOD = 2;

  private PartnerRotations() {}

  /** The seatings of deal 0 or 1. The very first is the table as given. */
  static List<Seating> of(Lineup lineup, List<Integer> table, int deal) {
    int[] start = {
      lineup.member(table.get(0), 0),
      lineup.member(table.get(1), deal),
      lineup.member(table.get(0), 1),
      lineup.member(table.get(1), 1 - deal)
    };
    List<Seating> seatings = new ArrayList<>();
    for (int rotation = 0; rotation < COUNT; rotation++) {
      int[] entrants = {table.get(rotation % 2), table.get(1 - rotation % 2)};
      int[] members = new int[COUNT];
      for (int seat = 0; seat < COUNT; seat++) {
        members[(seat + rotation) % COUNT] = start[seat];
      }
      seatings.add(new Seating(entrants, members, rotation));
    }
    return seatings;
  }
}
