package games.domino.core.play;

import static games.domino.core.Tables.finishRound;
import static games.domino.core.Tables.legal;
import static games.domino.core.Tables.round;
import static games.domino.core.Tables.words;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.google.common.collect.Lists;
import games.domino.core.Arm;
import games.domino.core.GameState;
import games.domino.core.IllegalMoveException.Reason;
import games.domino.core.LayoutRule;
import games.domino.core.Match;
import games.domino.core.MatchEnding;
import games.domino.core.Move;
import games.domino.core.Rules;
import games.domino.core.Tile;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrainsTest {
  private static final String PLAIN = "mexican-train:players=2,set=6,hand=5,chain=false";
  private static final String CHAIN = "mexican-train:players=2,set=6,hand=5";
  private static final String TILES = "1-6 1-1 1-2 4-6 / 2-6 3-3 4-5 0-0 / 3-5 0-5 0-4";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      own and Mexican train  | false | ''                                   | 1-6@0 4-6@0 1-6@2 4-6@2
      a double keeps the turn| false | 1-6@0 2-6@1 1-1@0                    | 1-2@0
      a marker opens a train | false | 4-6@0 2-6@1 1-6@2 draw pass          | 1-2@1 1-1@2 1-2@2
      own train at first     | true  | ''                                   | 1-6@0 4-6@0
      may stop               | true  | 1-6@0                                | 1-1@0 1-2@0 pass
      but not on a double    | true  | 1-6@0 1-1@0                          | 1-2@0
      may not draw           | true  | 1-6@0 1-1@0 1-2@0                    | pass
      stopping marks nothing | true  | 1-6@0 pass 2-6@1 pass                | 1-1@0 1-2@0 4-6@2
      """)
  void theTrainsThatASeatMayUse(String rule, boolean chain, String moves, String legal) {
    GameState state = round(chain ? CHAIN : PLAIN, TILES, moves);

    assertThat(state.turn()).as(rule).isZero();
    assertThat(legal(state)).as(rule).isEqualTo(legal);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      false | ''                | 1-6   | ARM_REQUIRED      | name the arm to play on, as in 1-6@0
      false | ''                | 1-6L  | ARM_REQUIRED      | name the arm to play on, as in 1-6@0
      false | ''                | 1-6@3 | NO_SUCH_ARM       | the arms are numbered from 0 to 2
      false | ''                | 1-2@0 | DOES_NOT_MATCH    | the tile does not match arm 0, which shows 6
      false | ''                | 1-6@1 | TRAIN_CLOSED      | train 1 has no marker, so it is closed
      false | ''                | 6-6@0 | TILE_NOT_IN_HAND  | seat 0 does not hold 6-6
      false | 1-6@0 2-6@1 1-1@0 | 4-6@2 | MUST_COVER_DOUBLE | the double on train 0 must be covered first
      true  | ''                | 1-6@2 | TRAIN_CLOSED      | in its first turn seat 0 may play only on its own train
      true  | ''                | pass  | MUST_PLAY         | seat 0 can play a tile, so it must
      true  | 1-6@0             | draw  | MUST_PLAY_OR_PASS | seat 0 has begun its train, so it may add a tile or pass, but not draw
      true  | 4-6@0             | draw  | MUST_PASS         | seat 0 cannot draw now, so it must pass
      """)
  void aRefusalCarriesItsReason(boolean chain, String moves, Move move, Reason reason, String why) {
    IllegalMoveTest.assertRefused(round(chain ? CHAIN : PLAIN, TILES, moves), 0, move, reason, why);
  }

  @Test
  void anOpenDoubleBindsTheNextSeatToItsTrainAlone() {
    GameState state =
        round(PLAIN, "1-6 1-1 0-0 0-2 / 2-6 1-2 1-3 4-6 / 5-5", "1-6@2 2-6@1 1-1@2 draw pass");

    // 1-2 also matches the seat's own train, where it would cover nothing.
    assertThat(legal(state)).isEqualTo("1-2@2 1-3@2");
    assertThat(state.board())
        .hasToString("6-6 | @0: (marker) | @1: 6-2 | @2: 6-1 1-1 (open-double)");
  }

  @Test
  void onlyItsOwnerTakesAMarkerOff() {
    GameState marked = round(PLAIN, "0-1 0-2 0-3 / 1-6 2-2 3-3 / 5-5", "draw pass 1-6@0");

    assertThat(marked.board().arms()).map(Arm::hasMarker).containsExactly(true, false, false);
    assertThat(marked.play(Move.parse("0-1@0")).board().arms()).noneMatch(Arm::hasMarker);
  }

  @Test
  void aDoubleWhoseSuitIsUsedUpBindsNobody() {
    String tiles =
        "1-6 1-2 2-3 1-3 1-4 4-5 1-5 1-1 2-2 / 0-6 0-1 0-2 0-3 0-4 0-5 3-3 4-4 5-5 / 3-4 2-6";
    GameState state =
        round(CHAIN, tiles, "1-6@0 1-2@0 2-3@0 1-3@0 1-4@0 4-5@0 1-5@0 1-1@0 draw pass 0-6@1");
    GameState spent = state.play(Move.parse("0-1@1"));

    assertThat(state.board().arms().get(0).hasOpenDouble()).isTrue();
    assertThat(spent.board().arms()).noneMatch(Arm::hasOpenDouble);
    assertThat(legal(spent.playAll(Move.parseAll("pass draw")))).isEqualTo("2-6@2");
  }

  @Test
  void aNewMarkerPutsOffTheBlock() {
    GameState state = round(PLAIN + ",draw=none", "0-1 0-2 / 0-3 0-4", "pass pass");

    assertThat(state.isOver()).isFalse();
    assertThat(state.play(Move.pass()).outcome().orElseThrow())
        .hasToString("blocked: seat 0 (side 0) wins 0; points 3 7; pips 3 7");
  }

  @Test
  void aSeatThatGoesOutInItsFirstTurnWinsOnceTheOthersHaveHadTheirs() {
    GameState state = round(CHAIN, "1-6 1-2 / 2-6 2-3", "1-6@0 1-2@0");

    assertThat(legal(state)).isEqualTo("2-6@1");
    assertThat(state.playAll(Move.parseAll("2-6@1 2-3@1")).outcome().orElseThrow())
        .hasToString("out: seat 0 (side 0) wins 0; points 0 0; pips 0 0");
  }

  @Test
  void aHandThatWasDealtTheEngineGetsTheFirstTileOfTheBoneyard() {
    GameState state = round(PLAIN, "6-6 0-1 / 0-2 0-3 / 4-5 3-5", "");

    assertThat(words(state.hand(0))).isEqualTo("0-1 4-5");
    assertThat(state.boneyard()).hasSize(23).startsWith(Tile.of(3, 5));
    assertThat(state.drawCount()).isZero();
    assertThat(state.deal().hand(0)).contains(Tile.of(6, 6));
    assertThat(state.view(1).unseenTiles()).doesNotContain(Tile.of(6, 6));
  }

  @Test
  void theEngineCountsDownAndBeginsAgain() {
    Match match = finishRound(Match.start(Rules.parse(CHAIN + ",rounds=8"), 1));
    while (!match.isOver()) {
      match = finishRound(match.nextRound());
    }

    assertThat(
            words(Lists.transform(match.rounds(), round -> round.board().center().orElseThrow())))
        .isEqualTo("6-6 5-5 4-4 3-3 2-2 1-1 0-0 6-6");
    assertThat(match.outcome().orElseThrow().ending()).isEqualTo(MatchEnding.ROUNDS);
  }

  @Test
  void trainsHaveOwnersAndAreNoLine() {
    GameState state = round(PLAIN, TILES, "");

    assertThat(state.board().layout()).isEqualTo(LayoutRule.TRAINS);
    assertThat(state.board().arms())
        .allMatch(arm -> arm.end().isEmpty() && arm.count() == 0)
        .map(Arm::owner)
        .containsExactly(OptionalInt.of(0), OptionalInt.of(1), OptionalInt.empty());
    assertThatIllegalStateException()
        .isThrownBy(state.view()::line)
        .withMessageContainingAll("around an engine", "board()");
  }
}
