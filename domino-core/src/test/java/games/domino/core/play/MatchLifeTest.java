package games.domino.core.play;

import static games.domino.core.Tables.finishRound;
import static games.domino.core.Tables.legal;
import static games.domino.core.Tables.match;
import static games.domino.core.Tables.next;
import static games.domino.core.Tables.words;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import games.domino.core.Ending;
import games.domino.core.IllegalMoveException;
import games.domino.core.Match;
import games.domino.core.MatchContext;
import games.domino.core.Move;
import games.domino.core.OpeningRule;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.Tile;
import games.domino.core.player.Player;
import games.domino.core.player.Players;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What happens around the moves of a match: handicaps, chosen openers, ties and resignations. */
class MatchLifeTest {
  private static final Rules PARTNERSHIP = Rules.parse("partnership");
  private static final String TILES = "6-6 4-5 / 1-6 1-2";
  private static final String SEAT_1_GOES_OUT = "6-6 1-6L pass 1-2L";

  @Test
  void aSeatResignsForItsPartnerTooAndNothingIsAwarded() {
    Match before = Match.start(PARTNERSHIP, 1, scores(PARTNERSHIP, 90, 10)).play(Move.parse("6-6"));
    Match over = before.resign(2);

    assertThat(over.outcome().orElseThrow()).hasToString("seat 2 resigned: side 1 wins");
    assertThat(over.outcome().orElseThrow().resignedSeat()).hasValue(2);
    assertThat(over.winningSide()).hasValue(1);
    assertThat(over.view().scores()).containsExactly(90, 10);
    assertThat(over.round().outcome().orElseThrow().ending()).isEqualTo(Ending.RESIGNED);
    assertThat(over.round().moves()).isEqualTo(before.round().moves());
    assertThat(over.round().legalMoves()).isEmpty();
    assertThat(over).isNotEqualTo(before).isNotEqualTo(before.resign(0));
    assertThat(over.previous()).contains(before);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      draw:players=3,target=99           | 50 | 20 | 30 | seat 0 resigned: side 2 wins
      draw:players=3,target=99,award=own |  0 | 20 | 30 | seat 0 resigned: side 1 wins
      draw:players=3,target=99           | 50 | 20 | 20 | seat 0 resigned: tie of [1, 2]
      """)
  void ofSeveralOtherSidesTheBestTotalWins(
      Rules rules, int first, int second, int third, String outcome) {
    Match over = Match.start(rules, 1, scores(rules, first, second, third)).resign(0);

    assertThat(over.outcome().orElseThrow()).hasToString(outcome);
  }

  @Test
  void aResignationBetweenRoundsLeavesTheRoundAsItEnded() {
    Match between = match("block:target=50", TILES, SEAT_1_GOES_OUT);
    Match over = between.resign(1);

    assertThat(over.round().outcome()).isEqualTo(between.round().outcome());
    assertThat(over.view().scores()).containsExactly(0, 9);
    assertThat(over.winningSide()).hasValue(0);
    assertThatIllegalStateException().isThrownBy(over::nextRound).withMessage("the match is over");
  }

  @Test
  void onlyASeatOfAMatchInPlayResigns() {
    Match match = Match.start(PARTNERSHIP, 1);

    assertThatIndexOutOfBoundsException().isThrownBy(() -> match.resign(4));
    assertThatIllegalStateException().isThrownBy(() -> match.resign(0).resign(1));
    assertThatIllegalStateException()
        .isThrownBy(() -> match("block", TILES, SEAT_1_GOES_OUT).resign(0));
  }

  @Test
  void aChosenSeatOpensWithAnyTileAndTheLeadMovesOnFromIt() {
    Match dealt = Match.start(PARTNERSHIP, 1);
    for (int seat = 0; seat < 4; seat++) {
      Match chosen = dealt.withOpener(seat);

      assertThat(chosen.round().deal()).isEqualTo(dealt.round().deal());
      assertThat(chosen.view().openingRule()).isEqualTo(OpeningRule.FREE);
      assertThat(legal(chosen.round())).isEqualTo(words(dealt.round().hand(seat)));
      assertThat(finishRound(chosen).nextRound().turn()).isEqualTo((seat + 1) % 4);
      assertThat(chosen)
          .isEqualTo(Match.start(PARTNERSHIP, 1, MatchContext.of(PARTNERSHIP).withOpener(seat)));
    }
  }

  @Test
  void theOpenerIsSettledByTheFirstMove() {
    Match match = Match.start(PARTNERSHIP, 1);

    assertThatIndexOutOfBoundsException().isThrownBy(() -> match.withOpener(4));
    assertThatIllegalStateException()
        .isThrownBy(() -> match.play(Move.parse("6-6")).withOpener(0))
        .withMessage("the round has begun, so its opener is settled");
  }

  @Test
  void aGameFromPaperGoesOnWithItsRoundAndScores() {
    Rules rules = Rules.parse("mexican-train:players=2");
    Match last = Match.start(rules, 1, scores(rules, 0, 2000).withRound(12));

    assertThat(last.round().board().center()).contains(Tile.of(0, 0));
    assertThat(finishRound(last).outcome().orElseThrow()).hasToString("rounds: side 0 wins");
  }

  @Test
  void sidesThatShareTheBestTotalTieTheMatch() {
    Match first = match("block:rounds=2", TILES, SEAT_1_GOES_OUT);
    Match over = next(first, "1-6 1-2 / 6-6 4-5", SEAT_1_GOES_OUT);

    assertThat(first.outcome()).isEmpty();
    assertThat(over.isOver()).isTrue();
    assertThat(over.winningSide()).isEmpty();
    assertThat(over.outcome().orElseThrow().bestSides()).containsExactly(0, 1);
  }

  @Test
  void underPenaltiesTheSideThatReachesTheTargetLoses() {
    Match over = match("block:award=losers,target=9", TILES, SEAT_1_GOES_OUT);

    assertThat(over.view().scores()).containsExactly(9, 0);
    assertThat(over.outcome().orElseThrow()).hasToString("target: side 1 wins");
  }

  @Test
  void afterSixLoveIsBrokenTheOpeningRuleOpensAgain() {
    Match first = match("block:award=one,target=6,lead=winner,love=true", TILES, SEAT_1_GOES_OUT);
    Match broken = next(first, "1-6 1-2 / 6-6 4-5", SEAT_1_GOES_OUT);

    assertThat(broken.round().context().freeOpener()).hasValue(1);
    assertThat(broken.view().scores()).containsExactly(0, 0);
    assertThat(legal(next(broken, "0-1 0-2 / 5-5 0-3", "").round())).isEqualTo("5-5");
  }

  @Test
  void refusesAContextThatDoesNotFitTheRules() {
    MatchContext first = MatchContext.of(PARTNERSHIP);

    assertRefused(first.withScores(List.of(100, 0)), "each score must be from 0 to 99");
    assertRefused(first.withScores(List.of(0, -1)), "each score must be from 0 to 99");
    assertRefused(first.withScores(List.of(0, 0, 0, 0)), "a score for each of the 2 sides");
    assertRefused(first.withRound(-1), "the round must be from 0");
    assertRefused(first.withOpener(4), "the opener must be a seat from 0 to 3");
    assertRefused(first.withMultiplier(2), "the multiplier must be 1 without tie=double");
    assertRefused(MatchContext.of(Rules.parse("kozel")), "another target or number of rounds");
    assertRefused(MatchContext.singleRound(PARTNERSHIP).withRound(1), "a round on its own");
    assertThatIllegalArgumentException().isThrownBy(() -> first.withOpener(-1));
  }

  @Test
  void forcedMovesArePlayedAsFarAsAsked() {
    Match opened = match("block:target=50", "6-6 4-5 / 1-2 1-3", "6-6");
    Match stuck = match("draw", "6-6 4-5 / 1-2 1-3 / 0-0 1-6", "6-6");

    assertThat(words(opened.playForced(Move::isPass).round().moves())).isEqualTo("6-6 pass pass");
    assertThat(stuck.playForced(Move::isPass)).isEqualTo(stuck);
    assertThat(words(stuck.playForced().round().moves())).isEqualTo("6-6 draw draw");
  }

  @Test
  void playingOutChecksAnOutsidePlayerAndTheNumberOfSeats() {
    Match match = Match.start(Rules.draw(), 1);
    Player passes = (view, random) -> Move.pass();
    List<RandomGenerator> randoms = Collections.nCopies(2, Seeds.generator(1));

    assertThat(match.playOutRound(Collections.nCopies(2, Players.heaviestTile()), randoms))
        .isEqualTo(finishRound(match));
    assertThatExceptionOfType(IllegalMoveException.class)
        .isThrownBy(() -> match.round().playOut(passes, randoms.get(0)));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> match.playOutRound(List.of(passes), randoms))
        .withMessage("draw needs a player and a generator for each seat, not 1 and 2");
  }

  private static MatchContext scores(Rules rules, Integer... scores) {
    return MatchContext.of(rules).withScores(List.of(scores));
  }

  private static void assertRefused(MatchContext context, String reason) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Match.start(PARTNERSHIP, 1, context))
        .withMessageContaining(reason);
  }
}
