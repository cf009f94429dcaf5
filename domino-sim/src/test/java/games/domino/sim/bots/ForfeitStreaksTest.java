package games.domino.sim.bots;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.Seeds;
import games.domino.sim.results.GameEnding;
import games.domino.sim.results.Scorecard;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ForfeitStreaksTest {
  private static final int NOBODY = Scorecard.NOBODY;
  private static final int[][] TABLES = {{0, 1}, {1, 0}, {0, 2}, {2, 0}, {1, 2}, {2, 1}};
  private static final int GAMES = 120;

  @Test
  void onlyAGamePlayedToItsEndBreaksAStreak() {
    ForfeitStreaks streaks = new ForfeitStreaks(3, 2);
    int[] forfeiters = {0, 0, NOBODY, 0, 1, 0, 0};
    for (int game = 0; game < forfeiters.length; game++) {
      assertThat(streaks.hasGivenUp(0, game)).isFalse();
      streaks.count(game, TABLES[0], card(forfeiters[game]));
    }
    assertThat(streaks.hasGivenUp(0, 6)).isFalse();
    assertThat(streaks.hasGivenUp(0, 7)).isTrue();
    assertThat(streaks.hasGivenUp(1, 7)).isFalse();
  }

  @Test
  void batchesOnStaleGuessesGiveTheGamesOfOneThread() {
    int refused = 0;
    for (int seed = 0; seed < 500; seed++) {
      Random random = new Random(seed);
      int limit = 1 + random.nextInt(5);
      ForfeitStreaks truth = new ForfeitStreaks(limit, 3);
      List<ForfeitStreaks> earlier = new ArrayList<>();
      List<String> rows = new ArrayList<>();
      while (rows.size() < GAMES) {
        earlier.add(truth.guess());
        int end = Math.min(rows.size() + 1 + random.nextInt(8), GAMES);
        int age = Math.min(random.nextInt(4), earlier.size() - 1);
        ForfeitStreaks guess = earlier.get(earlier.size() - 1 - age).guess();
        List<String> batch = play(guess, seed, rows.size(), end);
        if (truth.adopt(guess, entrant -> {})) {
          rows.addAll(batch);
        } else {
          assertThat(age).isPositive();
          refused++;
        }
      }
      assertThat(rows).isEqualTo(play(new ForfeitStreaks(limit, 3), seed, 0, GAMES));
    }
    assertThat(refused).isGreaterThan(100);
  }

  private static List<String> play(ForfeitStreaks streaks, long seed, int from, int to) {
    List<String> rows = new ArrayList<>();
    for (int game = from; game < to; game++) {
      int[] table = TABLES[game % TABLES.length];
      int forfeiter = Seeds.generator(Seeds.derive(seed, game)).nextInt(3) - 1;
      String row = "asked";
      for (int side = 0; side < 2; side++) {
        if (streaks.hasGivenUp(table[side], game)) {
          forfeiter = side;
          row = "given up";
        }
      }
      streaks.count(game, table, card(forfeiter));
      rows.add(row + " " + forfeiter);
    }
    return rows;
  }

  private static Scorecard card(int forfeiter) {
    GameEnding ending = forfeiter == NOBODY ? GameEnding.OUT : GameEnding.FORFEIT;
    return new Scorecard(0, ending, NOBODY, forfeiter, 0, new int[2], new int[2], 1, 0, 0, "");
  }
}
