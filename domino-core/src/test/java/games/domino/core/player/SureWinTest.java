package games.domino.core.player;

import static games.domino.core.Tables.round;
import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.GameState;
import games.domino.core.MatchContext;
import games.domino.core.Move;
import games.domino.core.Seeds;
import java.util.List;
import org.junit.jupiter.api.Test;

class SureWinTest {
  @Test
  void pointsThatReachTheTarget() {
    assertTaken(
        "0-5 1-4",
        GameState.parse(
            "domino-round/1 | all-fives | round=5 target=250 scores=120,245 leader=1 multiplier=1"
                + " | | 0-0 0-1 0-6 1-2 2-3 3-5 4-5 5-5 6-6 / 0-4 0-5 1-4 1-5 1-6 2-4 3-4 3-6 4-4"
                + " / 4-6 2-2 2-6 1-1 1-3 5-6 0-2 2-5 3-3 0-3"));
  }

  /** 6-6 would score 4 and 0-3 scores 1. */
  @Test
  void theSmallScoreThatMeetsAnExactTarget() {
    assertTaken("0-3", scored(round("fives-and-threes", "6-6 0-3 1-1 / 2-2 4-4 5-5", ""), 60, 0));
  }

  /** Going out on the right counts 10, and the lightest tile that is unseen brings 0 more. */
  @Test
  void theWayOutThatNeedsNoLuckWithTheAward() {
    GameState start = scored(round("all-fives", "5-6 1-5 / 1-6 2-2", ""), 240, 0);

    assertTaken("1-5R", start.playAll(Move.parseAll("5-6 1-6R")));
  }

  @Test
  void aDoubleAndItsCoverThatEmptyTheHand() {
    assertTaken(
        "3-3@0",
        round(
            "mexican-train:players=2,chain=false,rounds=0",
            "3-12 3-3 3-11 / 11-12 5-6 7-8",
            "3-12@0 11-12@2"));
  }

  private static GameState scored(GameState start, int total, int rivalTotal) {
    MatchContext context = MatchContext.of(start.rules()).withScores(List.of(total, rivalTotal));
    return GameState.of(start.rules(), start.deal(), context);
  }

  private static void assertTaken(String moves, GameState state) {
    List<Move> wins = Move.parseAll(moves);
    assertThat(state.legalMoves()).hasSizeGreaterThan(wins.size());
    for (Player player :
        List.of(
            Players.level(2),
            Players.level(7),
            Players.tracker(),
            Players.learned(),
            Players.expert(1),
            Players.expert())) {
      assertThat(player.choose(state.view(), Seeds.generator(1))).isIn(wins);
    }
    for (boolean stopped : List.of(false, true)) {
      MoveEstimate first = Analysis.of(state.view(), Seeds.generator(1), 1, () -> stopped).get(0);
      assertThat(first.move()).isIn(wins);
      assertThat(List.of(first.winChance(), first.matchChance(), first.standardError()))
          .containsExactly(1.0, 1.0, 0.0);
    }
  }
}
