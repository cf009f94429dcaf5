package games.domino.core.player;

import static games.domino.core.player.Duels.score;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.hash.Hashing;
import games.domino.core.GameState;
import games.domino.core.Move;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LearnedPlayerTest {
  /** The bounds only guard against weights that no longer fit their inputs. */
  @ParameterizedTest
  @CsvSource({
    "draw, 4000, 0.53",
    "block, 4000, 0.51",
    "all-fives, 200, 0.55",
    "puerto-rican, 200, 0.58",
    "kozel, 200, 0.55",
    "cuban, 1000, 0.52",
    "fives-and-threes, 1000, 0.52"
  })
  void beatsTracker(String spec, int games, double least) {
    assertThat(score(spec, Players.learned(), Players.tracker(), games)).isGreaterThan(least);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "mexican-train",
        "draw:players=3",
        "block:set=9",
        "all-fives:spinner=false",
        "draw:blank=50"
      })
  void playsAsTrackerUnderRulesThatNoNetworkHasLearned(String spec) {
    assertThat(Players.hasNetwork(Rules.parse(spec))).isFalse();
    assertThat(games(spec, Players.learned())).isEqualTo(games(spec, Players.tracker()));
  }

  @Test
  void everyPresetOfTwoSidesHasANetwork() {
    assertThat(Rules.presets())
        .allMatch(rules -> Players.hasNetwork(rules) == (rules.sides() == 2));
  }

  /** CI runs this on two JDKs. The hashes change only with the weights. */
  @ParameterizedTest
  @CsvSource({
    "draw, cafcb5e48660",
    "block, d2c13d01a300",
    "all-fives, 0d4d3012dbb1",
    "dominican, 3b56ea0ed90b"
  })
  void playsTheSameGamesOnEveryJdk(String spec, String hash) {
    String moves = games(spec, Players.learned()).toString();

    assertThat(Hashing.sha256().hashString(moves, UTF_8).toString()).startsWith(hash);
  }

  @ParameterizedTest
  @ValueSource(strings = {"draw", "block", "all-fives"})
  void playsOutAHandFarLargerThanAnyInTraining(String spec) {
    Rules rules = Rules.parse(spec);
    List<Tile> tiles = new ArrayList<>(rules.tiles());
    tiles.remove(Tile.of(6, 6));
    GameState start =
        GameState.arrange(rules)
            .line(Move.parseAll("6-6"))
            .turn(0)
            .hand(1, tiles.subList(0, 2))
            .hand(0, tiles.subList(2, tiles.size()))
            .build();

    assertThat(start.playOut(Players.learned(), Seeds.generator(1)).playCount()).isPositive();
  }

  private static List<String> games(String spec, Player player) {
    return IntStream.range(0, 20)
        .mapToObj(seed -> GameState.deal(Rules.parse(spec), seed))
        .map(start -> start.playOut(player, Seeds.generator(1)).toString())
        .toList();
  }
}
