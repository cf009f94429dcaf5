package games.domino.sim.internal.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.primitives.Ints;
import games.domino.core.Rules;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScheduleTest {
  private static final RandomStreams STREAMS = new RandomStreams(1);

  @ParameterizedTest
  @CsvSource({"2, 2, 1", "5, 2, 10", "4, 3, 4", "30, 4, 27405", "7, 5, 21", "10, 8, 45"})
  void tablesTakeTurnsAndPlayEachRotationOnce(int entrants, int sides, int tables) {
    Schedule schedule = schedule(entrants, sides, false);
    assertThat(schedule.tables()).isEqualTo(tables);
    Set<Set<Integer>> seen = new HashSet<>();
    for (long deal = 0; deal < tables; deal++) {
      Set<List<Integer>> seats = new HashSet<>();
      for (Seating seating : schedule.seatings(deal, STREAMS)) {
        for (int side = 0; side < sides; side++) {
          seats.add(List.of(seating.entrants()[side], side));
        }
      }
      assertThat(schedule.seatings(deal, STREAMS)).hasSize(sides);
      assertThat(seats).hasSize(sides * sides);
      assertThat(table(schedule, deal)).hasSize(sides).isEqualTo(table(schedule, deal + tables));
      seen.add(table(schedule, deal));
    }
    assertThat(seen).hasSize(tables);
  }

  @ParameterizedTest
  @CsvSource({"3, 3", "4, 3", "6, 4", "5, 5", "8, 8"})
  void whoFollowsWhomEvensOutAtEachTable(int entrants, int sides) {
    Schedule schedule = schedule(entrants, sides, false);
    int deals = 7000;
    Multiset<List<Integer>> neighbours = HashMultiset.create();
    for (long turn = 0; turn < deals; turn++) {
      int[] seating = schedule.seatings(turn * schedule.tables(), STREAMS)[0].entrants();
      for (int side = 0; side < sides; side++) {
        neighbours.add(List.of(seating[side], seating[(side + 1) % sides]));
      }
    }
    assertThat(neighbours.entrySet())
        .hasSize(sides * (sides - 1))
        .allSatisfy(
            pair -> assertThat(pair.getCount()).isCloseTo(deals / (sides - 1), within(150)));
  }

  @Test
  void partnersSwapAtEveryTableEvenIfTheTablesAreEvenInNumber() {
    List<String> names = List.of("a", "b", "c", "d");
    Lineup lineup = new Lineup(names, List.of("a", "A", "b", "B", "c", "C", "d", "D"));
    Schedule schedule = new Schedule(Rules.parse("partnership"), lineup, false);
    assertThat(schedule.seatings(1, STREAMS)[0].members()).containsExactly(0, 4, 1, 5);
    assertThat(schedule.seatings(7, STREAMS)[0].members()).containsExactly(0, 5, 1, 4);
  }

  @Test
  void aGauntletHasTheTablesOfTheFirstEntrant() {
    Schedule schedule = schedule(6, 3, true);
    assertThat(LongStream.range(0, 30).mapToObj(deal -> table(schedule, deal)).distinct())
        .hasSize(10)
        .allMatch(table -> table.contains(0));
  }

  /** Result files depend on these. */
  @Test
  void seatingsStayAsTheyAre() {
    assertThat(schedule(5, 5, false).seatings(0, STREAMS)[1].entrants())
        .containsExactly(4, 0, 1, 2, 3);
    assertThat(schedule(6, 5, false).seatings(2, STREAMS)[0].entrants())
        .containsExactly(2, 1, 4, 0, 5);
  }

  @ParameterizedTest
  @CsvSource({"2, 2, 1000", "20, 2, 190000", "30, 2, 199230", "30, 4, 109620", "40, 4, 365560"})
  void theDefaultLengthFallsWithManyTables(int entrants, int sides, long games) {
    assertThat(RunLength.of(schedule(entrants, sides, false), null, null).deals() * sides)
        .isEqualTo(games);
  }

  @Test
  void tooManyTablesAreRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> schedule(41, 4, false))
        .withMessageContaining("make 101270 tables; the limit is 100000");
  }

  private static Set<Integer> table(Schedule schedule, long deal) {
    return Set.copyOf(Ints.asList(schedule.seatings(deal, STREAMS)[0].entrants()));
  }

  private static Schedule schedule(int entrants, int sides, boolean gauntlet) {
    List<String> names = IntStream.range(0, entrants).mapToObj(n -> "entrant" + n).toList();
    Rules rules = Rules.parse("draw:set=12,hand=5,players=" + sides);
    return new Schedule(rules, new Lineup(names, names), gauntlet);
  }
}
