package games.domino.sim.pool;

import com.google.common.primitives.ImmutableIntArray;
import games.domino.sim.csv.CsvRow;
import games.domino.sim.csv.Text;
import games.domino.sim.results.Row;
import games.domino.sim.runner.Schedule;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The entrants met in the files, and their seatings, each numbered as they appear. */
final class Roster {
  /** More than any schedule has. */
  private static final int MAX_SEATINGS = 1 << 19;

  private final Map<String, Integer> numbers = new HashMap<>();
  private final List<String> names = new ArrayList<>();

  /** The game that gave each name its spelling: the lowest, so that row order does not matter. */
  private final long[] spelledIn = new long[Schedule.MAX_ENTRANTS];

  private final Map<ImmutableIntArray, Integer> seatingNumbers = new HashMap<>();
  private final List<ImmutableIntArray> seatings = new ArrayList<>();

  /** The number of a row's seating. */
  int add(Row row, CsvRow source) {
    int[] seating = new int[row.players().size()];
    for (int side = 0; side < seating.length; side++) {
      String name = row.players().get(side);
      seating[side] = number(name, row.game(), source);
      for (int earlier = 0; earlier < side; earlier++) {
        if (seating[earlier] == seating[side]) {
          throw source.error(
              Text.quote(name)
                  + " is on two sides; a second entrant is written "
                  + Text.quote(name + "#2"));
        }
      }
    }
    int number = seatingNumbers.computeIfAbsent(ImmutableIntArray.copyOf(seating), this::append);
    if (number > MAX_SEATINGS) {
      throw source.error("the entrants sit in too many ways to be one tournament's");
    }
    return number;
  }

  /** The entrant on each side. */
  ImmutableIntArray seating(int number) {
    return seatings.get(number);
  }

  private int append(ImmutableIntArray seating) {
    seatings.add(seating);
    return seatings.size() - 1;
  }

  private int number(String name, long game, CsvRow source) {
    int number = numbers.computeIfAbsent(Text.fold(name), folded -> names.size());
    if (number == Schedule.MAX_ENTRANTS) {
      throw source.error("there are more entrants than the limit of " + Schedule.MAX_ENTRANTS);
    }
    if (number == names.size()) {
      names.add(name);
      spelledIn[number] = game;
    } else if (game < spelledIn[number]) {
      names.set(number, name);
      spelledIn[number] = game;
    }
    return number;
  }

  List<String> names() {
    return names;
  }

  String describe(BitSet entrants) {
    return entrants.stream().mapToObj(names::get).collect(Collectors.joining(", "));
  }
}
