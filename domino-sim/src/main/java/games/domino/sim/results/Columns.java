package games.domino.sim.results;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.List;

/** The names of the result file's columns. */
public final class Columns {
  private static final int MAX_SIDES = 8;

  public static final ImmutableList<String> PLAYER = numbered("player");
  public static final ImmutableList<String> POINTS = numbered("points");
  public static final ImmutableList<String> PIPS = numbered("pips");

  private Columns() {}

  /** All columns, in the order in which they are written. */
  public static List<String> of(int sides, boolean recorded) {
    List<String> columns = new ArrayList<>(List.of("game", "deal_id", "seed", "rules"));
    columns.addAll(PLAYER.subList(0, sides));
    columns.addAll(List.of("leader", "ending", "winner_side", "winner"));
    columns.addAll(POINTS.subList(0, sides));
    columns.addAll(PIPS.subList(0, sides));
    columns.addAll(List.of("rounds", "plays", "draws", "note"));
    if (recorded) {
      columns.addAll(List.of("deal", "moves"));
    }
    return columns;
  }

  private static ImmutableList<String> numbered(String name) {
    ImmutableList.Builder<String> builder = ImmutableList.builder();
    for (int side = 0; side < MAX_SIDES; side++) {
      builder.add(name + side);
    }
    return builder.build();
  }
}
