package games.domino.core.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.google.common.collect.Lists;
import games.domino.core.Deal;
import games.domino.core.Ending;
import games.domino.core.GameState;
import games.domino.core.Move;
import games.domino.core.Rules;
import games.domino.core.testkit.EngineAdapter.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EngineContractTest {
  private static final Pattern REPORT =
      Pattern.compile("(.*)\n  rules: (.*)\n  deal:  (.*)\n  moves: (.*)");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      OPENS_WITH_ANY_TILE       | draw            | legal moves |  0
      ONE_MOVE_FOR_EQUAL_ENDS   | draw            | legal moves |  1
      DRAWS_THE_RESERVE         | draw:reserve=12 | legal moves |  3
      PLAYS_ON_AFTER_GOING_OUT  | draw            | legal moves | 14
      HEAVIER_SIDE_WINS_A_BLOCK | block           | scores      |  8
      FIRST_SIDE_WINS_A_TIE     | block           | winner      | 16
      PARTNERS_SIDE_BY_SIDE     | partnership     | scores      | 22
      COUNTS_UNSTARTED_ARMS     | all-fives:target=0 | scores   | 20
      KEEPS_ENDS_BETWEEN_ROUNDS | block:target=50 | legal moves | 10
      FIRST_SIDE_WINS_A_TIE     | block:award=one,rounds=2 | winner | 40
      HIGHEST_PENALTY_WINS      | kozel:rounds=1  | winner      | 30
      DEALS_A_TILE_TWICE        | chicken-foot    | legal moves | 10
      KEEPS_THE_FIRST_ENGINE    | chicken-foot:set=6,hand=2 | legal moves | 20
      FILLS_ANY_BARE_ARM        | chicken-foot    | legal moves |  0
      COVERS_A_DOUBLE_ON_ANOTHER_TRAIN  | mexican-train:set=6,hand=5,rounds=1 | legal moves | 15
      BINDS_TO_A_DOUBLE_OF_A_SPENT_SUIT | mexican-train:set=6,hand=5,rounds=1 | legal moves | 30
      BLOCKS_DESPITE_A_NEW_MARKER       | mexican-train:set=6,hand=5,rounds=1 | legal moves | 40
      """)
  void catchesAWrongEngineInAShortGame(
      EngineFault fault, Rules rules, String subject, int mostMoves) {
    Matcher report = report(PlainEngine.with(fault), rules);

    assertThat(report.group(1)).startsWith("the engine gives " + subject).contains("; expected ");
    assertThat(Move.parseAll(report.group(4).replace(';', ' ')))
        .hasSizeLessThanOrEqualTo(mostMoves);
  }

  @Test
  void theReportedGameShowsTheDisagreement() {
    EngineAdapter wrong = PlainEngine.with(EngineFault.DRAWS_THE_RESERVE);
    Matcher report = report(wrong, Rules.parse("draw:reserve=12"));
    List<Move> moves = Move.parseAll(report.group(4));
    Game game = wrong.start(report.group(2), report.group(3));
    moves.forEach(move -> game.play(move.toString()));

    assertThat(report.group(1)).isEqualTo("the engine gives legal moves [draw]; expected [pass]");
    assertThat(game.legalMoves()).containsExactly("draw");
    assertThat(
            GameState.of(Rules.parse(report.group(2)), Deal.parse(report.group(3)))
                .playAll(moves)
                .legalMoves())
        .containsExactly(Move.pass());
  }

  @Test
  void acceptsMovesInAnyOrderAndSpelling() {
    EngineContract.of(
            singleRounds(
                moves ->
                    Lists.reverse(moves).stream()
                        .map(move -> move.replaceAll("(.)-(.)", "$2-$1"))
                        .toList()))
        .withGames(20)
        .check(Rules.draw());
  }

  @Test
  void catchesAMoveThatIsListedTwice() {
    EngineAdapter twice =
        singleRounds(moves -> Stream.concat(moves.stream(), moves.stream()).toList());

    assertThat(report(twice, Rules.draw()).group(1))
        .matches("the engine gives legal moves \\[(...), \\1]; expected \\[\\1]");
  }

  @Test
  void reportsTextThatIsNotAMove() {
    assertThat(report(singleRounds(moves -> List.of("[6|6]")), Rules.draw()).group(1))
        .contains("'[6|6]' is not a move");
  }

  @Test
  void reportsACrashWithItsCause() {
    RuntimeException crash = new IllegalStateException("no table");
    EngineAdapter crashes =
        (rules, deal) -> {
          throw crash;
        };

    assertThatThrownBy(() -> EngineContract.of(crashes).check(Rules.draw()))
        .isInstanceOf(AssertionError.class)
        .hasMessageStartingWith("the engine failed with " + crash)
        .cause()
        .isSameAs(crash);
  }

  @Test
  void reportsACrashAfterTheWinningPlayWithTheWholeGame() {
    Matcher report =
        report(PlainEngine.with(EngineFault.CRASHES_AFTER_THE_WINNING_PLAY), Rules.block());
    GameState end =
        GameState.of(Rules.block(), Deal.parse(report.group(3)))
            .playAll(Move.parseAll(report.group(4)));

    assertThat(report.group(1)).endsWith("the winner has no tiles");
    assertThat(end.outcome().orElseThrow().ending()).isEqualTo(Ending.OUT);
  }

  @Test
  void saysWhatAMatchNeeds() {
    assertThat(report(singleRounds(moves -> moves), Rules.parse("block:target=50")).group(1))
        .endsWith("implement nextRound to check matches, or check rules with target=0,rounds=0");
  }

  @Test
  void playsAsManyGamesAsAskedFromTheSeed() {
    List<String> deals = new ArrayList<>();
    EngineContract contract =
        EngineContract.of(
                (rules, deal) -> {
                  deals.add(deal);
                  return PlainEngine.with(EngineFault.NONE).start(rules, deal);
                })
            .withGames(3);
    LongStream.of(1, 1, 2).forEach(seed -> contract.withSeed(seed).check(Rules.draw()));

    assertThat(deals).hasSize(9);
    assertThat(Set.copyOf(deals)).hasSize(6);
    assertThatIllegalArgumentException().isThrownBy(() -> contract.withGames(0));
  }

  private static Matcher report(EngineAdapter engine, Rules rules) {
    AssertionError failure =
        catchThrowableOfType(
            AssertionError.class, () -> EngineContract.of(engine).withGames(300).check(rules));
    assertThat(failure).hasMessageMatching(REPORT);
    Matcher report = REPORT.matcher(failure.getMessage());
    report.matches();
    return report;
  }

  /** A correct engine without matches, whose lists of moves are reworded. */
  private static EngineAdapter singleRounds(UnaryOperator<List<String>> reword) {
    return (rules, deal) -> {
      Game game = PlainEngine.with(EngineFault.NONE).start(rules, deal);
      return new Game() {
        @Override
        public List<String> legalMoves() {
          return reword.apply(List.copyOf(game.legalMoves()));
        }

        @Override
        public void play(String move) {
          game.play(move);
        }

        @Override
        public int score(int side) {
          return game.score(side);
        }

        @Override
        public OptionalInt winningSide() {
          return game.winningSide();
        }
      };
    };
  }
}
