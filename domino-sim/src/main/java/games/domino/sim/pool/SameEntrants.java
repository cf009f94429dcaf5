package games.domino.sim.pool;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Compares the entrants of some groups of rows with those of the first group. */
final class SameEntrants {
  private final Roster roster;
  private BitSet first = new BitSet();
  private String firstPlace = "";
  private BitSet current = new BitSet();
  private String place = "";
  private @Nullable String difference;

  SameEntrants(Roster roster) {
    this.roster = roster;
  }

  /** Ends the group before, and names the next one for the message. */
  void startGroup(String name) {
    endGroup();
    place = name;
  }

  void add(int seating) {
    roster.seating(seating).forEach(current::set);
  }

  /** Ends the last group, and refuses if any has had other entrants than the first. */
  void check() {
    endGroup();
    if (difference != null) {
      throw new IllegalArgumentException(difference);
    }
  }

  private void endGroup() {
    if (first.isEmpty()) {
      first = current;
      firstPlace = place;
    } else if (difference == null && !current.isEmpty() && !current.equals(first)) {
      difference =
          (place + " has the entrants " + roster.describe(current))
              + (", but " + firstPlace + " has " + roster.describe(first))
              + "; only runs of the same entrants can be pooled, so report each by itself";
    }
    current = new BitSet();
  }
}
