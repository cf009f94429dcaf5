package games.domino.sim.results;

import java.util.List;

/**
 * The names of a run's entrants, and of their members: those who play. A partnership has two
 * members, and any other entrant is its own. Members are numbered in the order of the entrants.
 */
public final class Lineup {
  private final List<String> names;
  private final List<String> members;
  private final int[] firstMembers;

  /**
   * Takes distinct names.
   *
   * @param membersByEntrant one name or two for each entrant
   */
  public Lineup(List<String> names, List<List<String>> membersByEntrant) {
    this.names = names;
    members = membersByEntrant.stream().flatMap(List::stream).toList();
    firstMembers = new int[names.size() + 1];
    for (int entrant = 0; entrant < names.size(); entrant++) {
      firstMembers[entrant + 1] = firstMembers[entrant] + membersByEntrant.get(entrant).size();
    }
  }

  /** Entrants that all play alone. */
  public static Lineup of(List<String> names) {
    return new Lineup(names, names.stream().map(List::of).toList());
  }

  public List<String> names() {
    return names;
  }

  public List<String> members() {
    return members;
  }

  public boolean hasPartnerships() {
    return members.size() > names.size();
  }

  /** The member that is an entrant's partner 0 or 1. One who plays alone is both. */
  public int member(int entrant, int partner) {
    return Math.min(firstMembers[entrant] + partner, firstMembers[entrant + 1] - 1);
  }
}
