package games.domino.table.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import games.domino.core.GameState;
import games.domino.core.Move;
import games.domino.core.Rules;
import games.domino.core.Tile;
import games.domino.table.web.Client.Answer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Sends requests at random, and holds each answer against the deal that the seed is known to give.
 */
class HiddenTilesPropertyTest extends ServerFixture {
  private static final Pattern TILE = Pattern.compile("\\d+-\\d+");
  private static final List<String> ACTIONS =
      List.of(
          "move", "move", "move", "move", "step", "step", "step", "step", "undo", "next", "review");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "draw",
        "draw:players=3,draw=one",
        "cuban",
        "all-fives",
        "kozel:no-blank=true,hand=6",
        "mexican-train:players=5,hand=4",
        "chicken-foot:hand=4"
      })
  void noAnswerNamesAHiddenTileBeforeTheRoundEnds(String rules) {
    Set<String> accepted = new HashSet<>();
    for (long seed = 7_000_001; seed <= 7_000_003; seed++) {
      Random random = new Random(seed);
      GameState dealt = GameState.deal(Rules.parse(rules), seed);
      String path = client.start("{'rules': '" + rules + "', 'seed': " + seed + "}");
      JsonObject game = client.get(path).json();
      while (!stateOf(dealt, game).isOver()) {
        JsonArray legal = game.getAsJsonObject("view").getAsJsonArray("legalMoves");
        // A hint takes real search, so there is just one for each table.
        boolean hint = !accepted.contains("hint") && legal.size() > 1;
        String action = hint ? "hint" : ACTIONS.get(random.nextInt(ACTIONS.size()));
        Object move = legal.isEmpty() ? "'pass'" : legal.get(random.nextInt(legal.size()));
        Answer answer =
            client.post(
                path + "/" + action,
                "{'version': " + game.get("version") + ", 'move': " + move + "}");
        assertThat(answer.status()).isIn(200, 409);
        if (answer.status() == 200) {
          accepted.add(action);
          game = hint ? game : answer.json();
        }
        String body = answer.body().replace(game.get("id").getAsString(), "");
        assertThat(body).doesNotContain(Long.toString(seed));
        assertThat(TILE.matcher(body).results().map(tile -> Tile.parse(tile.group())))
            .isSubsetOf(visibleTiles(stateOf(dealt, game)));
      }
    }
    assertThat(accepted).containsExactlyInAnyOrder("move", "step", "undo", "hint");
  }

  private static GameState stateOf(GameState dealt, JsonObject game) {
    return dealt.playAll(
        game.getAsJsonObject("view").getAsJsonArray("history").asList().stream()
            .map(played -> Move.parse(played.getAsJsonObject().get("move").getAsString()))
            .toList());
  }

  private static List<Tile> visibleTiles(GameState state) {
    List<Tile> visible = new ArrayList<>();
    state.board().center().ifPresent(visible::add);
    state.board().arms().forEach(arm -> arm.tiles().forEach(placed -> visible.add(placed.tile())));
    for (int seat = 0; seat < (state.isOver() ? state.rules().players() : 1); seat++) {
      visible.addAll(state.hand(seat));
    }
    return visible;
  }
}
