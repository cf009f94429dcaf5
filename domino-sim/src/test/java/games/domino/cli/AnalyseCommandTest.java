package games.domino.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Joiner;
import games.domino.core.Match;
import games.domino.core.MatchContext;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.player.Analysis;
import games.domino.core.player.MoveEstimate;
import games.domino.core.player.Players;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class AnalyseCommandTest extends CommandTestBase {
  private static final String HAND = "0-1 0-6 1-2 2-5 3-4 4-4 4-6";

  static List<Rules> presets() {
    return Rules.presets();
  }

  @ParameterizedTest
  @MethodSource("presets")
  void notesFromATableGiveTheHintsOfTheRealView(Rules rules) {
    PlayerView view = viewWithAChoice(rules);
    List<String> moves =
        view.history().stream()
            .map(played -> played.move() + played.drawnTile().map(tile -> ":" + tile).orElse(""))
            .toList();
    List<Object> args = new ArrayList<>(List.of("--rules", rules, "--seat", view.seat()));
    args.addAll(List.of("--hand", Joiner.on(' ').join(view.hand())));
    args.addAll(List.of("--moves", String.join(" ", moves)));
    MatchContext context = view.context();
    if (!rules.isSingleRound()) {
      args.addAll(List.of("--round", context.round() + 1, "--multiplier", context.multiplier()));
      args.addAll(List.of("--scores", Joiner.on(',').join(context.scores())));
      context.freeOpener().ifPresent(seat -> args.addAll(List.of("--opener", seat)));
    }
    assertThat(succeeds("analyse --samples 20 --seed 7", args.toArray()).out().lines())
        .map(line -> line.replaceAll(" +", " "))
        .containsExactlyElementsOf(
            Analysis.of(view, Seeds.generator(7), 20).stream()
                .map(each -> line(each, rules.isSingleRound()))
                .toList());
  }

  private static String line(MoveEstimate each, boolean singleRound) {
    return String.format(
        Locale.ROOT,
        singleRound
            ? "%s %.1f%% to win (error %4$.1f), %5$.1f points, margin %6$+.1f"
            : "%s %.1f%% to win the round, %.1f%% the match (error %.1f), %.1f points, margin %+.1f",
        each.move(),
        100 * each.winChance(),
        100 * each.matchChance(),
        100 * each.standardError(),
        each.expectedPoints(),
        each.expectedMargin());
  }

  @ParameterizedTest
  @CsvSource({"perft --depth 5", "solve"})
  void theCommandsThatTakeADealReadTypedTextToo(String command) {
    String deal = Match.start(Rules.block(), 42).round().deal().toString();
    Object[] notation = {"--rules", "block", "--deal", deal, "--moves", "6-6 1-6L"};
    Object[] typed = {
      "--rules", "Block: spinner=no", "--deal", deal.replace('-', '/'), "--moves", "[6|6], 61 l"
    };

    assertThat(succeeds(command, typed).out()).isEqualTo(succeeds(command, notation).out());
  }

  /** Opening with 0-5 would have won the match. */
  @Test
  void aReviewNamesTheMistakeItsCostAndTheBetterMove() {
    String command = "analyse --rules all-fives --round 6 --scores 240,245 --opener 1 --seat 1";
    Object[] notes = {"--hand", "0-4 0-5 1-3 1-5 1-6 2-4 3-4 3-6 4-4", "--moves", "1-5 1-2L"};

    assertThat(succeeds(command + " --review --samples 200", notes).out())
        .contains("1 mistake in 1 choice.")
        .containsPattern(
            "Move 1: 1-5 left you [\\d.]+% to win the match, and 0-5 would have left 100.0%: it cost [\\d.]+% \\(error [\\d.]+\\)");
    assertThat(succeeds(command + " --samples 20", notes).out()).doesNotContain("mistake");
  }

  @Test
  void aMoveThatWinsTheMatchComesFirst() {
    Cli result =
        succeeds(
            "analyse --rules all-fives --round 6 --scores 120,245 --opener 1 --seat 1 --samples 20 --hand",
            "0-4 0-5 1-4 1-5 1-6 2-4 3-4 3-6 4-4");
    assertThat(result.out().lines().limit(2))
        .map(line -> line.substring(0, 3))
        .containsExactlyInAnyOrder("0-5", "1-4");
  }

  /** Some moves into a game, and in a match into a later round. */
  private static PlayerView viewWithAChoice(Rules rules) {
    RandomGenerator random = Seeds.generator(1);
    Match match = Match.start(rules, 1);
    while (match.view().legalMoves().size() < 2
        || match.round().moves().size() < 6
        || (!rules.isSingleRound() && match.rounds().size() < 2)) {
      if (match.isOver()) {
        match = Match.start(rules, random.nextLong());
      } else if (match.round().isOver()) {
        match = match.nextRound();
      } else {
        match = match.play(Players.random().choose(match.view(), random));
      }
    }
    return match.view();
  }

  @Test
  void itRepeatsUnlessTheSeedChangesAndTakesTheHandAsDealtOrAsItIs() {
    String moves = "6-6 4-6L 4-5L";
    String out = succeeds("analyse --seat 1 --hand", HAND, "--moves", moves).out();
    assertThat(out).contains("2-5L", "0-6R").hasLineCount(2);
    assertThat(
            succeeds("analyse --seat 1 --hand 1-0,0-6,1-2,2-5,3-4,4-4 --moves 6-6,4-6l,4-5L").out())
        .isEqualTo(out);
    String typedHand = "[0|1] [0|6] 12 2:5 3/4 4–4 4 6";
    assertThat(succeeds("analyse --seat 1 --hand", typedHand, "--moves", "66 4/6 L [4|5] l").out())
        .isEqualTo(out);
    assertThat(succeeds("analyse --seed 1 --seat 1 --hand", HAND, "--moves", moves).out())
        .isNotEqualTo(out);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--seat 2 | 6-6 | --seat must be from 0 to 1 under draw, not 2",
        "--seat 1 --opener 5 | 6-6 | --opener must be from 0 to 1",
        "--seat 1 | 6-6 4-6L 3-5L | move 3",
        "--seat 1 | 6-6 4-6X | '4-6X' is not a move",
        "--seat 1 | 5-5 2-5L 3-5R 2-3L 3-3L draw | draw:3-5",
        "--seat 1 --samples 0 | 6-6 | samples must be",
        "--seat 1 --review --samples 5 | 6-6 | from 20 to",
        "--seat 1 --scores 1,2 | 6-6 | draw is one round",
        "--seat 1 --rules partnership | 2-3 | would fit --opener 0",
        "--seat 1 --rules partnership --round 2 | 2-3 | name that seat with --opener",
        "--seat 1 --rules partnership --round 0 | 6-6 | --round must be 1 or more",
        "--seat 1 --rules chicken-foot --round 11 | 6-6 | --round must be from 1 to 10",
        "--seat 1 --rules partnership --scores 1,2,3,4 | 6-6 | each of the 2 sides",
        "--seat 1 --rules partnership --scores 1,100 | 6-6 | from 0 to 99",
        "--seat 1 --rules cuban | 9-9 | holds 10 tiles after these moves, not 7"
      })
  void whatCannotBeIsRefused(String options, String moves, String message) {
    Cli result = command("analyse " + options, "--hand", HAND, "--moves", moves);
    assertRefused(result, message);
    assertThat(result.err().lines().count()).isLessThanOrEqualTo(2);
  }
}
