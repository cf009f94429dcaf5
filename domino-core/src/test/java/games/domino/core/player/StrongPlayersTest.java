package games.domino.core.player;

import static games.domino.core.Tables.round;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import games.domino.core.GameState;
import games.domino.core.Match;
import games.domino.core.Move;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StrongPlayersTest {
  private final RandomGenerator random = Seeds.generator(1);

  @ParameterizedTest
  @ValueSource(strings = {"tracker", "expert"})
  void keepsOpenTheSuitThatTheOpponentLacks(String player) {
    GameState state =
        round(
            "block:opening=free",
            "1-1 1-2 1-3 2-6 0-1 / 2-3 4-4 4-5 5-6 3-4",
            "1-1 pass 1-2L 2-3L");

    assertThat(choice(player, state)).isEqualTo(Move.parse("1-3L"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"tracker", "expert"})
  void takesPointsUnderTheFivesRule(String player) {
    GameState state = round("all-fives", "5-5 1-6 0-6 5-6 / 4-5 2-2 3-3 1-1", "5-6 4-5L");

    assertThat(choice(player, state)).isEqualTo(Move.parse("1-6R"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"tracker", "expert"})
  void saysWhyThereIsNothingToChoose(String player) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> choice(player, round("block", "6-6 0-6 / 1-2 1-3", "6-6 pass 0-6L")))
        .withMessageEndingWith("the round is over");
  }

  /** Seeded, so the count is fixed. The bounds only guard against a player that has gone wrong. */
  @ParameterizedTest
  @CsvSource({
    "draw, tracker, 2000, 0.66",
    "block, tracker, 4000, 0.55",
    "puerto-rican, tracker, 200, 0.8",
    "all-fives, tracker, 50, 0.9",
    "draw, expert:samples=32, 300, 0.64"
  })
  void winsMostGamesAgainstHeaviest(String spec, String player, int games, double least) {
    Rules rules = Rules.parse(spec);
    Player strong = Players.named(player);
    double score = 0;
    for (int game = 0; game < games; game++) {
      int side = game % 2;
      Match match = Match.start(rules, game / 2);
      while (!match.isOver()) {
        match = match.round().isOver() ? match.nextRound() : match;
        Player mover = rules.sideOf(match.turn()) == side ? strong : Players.heaviestTile();
        match = match.play(mover.choose(match.view(), random));
      }
      int winner = match.winningSide().orElse(-1);
      score += winner == side ? 1 : winner < 0 ? 0.5 : 0;
    }

    assertThat(score / games).isGreaterThan(least);
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "-3, -3", "1000001, 1000001", "many, '''many'''", "1e3, '''1e3'''"})
  void refusesASampleCountOutOfRange(String samples, String shown) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Players.named("expert:samples=" + samples))
        .withMessage("samples must be a whole number from 1 to 1000000, not " + shown);
  }

  @Test
  void theOptionSetsTheEffort() {
    int changed = 0;
    for (int seed = 0; seed < 20; seed++) {
      GameState state = GameState.deal(Rules.parse("block:opening=free"), seed);
      Move hasty = choice("expert:samples=1", state);

      assertThat(Players.expert(1).choose(state.view(), Seeds.generator(1))).isEqualTo(hasty);
      changed += hasty.equals(choice("expert:samples=100", state)) ? 0 : 1;
    }
    assertThat(changed).isPositive();
  }

  private static Move choice(String player, GameState state) {
    return Players.named(player).choose(state.view(), Seeds.generator(1));
  }
}
