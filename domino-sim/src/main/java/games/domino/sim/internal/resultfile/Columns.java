package games.domino.sim.internal.resultfile;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import java.util.stream.IntStream;

/** The names of the result file's numbered and optional columns. {@link RowWriter} orders all. */
public final class Columns {
  private static final int MAX_SIDES = 8;
  private static final int SEATS_WITH_TEAMS = 4;

  public static final ImmutableList<String> PLAYER = numbered("player", MAX_SIDES);
  public static final ImmutableList<String> POINTS = numbered("points", MAX_SIDES);
  public static final ImmutableList<String> PIPS = numbered("pips", MAX_SIDES);
  public static final ImmutableList<String> VERSION = numbered("version", MAX_SIDES);
  public static final ImmutableList<String> SEAT = numbered("seat", SEATS_WITH_TEAMS);
  public static final String ROTATION = "rotation";
  public static final String DEAL_SET = "deal_set";

  /** Only in files of 0.2.0: the number of a game's streams, in place of its own. */
  public static final String STREAM = "stream";

  private Columns() {}

  private static ImmutableList<String> numbered(String name, int count) {
    return IntStream.range(0, count).mapToObj(n -> name + n).collect(toImmutableList());
  }
}
