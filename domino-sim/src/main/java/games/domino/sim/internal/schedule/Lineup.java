package games.domino.sim.internal.schedule;

import java.util.List;

/**
 * The names of a run's entrants, and of their members: those who play. If any entrant is a
 * partnership, each has two members. Otherwise each is its own.
 */
public record Lineup(List<String> names, List<String> members) {
  /** A set of entrants is the bits of a long. */
  public static final int MAX_ENTRANTS = Long.SIZE;

  public boolean hasPartnerships() {
    return members.size() > names.size();
  }
}
