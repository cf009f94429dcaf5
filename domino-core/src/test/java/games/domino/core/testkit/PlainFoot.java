package games.domino.core.testkit;

import games.domino.core.Deal;
import games.domino.core.Rules;
import games.domino.core.Tile;
import java.util.Collection;
import java.util.List;
import java.util.TreeSet;

/** A {@link PlainRound} of Chicken Foot. */
final class PlainFoot extends PlainRound {
  private final TreeSet<Integer> bare = new TreeSet<>();

  PlainFoot(Rules rules, EngineFault fault, Deal deal, int leader, Tile engine) {
    super(rules, fault, deal, leader, engine);
    addArms(rules.toes(), engine);
  }

  private void addArms(int count, Tile root) {
    for (int n = 0; n < count; n++) {
      bare.add(open.size());
      open.put("@" + open.size(), root.low());
    }
  }

  @Override
  Collection<String> places() {
    if (bare.isEmpty()) {
      return open.keySet();
    }
    return fault == EngineFault.FILLS_ANY_BARE_ARM
        ? bare.stream().map(arm -> "@" + arm).toList()
        : List.of("@" + bare.first());
  }

  @Override
  boolean lay(Tile tile, String place) {
    int arm = Integer.parseInt(place.substring(1));
    open.put(place, tile.otherHalf(open.get(place)));
    bare.remove(arm);
    if (tile.isDouble()) {
      bare.add(arm);
      addArms(2, tile);
    }
    return true;
  }
}
