package games.domino.sim.internal.schedule;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNullElse;

import com.google.common.math.LongMath;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How much a run plays.
 *
 * @param deals at all tables together
 * @param notes where that is not what was asked for or expected
 */
public record RunLength(long deals, List<String> notes) {
  private static final long DEFAULT_GAMES = 1000;

  /** The default is lowered to keep a run of many tables within this. */
  private static final long DEFAULT_TOTAL = 200_000;

  /** {@code games} at each table, or null for the default. */
  public static RunLength of(Schedule schedule, @Nullable Long games, @Nullable DealSet fixed) {
    int tables = schedule.tables();
    int perDeal = schedule.gamesPerDeal();
    List<String> notes = new ArrayList<>();
    long perTable =
        LongMath.divide(requireNonNullElse(games, DEFAULT_GAMES), perDeal, RoundingMode.UP);
    if (fixed != null && (games == null || perTable >= fixed.size() / tables)) {
      checkArgument(
          fixed.size() >= tables,
          "each of the %s tables needs a deal of its own, but the list has only %s different ones",
          tables,
          fixed.size());
      perTable = fixed.size() / tables;
      if (fixed.size() % tables > 0) {
        notes.add(
            ("the last " + fixed.size() % tables + " of the " + fixed.size() + " deals are left")
                + (" out, so that each of the " + tables + " tables has as many"));
      }
    } else if (games == null && DEFAULT_GAMES * tables > DEFAULT_TOTAL) {
      perTable = Math.max(DEFAULT_TOTAL / tables / perDeal, 1);
      notes.add("each of the " + tables + " tables plays " + perTable * perDeal + " games");
    }
    long played = perTable * perDeal;
    if (games != null && played > games) {
      notes.add(
          games + " games are rounded up to " + played + ", to play each deal in every rotation");
    } else if (games != null && played < games) {
      notes.add(
          (games + " games are cut to " + played)
              + (", which use up the " + perTable * tables + " fixed deals"));
    }
    return new RunLength(perTable * tables, notes);
  }
}
