package games.domino.core.formats;

import static games.domino.core.Tables.match;
import static games.domino.core.Tables.round;
import static games.domino.core.Tables.tiles;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import games.domino.core.Ending;
import games.domino.core.GameState;
import games.domino.core.Match;
import games.domino.core.PlayerView;
import games.domino.core.SpectatorView;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Views that are read from outside: from a map, or from notes taken at a real table. */
class FromMapTest {
  private final GameState state = round("all-fives", "5-5 2-6 / 1-2 1-3 / 0-5", "5-5 draw 0-5L");
  private final Map<String, Object> map = PlainData.copy(state.view(1).toMap(), n -> (double) n);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      rules            |          | 'rules': it is missing
      rules            | matador  | 'rules': unknown rules 'matador'
      seat             | 2        | 'seat': expected a whole number from 0 to 1, not 2
      seat             | 0.5      | 'seat': expected a whole number from 0 to 1, not 0.5
      seat             | one      | 'seat': expected a whole number from 0 to 1, not 'one'
      leader           | 1        | 'leader': expected 0, not 1
      turn             | 1        | 'turn': expected 0, by the other keys, not 1
      hand[0]          |          | 'hand': seat 1 holds 2 tiles after these moves, not 1
      hand[0]          | 1-3      | 'hand': 1-3 is in the hand twice
      hand[0]          | 5-5      | 'hand': 5-5 is on the table, or not in play
      hand[0]          | 1-5      | 'history': no deal lets these moves be made with these tiles in hand
      history[1].drawn |          | 'history[1]': seat 1's own draw lacks its tile
      history[1].seat  | 0        | 'history[1].seat': expected 1, by 'leader' and the moves before, not 0
      history[1].move  | pass     | 'history[1]': seat 1 cannot pass then
      history[2].move  | 0-4L     | 'history[2]': illegal move 0-4L: the tile does not match end L
      history[2].points| 15       | 'history[2].points': expected 10, by the other keys, not 15
      ends.U           | 5        | 'ends': it has an end that is not open
      scores[0]        | 15       | 'scores[0]': expected 10, by the other keys, not 15
      outcome          | won      | 'outcome': by the other keys it should be left out
      """)
  void aDamagedMapIsRefusedByItsKey(String path, String value, String refusal) {
    PlainData.set(
        map, path, value != null && value.matches("[\\d.]+") ? new BigDecimal(value) : value);

    assertRefused(map, "the view's key " + refusal);
  }

  /** Lists that could never be walked to their end: only their size can have been looked at. */
  @ParameterizedTest
  @ValueSource(strings = {"hand", "history", "legalMoves", "line.L", "board.arms", "start.scores"})
  void aHugeListIsRefusedUnread(String path) {
    PlainData.set(map, path, Collections.nCopies(Integer.MAX_VALUE, "0-0"));

    assertRefused(map, "the view's key '" + path + "': expected a list of at most");
  }

  @Test
  void aHugeTextOrAMapThatHoldsItselfIsRefused() {
    PlainData.set(map, "line.opening", map);
    assertRefused(map, "the view's key 'line.opening': expected 5-5, by the other keys, not a map");

    map.put("rules", "draw:" + "hand=7,".repeat(100_000));
    assertRefused(map, "the view's key 'rules': expected a short text");
  }

  @Test
  void keysOfOtherProgramsAndNullsForMissingValuesAreIgnored() {
    PlainData.set(map, "history[0].clock", 12.5);
    map.put("table", "seven");
    map.put("outcome", null);

    assertThat(PlayerView.fromMap(map)).isEqualTo(state.view(1));
  }

  @Test
  void aMatchThatEndedInMidRoundThanksToABonusComesBack() {
    Match over =
        match(
            "partnership:opening=free,fives=true,first-pass=5,target=15",
            "1-2 1-4 0-0 / 3-4 5-5 0-3 / 2-6 4-4 0-4 / 3-3 3-5 0-5",
            "1-2 pass 2-6R pass 1-4L");

    assertThat(over.round().outcome().orElseThrow().ending()).isEqualTo(Ending.TARGET);
    assertThat(PlayerView.fromMap(over.view(1).toMap())).isEqualTo(over.view(1));
  }

  @Test
  void eachKindOfViewRefusesTheMapOfTheOther() {
    assertRefused(state.spectatorView().toMap(), "the view's key 'seat': it is missing");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SpectatorView.fromMap(map))
        .withMessageContaining("use PlayerView.fromMap");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      0 | 5-5 2-6     | 5-5 draw 0-4L      | move 3: illegal move 0-4L: the tile does not match end L
      0 | 5-5 2-6     | 5-5 draw 0-5L draw | move 4: seat 0's own draw lacks its tile; write your own draws as draw:3-5
      0 | 5-5 2-6     | 5-5 draw:0-5 0-5L  | move 2: only one's own draw comes with a tile
      0 | 5-5 2-6 3-3 | 5-5 draw 0-5L      | seat 0 holds 1 tiles after these moves, not 2
      0 | 5-5 0-6     | 5-5 draw 0-5L draw:3-3 | no deal lets these moves be made
      0 | 5-5 0-6     | 5-5 draw 0-5L 0-6L | the round is over after these moves
      0 | 5-5 0-6     | 5-5                | after these moves it is seat 1's turn, not seat 0's
      2 | 5-5 0-6     | ""                 | no seat 2
      """)
  void notesThatNoTableCouldGiveAreRefused(int seat, String hand, String moves, String reason) {
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> PlayerView.onTurn(state.rules(), state.context(), seat, tiles(hand), moves))
        .withMessageContaining(reason);
  }

  private static void assertRefused(Map<String, Object> map, String start) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PlayerView.fromMap(map))
        .withMessageStartingWith(start);
  }
}
