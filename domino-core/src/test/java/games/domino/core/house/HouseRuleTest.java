package games.domino.core.house;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.domino.core.Ending;
import games.domino.core.GameState;
import games.domino.core.HouseRule;
import games.domino.core.HouseRuleException;
import games.domino.core.Match;
import games.domino.core.MatchContext;
import games.domino.core.Move;
import games.domino.core.Outcome;
import games.domino.core.PlayedMove;
import games.domino.core.Rules;
import games.domino.core.ScoreItem;
import games.domino.core.ScoreReason;
import games.domino.core.Seeds;
import games.domino.core.SpectatorView;
import games.domino.core.Tables;
import games.domino.core.player.Analysis;
import games.domino.core.player.Players;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HouseRuleTest {
  /** Seat 0 goes out against 7 pips. With fives, 5-5 scores 10 and 0-5 scores 10. */
  private static final String TILES = "5-5 0-5 / 1-2 1-3";

  private static final String OUT = "5-5 pass 0-5L";

  @Test
  void theHooksSeeEachStepWithItsBuiltInPoints() {
    List<SpectatorView> moves = new ArrayList<>();
    List<SpectatorView> ends = new ArrayList<>();
    HouseRule adds = Hooks.afterMove((table, points) -> points.add(1, 1, "one")).named("adds");
    HouseRule watches =
        Hooks.afterMove(
            (table, points) -> {
              moves.add(table);
              assertThat(points.of(0)).isEqualTo(table.lastMove().orElseThrow().points());
              assertThat(points.of(1)).isEqualTo(1);
            });
    HouseRule atEnd =
        Hooks.afterRound(
                (table, points) -> {
                  ends.add(table);
                  assertThat(points.of(0)).isEqualTo(5);
                })
            .named("end");

    Match end = play("block:fives=true", OUT, adds, watches, atEnd);

    assertThat(moves)
        .map(SpectatorView::scores)
        .containsExactly(List.of(10, 0), List.of(10, 1), List.of(20, 2));
    assertThat(moves)
        .allMatch(table -> table.outcome().isEmpty() && table.revealedHands().isEmpty());
    assertThat(ends).map(SpectatorView::scores).containsExactly(List.of(25, 3));
    assertThat(ends.get(0).revealedHands()).isEqualTo(end.view().revealedHands()).isNotEmpty();
    assertThat(ends.get(0).matchOutcome()).isEmpty();
    assertThat(end.outcome()).isPresent();
  }

  @Test
  void aDrawCallsNoHookAndRepeatsNoPoints() {
    Match match =
        play("draw", "5-5 draw", Hooks.afterMove((table, points) -> points.add(0, 2, "x")));

    assertThat(match.view().history()).map(each -> each.breakdown().size()).containsExactly(1, 0);
    assertThat(match.score(0)).isEqualTo(2);
  }

  @Test
  void anAmountIsCutAtATotalOfZeroAndARoundMayBeNegative() {
    HouseRule rule =
        Hooks.afterRound(
            (table, points) -> {
              points.add(0, Integer.MIN_VALUE, "wiped");
              points.add(0, -1, "nothing left");
              points.add(1, 0, "nothing");
            });
    Match start = start("block:target=100,tie=double", List.of(30, 0), 2, rule);
    Outcome outcome = play(start, OUT).round().outcome().orElseThrow();

    assertThat(outcome).hasToString("out: seat 0 (side 0) wins 14; points -30 0; pips 0 7");
    assertThat(Outcome.parse(outcome.toString())).isEqualTo(outcome);
    assertThat(outcome.breakdown()).hasSize(3).endsWith(house(0, -44, "wiped"));
  }

  @Test
  void aMovesPointsAreThoseOfTheMoversSide() {
    HouseRule rule =
        Hooks.afterMove(
            (table, points) -> {
              points.add(1, 7, "gift");
              points.add(0, -3, "<b>fee</b>");
            });
    Match match = play("block:fives=true", "5-5", rule);
    PlayedMove played = match.view().lastMove().orElseThrow();

    assertThat(played.points()).isEqualTo(7);
    assertThat(played.breakdown())
        .containsExactly(
            new ScoreItem(0, ScoreReason.FIVES, 10),
            house(1, 7, "gift"),
            house(0, -3, "<b>fee</b>"));
    assertThat(match.view().toMap().toString())
        .contains("{side=0, reason=house, label=<b>fee</b>, points=-3}");
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "the other side,      block:target=10,               0, 10, 'target: seat 1 (side 1) wins 0'",
    "the better of two,   block:target=10,              10, 11, 'target: seat 1 (side 1) wins 0'",
    "two alike,           block:target=10,              10, 10, 'target: tie'",
    "taken away in time,  'block:target=10,fives=true', -1,  0, ",
    "played out,          'block:target=10,play-out=true', 10, 0, ",
    "penalties,           'block:target=10,award=own',  10,  0, "
  })
  void anySideAtTheTargetEndsTheMatch(String why, String spec, int own, int other, String ending) {
    HouseRule rule =
        Hooks.afterMove(
            (table, points) -> {
              points.add(0, own, "x");
              points.add(1, other, "x");
            });
    HouseRule never = Hooks.afterRound((table, points) -> points.of(-1)).named("never");
    Match match = play(spec, "5-5", rule, never);

    assertThat(match.isOver()).isEqualTo(ending != null);
    match
        .round()
        .outcome()
        .ifPresent(
            outcome -> {
              assertThat(Outcome.parse(outcome.toString()).toString()).startsWith(ending);
              assertThat(match.winningSide()).isEqualTo(outcome.winningSide());
            });
  }

  @Test
  void playOutFinishesAndAwardsTheRoundInWhichTheTargetIsReached() {
    Match end = play("block:fives=true,target=10,play-out=true", OUT);

    assertThat(play("block:fives=true,target=10", "5-5").isOver()).isTrue();
    assertThat(end.round().outcome().orElseThrow().ending()).isEqualTo(Ending.OUT);
    assertThat(end.view().scores()).containsExactly(25, 0);
    assertThat(end.outcome().orElseThrow()).hasToString("target: side 0 wins");
  }

  @Test
  void housePointsDoNotDecideWhoWinsARound() {
    Match end = play("block", OUT, Hooks.afterRound((table, points) -> points.add(1, 99, "x")));

    assertThat(end.view().scores()).containsExactly(7, 99);
    assertThat(end.winningSide()).hasValue(0);
  }

  @Test
  void theLastRuleThatNamesAnOpenerDecides() {
    HouseRule silent = Hooks.afterMove((table, points) -> {}).named("silent");
    Match end =
        play(
            "block:target=100,lead=winner",
            OUT,
            Hooks.opening(0).named("a"),
            Hooks.opening(1),
            silent);

    assertThat(end.nextRound().round().context().freeOpener()).hasValue(1);
  }

  @Test
  void aRuleThatFailsIsNamed() {
    assertFails(
        Hooks.afterMove((table, points) -> points.add(2, 1, "x")), "afterMove", "no side 2");
    assertFails(Hooks.afterMove((table, points) -> points.add(0, 1, null)), "afterMove", "label");
    assertFails(Hooks.afterRound((table, points) -> points.of(-1)), "afterRound", "no side -1");
    assertFails(
        Hooks.afterRound((table, points) -> points.add(0, Integer.MAX_VALUE, "x")),
        "afterRound",
        "past 100000000");
    assertFails(Hooks.opening(2), "nextOpener", "no seat 2");
  }

  private static void assertFails(HouseRule rule, String hook, String cause) {
    assertThatThrownBy(() -> play("block:target=100", OUT, rule).nextRound())
        .hasMessageContainingAll("the house rule 'test' failed in " + hook, cause)
        .hasMessageNotContaining("1-3")
        .isInstanceOfSatisfying(
            HouseRuleException.class, e -> assertThat(e.game()).contains("house=test", "1-2 1-3"));
  }

  @Test
  void aSpecHoldsTheNamesAndRulesCompareByThem() {
    Rules rules = with("draw", Hooks.opening(0).named("b-2"), new ArbitraryRule());

    assertThat(rules).hasToString("draw:house=b-2+arbitrary");
    assertThat(rules.toBuilder().players(3).build().houseRules()).isEqualTo(rules.houseRules());
    assertThat(rules).isEqualTo(with("draw", Hooks.opening(1).named("b-2"), new ArbitraryRule()));
    assertThat(Rules.parse("draw: House = Arbitrary")).isEqualTo(with("draw", new ArbitraryRule()));
    assertThat(Rules.parse("draw:house=none")).hasToString("draw");
  }

  @ParameterizedTest
  @CsvSource({
    "draw:house=bergen,                            META-INF/services/games.domino.core.HouseRule",
    "draw:house=arbitrary+arbitrary,               is repeated",
    "draw:house=arbitrary+,                        made of a-z",
    "draw:house=arbitrary+none,                    made of a-z",
    "fives-and-threes:house=arbitrary,             exact=true cannot go with house=arbitrary",
    "jamaican:house=arbitrary,                     love=true cannot go with house=arbitrary",
    "fives-and-threes:play-out=true,               play-out=true cannot go with exact=true"
  })
  void refusesASpec(String spec, String why) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Rules.parse(spec))
        .withMessageContaining(why);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "none", "Bergen", "a+b", "a,target=5", "a b"})
  void refusesANameThatASpecCannotHold(String name) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> with("draw", Hooks.opening(0).named(name)))
        .withMessageContaining("made of a-z");
  }

  /** The two ends show the same value, so only the rule tells the two moves apart. */
  @ParameterizedTest
  @ValueSource(strings = {"tracker", "learned", "expert:samples=32", "level:n=8"})
  void playersAndHintsTakeHousePoints(String player) {
    HouseRule rule =
        Hooks.afterMove(
            (table, points) -> {
              PlayedMove played = table.lastMove().orElseThrow();
              points.add(played.side(), played.move().toString().equals("1-5R") ? 60 : 0, "x");
            });
    Rules rules = with("block:target=100,hand=3", rule);
    GameState dealt = Tables.round("block", "5-5 0-1 2-2 / 1-5 3-5 4-6", "");
    Match match = play(Match.of(rules, dealt.deal()), "5-5");

    assertThat(match.view().distinctMoves()).hasSize(4);
    assertThat(Players.named(player).choose(match.view(), Seeds.generator(1))).hasToString("1-5R");
    assertThat(Analysis.of(match.view(), Seeds.generator(1), 32).get(0).move()).hasToString("1-5R");
  }

  private static ScoreItem house(int side, int points, String label) {
    return new ScoreItem(side, ScoreReason.HOUSE, points, label);
  }

  private static Rules with(String spec, HouseRule... house) {
    Rules.Builder builder = Rules.parse(spec).toBuilder();
    List.of(house).forEach(builder::houseRule);
    return builder.build();
  }

  private static Match start(
      String spec, List<Integer> scores, int multiplier, HouseRule... house) {
    Rules rules = with(spec, house).toBuilder().handSize(2).build();
    MatchContext context = MatchContext.of(rules).withScores(scores).withMultiplier(multiplier);
    return Match.of(rules, Tables.round("block", TILES, "").deal(), context);
  }

  private static Match play(String spec, String moves, HouseRule... house) {
    return play(start(spec, List.of(0, 0), 1, house), moves);
  }

  private static Match play(Match start, String moves) {
    Match match = start;
    for (Move move : Move.parseAll(moves)) {
      match = match.play(move);
    }
    return match;
  }
}
