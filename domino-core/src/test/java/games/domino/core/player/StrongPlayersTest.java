package games.domino.core.player;

import static games.domino.core.Tables.match;
import static games.domino.core.Tables.round;
import static games.domino.core.player.Duels.score;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import games.domino.core.GameState;
import games.domino.core.Move;
import games.domino.core.PositionBuilder;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.Tile;
import java.util.ArrayList;
import java.util.List;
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

  @ParameterizedTest
  @ValueSource(strings = {"tracker", "expert"})
  void laysItsLongestChainInAFirstTurn(String player) {
    GameState state =
        round(
            "mexican-train:players=2", "11-12 1-12 1-2 2-3 3-4 6-7 / 0-5 5-5 5-8 8-9 9-10 0-9", "");

    assertThat(choice(player, state)).isEqualTo(Move.parse("1-12@0"));
  }

  @Test
  void keepsItsChainAndShedsALooseTileOnTheMexicanTrain() {
    GameState state =
        round(
            "mexican-train:players=2,chain=false",
            "11-12 10-11 9-10 8-9 1-12 / 0-5 5-5 5-6 6-7 0-7",
            "");

    assertThat(choice("tracker", state)).isEqualTo(Move.parse("1-12@2"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"tracker", "expert"})
  void shedsADoubleBlankThatWeighsMuch(String player) {
    String tiles = "0-6 0-0 5-6 4-5 / 6-6 1-2 1-3 2-3";

    assertThat(
            choice(
                player,
                match("block:award=own,rounds=3,blank=100", tiles, "6-6 0-6L pass").round()))
        .isEqualTo(Move.parse("0-0L"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"block:set=9", "draw:set=12", "draw:players=5,no-blank=true"})
  void playsOutAnArrangedPositionWithAVeryLargeHand(String spec) {
    Rules rules = Rules.parse(spec);
    List<Tile> tiles = new ArrayList<>(rules.tiles());
    tiles.removeAll(List.of(Tile.of(0, 0), Tile.of(6, 6)));
    PositionBuilder builder = GameState.arrange(rules).line(Move.parseAll("6-6")).turn(0);
    int others = rules.players() - 1;
    for (int seat = 1; seat <= others; seat++) {
      builder.hand(seat, tiles.subList(2 * seat - 2, 2 * seat));
    }
    GameState start = builder.hand(0, tiles.subList(2 * others, tiles.size())).build();

    assertThat(Analysis.of(start.view(), random, 2)).hasSameSizeAs(start.legalMoves());
    assertThat(start.playOut(Players.expert(2), random).playCount()).isPositive();
  }

  /** Seeded, so the count is fixed. The bounds only guard against a player that has gone wrong. */
  @ParameterizedTest
  @CsvSource({
    "draw, 2000, 0.66",
    "block, 4000, 0.55",
    "puerto-rican, 200, 0.8",
    "all-fives, 50, 0.9",
    "dominican, 100, 0.8",
    "kozel, 100, 0.75",
    "fives-and-threes, 50, 0.85",
    "draw:players=3, 900, 0.38",
    "draw:set=12, 200, 0.6",
    "chicken-foot, 60, 0.5",
    "mexican-train, 40, 0.75"
  })
  void trackerWinsMoreThanItsShareAgainstHeaviest(String spec, int games, double least) {
    assertThat(score(spec, Players.tracker(), Players.heaviestTile(), games)).isGreaterThan(least);
  }

  /** A search that added nothing would play as its opponent does, and score exactly a half. */
  @Test
  void searchMakesExpertStrongerThanTracker() {
    assertThat(score("draw", Players.expert(48, () -> true), Players.tracker(), 400))
        .isEqualTo(0.5);
    assertThat(score("draw", Players.expert(48), Players.tracker(), 400)).isGreaterThan(0.53);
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
