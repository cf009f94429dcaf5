package games.domino.sim.pool;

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

/** The entrants met in the files, numbered as they appear. */
final class Roster {
  private final Map<String, Integer> numbers = new HashMap<>();
  private final List<String> names = new ArrayList<>();

  /** The game that gave each name its spelling: the lowest, so that row order does not matter. */
  private final long[] spelledIn = new long[Schedule.MAX_ENTRANTS];

  /** The entrant on each side of a row. */
  int[] seating(Row row, CsvRow source) {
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
    return seating;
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
