package org.example.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.Gson;
import games.domino.core.GameState;
import games.domino.core.Match;
import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.PositionBuilder;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.Tile;
import games.domino.core.player.Player;
import games.domino.core.player.Players;
import games.domino.core.testkit.HouseRuleContract;
import games.domino.sim.Entrant;
import games.domino.sim.Summary;
import games.domino.sim.Tournament;
import java.util.Arrays;
import java.util.Map;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HouseRulesTest {
  @Test
  void bothArePureFunctions() {
    HouseRuleContract.of(Bergen::new).check(Rules.parse(Bergen.SPEC.replace("bergen", "none")));
    HouseRuleContract.of(Manaus::new).check(Rules.parse(Manaus.SPEC.replace("manaus", "none")));
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "an opening double, '',                 6-6,  2",
    "unlike ends,       6-6,                2-6L, 0",
    "a double header,   6-6 2-6L 4-6R,      2-4R, 2",
    "a triple header,   6-6 2-6L 4-6R 2-4R, 2-2R, 3",
    "one of blanks,     0-0 0-1L 1-2L,      0-2L, 3"
  })
  void bergenScoresHeaders(String what, String line, String move, int points) {
    String hands = move.substring(0, 3) + " 3-5/3-3";
    assertEquals(points, after(Bergen.SPEC, line, hands, move).score(0));
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "one pass,              1-6 2-2/0-0/1-2 0-3/0-4, 1-6L pass,                20, 0",
    "a second is free,      1-6 2-2/0-0/0-3/1-2 0-4, 1-6L pass pass,           20, 0",
    "a galo,                1-6 1-2 5-5/0-0/0-3/0-4, 1-6L pass pass pass 1-2L, 50, 0",
    "14 pips give 10,       1-6/4-5/0-3/2-3,         1-6L,                     10, 0",
    "out with a double,     3-6 3-4/3-3/0-1/4-5,     3-6L 3-3L,                15, 20",
    "a block is no galo,    1-6 2-2/4-5/0-3/0-4,     1-6L pass pass pass pass, 30, 0"
  })
  void manausScoresPassesAndEnds(String what, String hands, String moves, int first, int second) {
    GameState state = after(Manaus.SPEC, "6-6", hands, moves);
    assertEquals(first + " " + second, state.score(0) + " " + state.score(1));
  }

  @Test
  void inManausWhoeverWentOutOpensNext() {
    GameState out = after(Manaus.SPEC, "6-6", "3-6 3-4/3-3/0-1/4-5", "3-6L 3-3L");
    GameState blocked =
        after(Manaus.SPEC, "6-6", "1-6 2-2/4-5/0-3/0-4", "1-6L pass pass pass pass");
    assertEquals(OptionalInt.of(1), new Manaus().nextOpener(out.spectatorView()));
    assertEquals(OptionalInt.empty(), new Manaus().nextOpener(blocked.spectatorView()));
  }

  @Test
  void aMatchAgainstExpertIsSavedAndShownOnAClientThatHasOnlyJson() {
    Player[] players = {Players.heaviestTile(), Players.named("expert:samples=20")};
    Match match = Match.start(Rules.parse(Bergen.SPEC), 1);
    StringBuilder sent = new StringBuilder();
    while (!match.isOver()) {
      match = match.round().isOver() ? match.nextRound() : match;
      match = match.play(players[match.turn()].choose(match.view(), Seeds.generator(1)));
      match = Match.parse(match.toString());
      String json = new Gson().toJson(match.view(0).toMap());
      assertEquals(match.view(0), PlayerView.fromMap(new Gson().fromJson(json, Map.class)));
      sent.append(json);
    }
    assertTrue(sent.indexOf("\"label\":\"a double header\",\"points\":2") >= 0);
  }

  @Test
  void trackerPlaysForTheHousePointsInATournament() {
    Summary summary =
        Tournament.builder()
            .rules(Rules.parse(Bergen.SPEC))
            .entrant(Entrant.named("tracker"))
            .entrant(Entrant.named("heaviest"))
            .games(200)
            .seed(1)
            .build()
            .run();
    assertEquals("tracker", summary.standings().get(0).name());
  }

  /** Seat 0 is on turn. Hands are separated by slashes. */
  private static GameState after(String spec, String line, String hands, String moves) {
    Rules rules = Rules.parse(spec);
    PositionBuilder position = GameState.arrange(rules).line(Move.parseAll(line)).turn(0);
    for (int seat = 0; seat < rules.players(); seat++) {
      String[] tiles = hands.split("/", -1)[seat].split(" ", -1);
      position.hand(seat, Arrays.stream(tiles).map(Tile::parse).toList());
    }
    return position.build().playAll(Move.parseAll(moves));
  }
}
