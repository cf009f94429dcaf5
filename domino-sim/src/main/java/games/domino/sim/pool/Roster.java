package games.domino.sim.pool;

import com.google.common.primitives.ImmutableIntArray;
import games.domino.sim.csv.CsvRow;
import games.domino.sim.csv.Text;
import games.domino.sim.results.Row;
import games.domino.sim.runner.Schedule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The entrants met in the files, and their seatings, each numbered as they appear. */
final class Roster {
  /** More than any schedule has. */
  private static final int MAX_SEATINGS = 1 << 19;

  /**
   * A seating.
   *
   * @param entrants by side
   * @param table a bit for each of them
   */
  record Arrangement(int number, ImmutableIntArray entrants, int rotation, long table) {}

  private record Key(ImmutableIntArray entrants, int rotation) {}

  private final Map<String, Integer> numbers = new HashMap<>();
  private final List<String> names = new ArrayList<>();

  /** The game that gave each name its spelling: the lowest, so that row order does not matter. */
  private final long[] spelledIn = new long[Schedule.MAX_ENTRANTS];

  private final String[] firstPlaces = new String[Schedule.MAX_ENTRANTS];
  private final Map<Key, Arrangement> seatingsByKey = new HashMap<>();
  private final List<Arrangement> seatings = new ArrayList<>();

  Arrangement add(Row row, CsvRow source) {
    int[] entrants = new int[row.players().size()];
    for (int side = 0; side < entrants.length; side++) {
      String name = row.players().get(side);
      entrants[side] = number(name, row.game(), source);
      for (int earlier = 0; earlier < side; earlier++) {
        if (entrants[earlier] == entrants[side]) {
          throw source.error(
              Text.quote(name)
                  + " is on two sides; a second entrant is written "
                  + Text.quote(name + "#2"));
        }
      }
    }
    if (seatings.size() > MAX_SEATINGS) {
      throw source.error("the entrants sit in too many ways to be pooled");
    }
    return seatingsByKey.computeIfAbsent(
        new Key(ImmutableIntArray.copyOf(entrants), row.rotation()), this::append);
  }

  Arrangement seating(int number) {
    return seatings.get(number);
  }

  private Arrangement append(Key key) {
    long table = key.entrants.stream().mapToLong(entrant -> 1L << entrant).sum();
    Arrangement seating = new Arrangement(seatings.size(), key.entrants, key.rotation, table);
    seatings.add(seating);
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
      firstPlaces[number] = source.place();
    } else if (game < spelledIn[number]
        || (game == spelledIn[number] && name.compareTo(names.get(number)) < 0)) {
      names.set(number, name);
      spelledIn[number] = game;
    }
    return number;
  }

  List<String> names() {
    return names;
  }

  /** Where an entrant was first met. */
  String placeOf(int entrant) {
    return firstPlaces[entrant];
  }

  List<String> namesOf(Arrangement seating) {
    return seating.entrants.stream().mapToObj(names::get).toList();
  }

  /** Orders seatings by their names, which unlike their numbers do not follow the rows' order. */
  int compare(Arrangement one, Arrangement other) {
    return Arrays.compare(folded(one), folded(other));
  }

  private String[] folded(Arrangement seating) {
    return namesOf(seating).stream().map(Text::fold).toArray(String[]::new);
  }
}
