package games.domino.table;

import static games.domino.table.Tables.finishRound;
import static games.domino.table.Tables.firstMove;
import static games.domino.table.Tables.seeded;
import static games.domino.table.Tables.settle;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.domino.core.GameState;
import games.domino.core.Match;
import games.domino.core.OpeningReason;
import games.domino.core.Outcome;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.Tile;
import games.domino.core.player.Players;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SessionTest {
  @Test
  void aSeedDealsAsTheLibraryDoesAndTheNextGameUsesTheNextSeed() {
    Session table = seeded("draw", 7);
    assertThat(table.view()).isEqualTo(Match.start(Rules.draw(), 7).view(0));
    finishRound(table).nextRound();
    assertThat(table.view().hand()).isEqualTo(GameState.deal(Rules.draw(), 8).hand(0));
  }

  @Test
  void withoutASeedEveryRoundIsDealtAfresh() {
    Rules rules = Rules.parse("cuban:target=10000");
    Stream<Session> tables =
        Stream.generate(() -> new Session(rules, Players::random, OptionalLong.empty())).limit(3);
    assertThat(tables.flatMap(SessionTest::firstTwoViews).map(PlayerView::hand))
        .hasSize(6)
        .doesNotHaveDuplicates();
  }

  private static Stream<PlayerView> firstTwoViews(Session table) {
    PlayerView first = table.view();
    finishRound(table).nextRound();
    return Stream.of(first, table.view());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "draw",
        "draw:draw=one,players=3",
        "cuban",
        "all-fives",
        "mexican-train",
        "chicken-foot:players=8"
      })
  void undoReturnsToTheLastTurnAndTheSameMoveGetsTheSameReply(String rules) {
    int undone = 0;
    for (long seed = 0; seed < 10; seed++) {
      Session table =
          settle(new Session(Rules.parse(rules), Players::random, OptionalLong.of(seed)));
      while (!table.view().isOver()) {
        PlayerView before = table.view();
        boolean draws = firstMove(table).isDraw();
        table.play(firstMove(table));
        PlayerView after = settle(table).view();
        if (!draws && !after.isOver()) {
          table.undo();
          undone++;
          assertThat(table.view()).isEqualTo(before);
          table.play(firstMove(table));
        } else {
          assertThatThrownBy(table::undo)
              .isInstanceOf(IllegalStateException.class)
              .hasMessageContaining(draws ? "you have seen the tile" : "the hands are shown");
        }
        assertThat(settle(table).view()).isEqualTo(after);
      }
    }
    assertThat(undone).isGreaterThan(30);
  }

  @Test
  void undoDoesNotReachIntoTheLastRound() {
    Session table = finishRound(seeded("partnership", 1));
    table.nextRound();
    assertThatThrownBy(settle(table)::undo).hasMessageContaining("no move to take back");
  }

  @Test
  void aHintWaitsForThePersonsTurnAndRepeatsWithTheSeed() {
    Session table = seeded("draw", 254);
    assertThatThrownBy(table::hint).hasMessage("it is not your turn");
    assertThat(settle(table).hint()).hasSize(1).isEqualTo(settle(seeded("draw", 254)).hint());
  }

  @Test
  void singleRoundsAddUpInTheTally() {
    Session table = seeded("block", 52);
    int[] wins = new int[2];
    int[] points = new int[2];
    for (int round = 0; round < 6; round++) {
      var outcome = finishRound(table).view().outcome().orElseThrow();
      outcome.winningSide().ifPresent(side -> wins[side]++);
      outcome.winningSide().ifPresent(side -> points[side] += outcome.award());
      table.nextRound();
    }
    assertTally(table, List.of(wins[0], wins[1]), 1, List.of(points[0], points[1]));
  }

  private static void assertTally(
      Session table, List<Integer> wins, int ties, List<Integer> points) {
    assertThat(table.wins()).isEqualTo(wins);
    assertThat(table.ties()).isEqualTo(ties);
    assertThat(table.points()).isEqualTo(points);
  }

  @Test
  void aNewMatchKeepsTheWinsAndClearsThePoints() {
    Session table = seeded("partnership", 3);
    while (!finishRound(table).match().isOver()) {
      assertTally(table, List.of(0, 0), 0, table.view().scores());
      table.nextRound();
    }
    int winner = table.view().matchOutcome().orElseThrow().winningSide().orElseThrow();
    assertThat(table.points().get(winner)).isGreaterThanOrEqualTo(100);
    table.nextRound();
    assertTally(table, List.of(1 - winner, winner), 0, List.of(0, 0));
  }

  @ParameterizedTest
  @CsvSource({
    "draw,         0,   0, HIGHEST_DOUBLE",
    "draw,         254, 0, HIGHEST",
    "'block:opening=lowest,hand=2', 0, 0, LOWEST_DOUBLE",
    "'block:opening=lowest,hand=2', 1, 0, LOWEST",
    "'block:opening=lowest,hand=2', 2, 0, LIGHTEST_TILE",
    "chicken-foot, 0,   0, FIRST_SEAT",
    "chicken-foot, 0,   1, ROTATION",
    "all-fives,    0,   0, FIRST_SEAT",
    "partnership,  0,   1, ROTATION",
    "cuban,        0,   1, LAST_WINNER",
    "pernambucano, 89,  1, AFTER_TIE"
  })
  void saysWhyTheLeaderOpens(String rules, long seed, int round, OpeningReason expected) {
    Session table = seeded(rules, seed);
    for (int played = 0; played < round; played++) {
      finishRound(table).nextRound();
    }
    assertThat(table.match().openingReason(0)).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"chicken-foot", "kozel:blank=25"})
  void theHandsWeighWhatTheOutcomeCounts(String spec) {
    Rules rules = Rules.parse(spec);
    int blanksLeft = 0;
    for (long seed = 0; seed < 20; seed++) {
      Session table = finishRound(seeded(spec, seed));
      int[] bySide = new int[rules.sides()];
      for (int seat = 0; seat < rules.players(); seat++) {
        bySide[rules.sideOf(seat)] += rules.weight(table.view().revealedHands().get(seat));
        blanksLeft += table.view().revealedHands().get(seat).contains(Tile.of(0, 0)) ? 1 : 0;
      }
      Outcome outcome = table.view().outcome().orElseThrow();
      assertThat(bySide).isEqualTo(IntStream.range(0, rules.sides()).map(outcome::pips).toArray());
    }
    assertThat(blanksLeft).isPositive();
  }

  @Test
  void theComputersOpeningTileShowsWhyItOpened() {
    assertThat(settle(seeded("draw", 254)).match().openingReason(0))
        .isEqualTo(OpeningReason.HIGHEST_DOUBLE);
    assertThat(settle(seeded("draw", 759)).match().openingReason(0))
        .isEqualTo(OpeningReason.HEAVIEST_TILE);
  }

  @Test
  void aReviewWaitsForTheEndOfTheRoundAndRepeats() {
    Session table = seeded("block", 2);
    assertThatThrownBy(table::review).isInstanceOf(IllegalStateException.class);
    assertThat(finishRound(table).review().choices())
        .isNotEmpty()
        .isEqualTo(table.review().choices());
  }
}
