package games.domino.core;

import static games.domino.core.Tables.arranged;
import static games.domino.core.Tables.legal;
import static games.domino.core.Tables.words;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.collect.Lists;
import com.google.common.testing.EqualsTester;
import games.domino.core.player.Analysis;
import games.domino.core.search.Beliefs;
import games.domino.core.search.Solution;
import games.domino.core.search.Solver;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PositionBuilderTest {
  private final GameState puzzle =
      arranged("block", "6-6 1-6L 4-6R", "4-5 / 1-4 1-1 2-2").turn(1).build();

  @Test
  void anArrangedStateHasATableButNoHistory() {
    assertThat(puzzle.line()).hasToString("1-6 6-6 6-4");
    assertThat(legal(puzzle)).isEqualTo("1-1L 1-4L 1-4R");
    assertThat(puzzle.history()).isEmpty();
    assertThat(puzzle.playCount()).isZero();
    assertThat(puzzle.previous()).isEmpty();
    assertThat(puzzle.boneyard()).hasSize(21).isSorted();
    assertThat(puzzle.view().handSizes()).containsExactly(1, 3);
    assertThat(puzzle.view().unseenTiles()).hasSize(22).doesNotContain(Tile.of(6, 6));
  }

  @Test
  void itHasASolutionThatPlaysToItsValue() {
    Solution solution = Solver.solve(puzzle);
    GameState end = puzzle.playAll(solution.line());

    // Only 1-4R keeps seat 0 from going out. Seat 1 then sheds 1-1, and wins the block by 4 to 9.
    assertThat(solution.line()).startsWith(Move.parse("1-4R"));
    assertThat(end.outcome().orElseThrow())
        .hasToString("blocked: seat 1 (side 1) wins 9; points 0 9; pips 9 4");
  }

  @Test
  void aHintFindsTheMoveThatWinsItsMatch() {
    MatchContext nearlyWon =
        MatchContext.of(Rules.parse("all-fives")).withScores(List.of(245, 245));
    GameState state =
        arranged("all-fives", "2-6", "1-2 3-6 6-6 / 4-4 0-0").context(nearlyWon).build();

    assertThat(Analysis.of(state.view(), Seeds.generator(1), 10).get(0).move()).hasToString("3-6R");
  }

  @Test
  void beliefsAssumeNothingOfHowItCameAbout() {
    Beliefs beliefs = Beliefs.of(arranged("block", "0-1", "4-5 / 1-4").build().view(1));
    RandomGenerator random = Seeds.generator(1);

    // In a dealt round, an opening with 0-1 would rule out nearly all of these.
    assertThat(Stream.generate(() -> beliefs.sample(random).hand(0)).limit(500).distinct())
        .hasSize(26);
  }

  @Test
  void theBoneyardIsDrawnInTheOrderGiven() {
    List<Tile> reversed = Lists.reverse(arranged("draw", "0-0", "4-5 / 1-4").build().boneyard());
    GameState state = arranged("draw", "0-0", "4-5 / 1-4").boneyard(reversed).build();

    assertThat(words(state.play(Move.draw()).hand(0))).isEqualTo("4-5 6-6");
  }

  @Test
  void withoutALineTheSeatOnTurnOpensWithAnyTile() {
    assertThat(legal(arranged("draw", "", "6-6 / 1-4 2-2").turn(1).build())).isEqualTo("1-4 2-2");
  }

  @Test
  void theSeatBeforeTheOneOnTurnCountsAsTheBlocker() {
    GameState state = arranged("block:blocked=blocker", "6-6", "1-4 / 2-3").build();

    assertThat(state.playForced().outcome().orElseThrow().winningSeat()).hasValue(1);
  }

  @Test
  void theSameMovesAsHistoryOrAsALineAreDifferentStates() {
    new EqualsTester()
        .addEqualityGroup(puzzle, GameState.parse(puzzle.toString()))
        .addEqualityGroup(arranged("block", "6-6 1-6R 4-6L", "4-5 / 1-4 1-1 2-2").turn(1).build())
        .addEqualityGroup(arranged("block", "6-6 1-6L 4-6R", "4-5 / 1-4 1-1 2-2").build())
        .addEqualityGroup(
            arranged("block", "6-6 1-6L", "4-5 4-6 / 1-4 1-1 2-2").build().play(Move.parse("4-6R")))
        .testEquals();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      block               | 6-6 1-5L  | 0-1 / 0-2     | 1-5L does not fit the line so far
      block               | 6-6L      | 0-1 / 0-2     | 6-6L does not fit the line so far
      block               | 6-6 1-6   | 0-1 / 0-2     | 1-6 does not fit the line so far
      block               | 6-6 1-6U  | 0-1 / 0-2     | 1-6U does not fit the line so far
      block               | 6-6 1-6@0 | 0-1 / 0-2     | 1-6@0 does not fit the line so far
      block               | 6-6 pass  | 0-1 / 0-2     | a line is made of tiles, so it has no pass
      block               | 6-6 6-6L  | 0-1 / 0-2     | 6-6 is in the line twice, or not in play
      block               | 9-9       | 0-1 / 0-2     | 9-9 is in the line twice, or not in play
      block               | 6-6       | 0-1 / 0-1     | tile 0-1 is in the deal twice
      block               | 6-6       | 0-1 / 6-6     | [6-6] cannot be in a hand or the boneyard
      block               | 6-6       | 0-1 / 7-7     | [7-7] cannot be in a hand or the boneyard
      block:no-blank=true | 6-6       | 0-1 / 0-0     | [0-0] cannot be in a hand or the boneyard
      block               | 6-6       | 0-1           | seat 1 has no tile
      block               | 6-6       | 0-1 / 0-2 / 0-3 | no seat 2
      mexican-train       | ''        | 0-1           | only a line can be arranged
      """)
  void refusesAnImpossiblePositionWithTheReason(
      String spec, String line, String hands, String reason) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> arranged(spec, line, hands).build())
        .withMessageStartingWith(reason);
  }

  @Test
  void refusesAnOpenerThatIsNotOnTurn() {
    MatchContext context = MatchContext.singleRound(Rules.block()).withOpener(1);
    PositionBuilder builder = arranged("block", "", "4-5 / 1-4").context(context);

    assertThatIllegalArgumentException()
        .isThrownBy(builder.turn(0)::build)
        .withMessage("the context has seat 1 open the line, but seat 0 is on turn");
    assertThat(builder.turn(1).build().leader()).isEqualTo(1);
  }

  @Test
  void refusesABoneyardThatLeavesATileOut() {
    PositionBuilder builder = arranged("block", "6-6 1-6L 4-6R", "4-5 / 1-4 1-1 2-2");

    assertThatIllegalArgumentException()
        .isThrownBy(builder.boneyard(puzzle.boneyard().subList(1, 21))::build)
        .withMessage("the position is missing [0-0]");
  }
}
