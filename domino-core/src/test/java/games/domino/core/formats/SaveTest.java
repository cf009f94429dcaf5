package games.domino.core.formats;

import static games.domino.core.Tables.arranged;
import static games.domino.core.Tables.match;
import static games.domino.core.Tables.next;
import static games.domino.core.Tables.words;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import games.domino.core.GameState;
import games.domino.core.Match;
import games.domino.core.MatchContext;
import games.domino.core.Move;
import games.domino.core.Rules;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SaveTest {
  private static final String CONTEXT = "round=1 target=50 scores=0,9 leader=1 multiplier=1";

  private final Match first =
      match("block:target=50,lead=winner", "6-6 4-5 / 1-6 1-2", "6-6 1-6L pass 1-2L");
  private final Match match = next(first, "0-0 0-1 / 0-2 0-3", "0-2");
  private final GameState round = match.round();

  @Test
  void aRoundIsItsVersionRulesContextMovesAndDeal() {
    GameState alone = GameState.deal(Rules.draw(), 1);

    assertThat(alone).hasToString("domino-round/1 | draw | - |  | " + alone.deal());
    assertThat(round)
        .hasToString(
            "domino-round/1 | block:hand=2,target=50,lead=winner | %s | 0-2 | %s",
            CONTEXT, round.deal());
  }

  @Test
  void aMatchIsItsVersionRulesSeedMovesAndDeals() {
    Match seeded = Match.start(Rules.draw(), -5);

    assertThat(seeded).hasToString("domino-match/1 | draw | seed=-5 |  | " + seeded.round().deal());
    assertThat(match)
        .hasToString(
            "domino-match/1 | block:hand=2,target=50,lead=winner | - | 6-6 1-6L pass 1-2L ; 0-2 | %s ; %s",
            first.round().deal(), round.deal());
  }

  @Test
  void aDashStandsForARoundOnItsOwnInAMatchToo() {
    Match single = Match.start(Rules.draw(), 1).resign(0);

    assertThat(
            Match.parse("domino-match/2 | draw | seed=1 | - | resign:0 | " + single.round().deal()))
        .isEqualTo(single);
  }

  @Test
  void whatVersionOneCannotHoldTakesVersionTwo() {
    String rules = "block:hand=2,target=50,lead=winner";
    Match chosen = match.previous().orElseThrow().withOpener(0).resign(1);
    GameState puzzle = arranged("block", "6-6 1-6L", "0-1 / 0-2 0-3").turn(1).build();

    assertThat(chosen)
        .hasToString(
            "domino-match/2 | %s | - | %s | 6-6 1-6L pass 1-2L ; opener:0 resign:1 | %s ; %s",
            rules, first.round().context(), first.round().deal(), round.deal());
    assertThat(match.resign(0).round())
        .hasToString(
            "domino-round/2 | %s | %s | - | 0-2 resign:0 | %s", rules, CONTEXT, round.deal());
    assertThat(puzzle.play(Move.pass()))
        .hasToString(
            "domino-round/2 | block | - | turn=1 line=6-6 1-6L | pass | 0-1 / 0-2 0-3 / %s",
            words(puzzle.boneyard()));
    assertEveryPrefixIsRefused(chosen.toString(), Match::parse);
    assertEveryPrefixIsRefused(puzzle.toString(), GameState::parse);
  }

  @Test
  void choosingWhatTheRulesWouldHaveChosenKeepsVersionOne() {
    Match dealt = match.previous().orElseThrow();

    assertThat(dealt.withOpener(1)).hasToString(dealt.toString());
    assertThat(Match.start(match.rules(), 1, MatchContext.of(match.rules())).toString())
        .startsWith("domino-match/1 ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '"',
      textBlock =
          """
      match/2        # match/1           # the save has 6 fields; expected 5
      resign:1       # resign:2          # no seat 2
      resign:1       # resign:1 0-0      # 'resign:1' is not a move
      opener:0       # opener:7          # no seat 7
      opener:0       # 0-2 opener:0      # 'opener:0' is not a move
      | 6-6 1-6L     # | opener:0 6-6 1-6L # 'opener:0' is not a move
      1-2L ;         # 1-2L resign:0 ;   # the saved match deals round 1, which the moves before it do not lead to
      scores=0,0     # scores=0,50       # each score must be from 0 to 49
      """)
  void aDamagedMatchOfVersionTwoIsRefusedWithTheCause(String part, String damaged, String cause) {
    String save = match.previous().orElseThrow().withOpener(0).resign(1).toString();

    assertThatIllegalArgumentException()
        .isThrownBy(() -> Match.parse(save.replace(part, damaged)))
        .withMessageContaining(cause);
  }

  @Test
  void readsALineAsAnEditorLeavesIt() {
    assertThat(GameState.parse("\uFEFF" + round + "\r\n")).isEqualTo(round);
    assertThat(Match.parse(" " + match + "\n")).isEqualTo(match);
  }

  @Test
  void aSaveThatIsCutShortAnywhereIsRefused() {
    assertEveryPrefixIsRefused(round.toString(), GameState::parse);
    assertEveryPrefixIsRefused(match.toString(), Match::parse);
    assertEveryPrefixIsRefused(Match.start(Rules.parse("partnership"), 1).toString(), Match::parse);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '"',
      textBlock =
          """
      round/1       # round/3        # the save starts with 'domino-round/3'; expected 'domino-round/1'
      round/1       # match/1        # the save starts with 'domino-match/1'; expected 'domino-round/1'
      | 0-2 |       # |              # the save has 4 fields; expected 5
      | 0-2 |       # | 0-2 | |      # the save has 6 fields; expected 5
      | 0-2 |       # | 0-1 |        # illegal move 0-1: seat 1 does not hold 0-1
      | 0-2 |       # | 0-? |        # '0-?' is not a move
      block         # blocks         # unknown rules 'blocks'
      hand=2        # hand=3         # needs 2 hands of 3
      0-0 0-1       # 0-0 0-2        # tile 0-2 is in the deal twice
      scores=0,9    # scores=0,-9    # is not a match context
      round=1       # round=0        # cannot arise under
      1 target=50   # 1 target=60    # cannot arise under
      scores=0,9    # scores=0,50    # cannot arise under
      scores=0,9    # scores=0,9,0   # cannot arise under
      leader=1      # leader=2       # cannot arise under
      leader=1      # leader=-       # cannot arise under
      lead=winner   # lead=opening   # cannot arise under
      multiplier=1  # multiplier=2   # cannot arise under
      multiplier=1  # multiplier=0   # cannot arise under
      """)
  void aDamagedRoundIsRefusedWithTheCause(String part, String damaged, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> GameState.parse(round.toString().replace(part, damaged)))
        .withMessageContaining(cause);
  }

  @ParameterizedTest
  @ValueSource(strings = {"3", "2048"})
  void aMultiplierMustBeOneThatTiesCanReach(String multiplier) {
    String save =
        round
            .toString()
            .replace("lead=", "tie=double,lead=")
            .replace("multiplier=1", "multiplier=" + multiplier);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> GameState.parse(save))
        .withMessageContaining("cannot arise under");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '"',
      textBlock =
          """
      match/1    # round/1    # expected 'domino-match/1'
      | - |      # | 42 |     # '42' is not a seed
      | - |      # | seed=x | # 'seed=x' is not a seed
      | - |      # | seed=4 | # the saved match's first deal is not that of seed=4
      ; 0-2 |    # |          # the saved match has moves for 1 rounds but deals for 2
      1-2L ;     # ;          # the saved match deals round 1, which the moves before it do not lead to
      target=50  # target=9   # the saved match deals round 1, which the moves before it do not lead to
      ; 0-2 |    # ; resign:0 | # 'resign:0' is not a move
      1-2L ;     # 1-2R ;     # illegal move 1-2R
      """)
  void aDamagedMatchIsRefusedWithTheCause(String part, String damaged, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Match.parse(match.toString().replace(part, damaged)))
        .withMessageContaining(cause);
  }

  private static void assertEveryPrefixIsRefused(String save, Function<String, ?> parser) {
    for (int length = 0; length < save.length(); length++) {
      String prefix = save.substring(0, length);
      assertThatIllegalArgumentException().as(prefix).isThrownBy(() -> parser.apply(prefix));
    }
  }
}
