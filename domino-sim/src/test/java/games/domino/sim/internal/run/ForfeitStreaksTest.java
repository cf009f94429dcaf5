package games.domino.sim.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.Match;
import games.domino.core.Rules;
import games.domino.sim.internal.game.GameEnding;
import games.domino.sim.internal.game.Scorecard;
import games.domino.sim.internal.schedule.Seating;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ForfeitStreaksTest {
  private static final int NOBODY = Scorecard.NOBODY;
  private static final Seating SEATING = new Seating(new int[] {0, 1}, new int[] {0, 1}, -1);
  private static final Match START = Match.start(Rules.draw(), 1);

  @Test
  void onlyAGamePlayedToItsEndBreaksAStreak() {
    List<String> messages = new ArrayList<>();
    ForfeitStreaks streaks = new ForfeitStreaks(3, List.of("a", "b"), messages::add);
    int[] forfeiters = {0, 0, NOBODY, 0, 1, 0, 0};
    for (int game = 0; game < forfeiters.length; game++) {
      assertThat(streaks.unplayed(START, game, SEATING)).isEmpty();
      streaks.count(game, SEATING, card(forfeiters[game]));
    }
    assertThat(streaks.unplayed(START, 6, SEATING)).isEmpty();
    assertThat(streaks.unplayed(START, 7, SEATING).orElseThrow().card().note())
        .isEqualTo("side 0 forfeits: given up on after 3 forfeits in a row");
    assertThat(messages).singleElement().asString().startsWith("a is given up on");
  }

  @Test
  void ofTwoThatAreGivenUpOnTheOpenerForfeits() {
    ForfeitStreaks streaks = new ForfeitStreaks(1, List.of("a", "b"), message -> {});
    streaks.count(0, SEATING, card(0));
    streaks.count(1, SEATING, card(1));
    for (int seed = 0; seed < 10; seed++) {
      Match start = Match.start(Rules.draw(), seed);
      assertThat(streaks.unplayed(start, 2, SEATING).orElseThrow().card().forfeitSide())
          .isEqualTo(start.turn());
    }
  }

  private static Scorecard card(int forfeiter) {
    GameEnding ending = forfeiter == NOBODY ? GameEnding.OUT : GameEnding.FORFEIT;
    return new Scorecard(0, ending, NOBODY, forfeiter, 0, new int[2], new int[2], 1, 0, 0, "");
  }
}
