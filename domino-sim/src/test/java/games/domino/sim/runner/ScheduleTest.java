package games.domino.sim.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.primitives.Ints;
import games.domino.core.Rules;
import games.domino.sim.results.Lineup;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScheduleTest {
  @ParameterizedTest
  @CsvSource({"5, 5, 10", "6, 6, 6", "7, 7, 14", "8, 8, 8", "7, 5, 210", "10, 8, 360", "5, 4, 120"})
  void everyDealBalancesSeatsAndNeighbours(int entrants, int sides, int games) {
    Schedule schedule = schedule(entrants, sides);
    assertThat(schedule.gamesPerDeal()).isEqualTo(games);
    for (long deal = 0; deal < 2L * sides; deal++) {
      Multiset<List<Integer>> seatings = HashMultiset.create();
      Multiset<List<Integer>> seats = HashMultiset.create();
      Multiset<List<Integer>> neighbours = HashMultiset.create();
      for (int game = 0; game < games; game++) {
        int[] seating = schedule.seating(deal, game).entrants();
        assertThat(seating).doesNotHaveDuplicates();
        seatings.add(Ints.asList(seating));
        for (int side = 0; side < sides; side++) {
          seats.add(List.of(seating[side], side));
          if (side > 0) {
            neighbours.add(List.of(seating[side - 1], seating[side]));
          }
        }
      }
      assertEven(seatings, games);
      assertEven(seats, entrants * sides);
      assertEven(neighbours, entrants * (entrants - 1));
    }
  }

  @ParameterizedTest
  @CsvSource({"5", "6", "7", "8"})
  void overAPeriodTheStepFromTheLastSeatToTheFirstIsBalancedToo(int sides) {
    Schedule schedule = schedule(sides, sides);
    assertThat(schedule.seating(0, 0).entrants())
        .containsExactly(IntStream.range(0, sides).toArray());
    Multiset<List<Integer>> neighbours = HashMultiset.create();
    for (long deal = 0; deal < sides - 1; deal++) {
      for (int game = 0; game < schedule.gamesPerDeal(); game++) {
        int[] seating = schedule.seating(deal, game).entrants();
        neighbours.add(List.of(seating[sides - 1], seating[0]));
      }
    }
    assertEven(neighbours, sides * (sides - 1));
  }

  /** Result files depend on these. */
  @Test
  void seatingsStayAsTheyAre() {
    assertThat(schedule(5, 5).seating(0, 1).entrants()).containsExactly(1, 3, 0, 4, 2);
    assertThat(schedule(5, 5).seating(1, 5).entrants()).containsExactly(2, 1, 3, 4, 0);
    assertThat(schedule(6, 6).seating(1, 0).entrants()).containsExactly(0, 2, 3, 4, 5, 1);
  }

  @Test
  void tooManyTablesAreRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> schedule(64, 8))
        .withMessageContaining("would play each deal 35409322944 times");
  }

  private static Schedule schedule(int entrants, int sides) {
    List<String> names = IntStream.range(0, entrants).mapToObj(n -> "entrant" + n).toList();
    Rules rules = Rules.parse("draw:set=12,hand=5,players=" + sides);
    return new Schedule(rules, Lineup.of(names), new Schedule.Format(false, false));
  }

  private static void assertEven(Multiset<?> counts, int kinds) {
    assertThat(counts.entrySet())
        .hasSize(kinds)
        .allMatch(entry -> entry.getCount() * kinds == counts.size());
  }
}
