package games.domino.core;

import static games.domino.core.Tables.words;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RulesTest {
  @Test
  void blockHasEveryDefault() {
    assertThat(words(Rules.block().options().entrySet()))
        .isEqualTo(
            "players=2 teams=false set=6 hand=7 draw=none reserve=0 opening=highest blocked=side"
                + " award=opponents fives=false spinner=false redeal=0 target=0 tie=nothing lead=opening"
                + " layout=line toes=4 chain=false rounds=0 blank=0 no-blank=false entry=0 threes=false"
                + " exact=false capicua=0 chuchazo=0 all-pass=0 first-pass=0 premios=false love=false play-out=false house=none");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Mexican Train                  | mexican-train
      MexicanTrain:chain=No          | mexican-train:chain=false
      puerto_rican 500               | puerto-rican-500
      Chicken–Foot                   | chicken-foot
      block:players=4,teams=yes      | block:players=4,teams=true
      block: draw = until playable   | block:draw=until-playable
      draw:No Blank=true,spinner=off | draw:no-blank=true
      """)
  void readsWhatPeopleTypeButNotInASaveOrAMap(String typed, String spec) {
    GameState state = GameState.deal(Rules.parse(spec), 1);
    Map<String, Object> map = new HashMap<>(state.view().toMap());
    map.put("rules", typed);

    assertThat(Rules.parse(typed)).hasToString(spec);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> GameState.parse(state.toString().replace(spec, typed)))
        .withMessageStartingWith("stored rules must read '" + spec + "'");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PlayerView.fromMap(map))
        .withMessageContaining("stored rules must read");
  }

  @Test
  void listsThePresets() {
    assertThat(words(Rules.presets()))
        .isEqualTo(
            "draw block partnership puerto-rican cuban pernambucano all-fives dominican"
                + " puerto-rican-500 jamaican kozel fives-and-threes mexican-train chicken-foot");
    assertThat(Rules.presets()).startsWith(Rules.draw(), Rules.block());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      draw         | draw=until-playable
      partnership  | players=4,teams=true,hand=7,target=100,lead=rotate
      puerto-rican | players=4,teams=true,hand=7,award=all,target=200,lead=winner
      cuban        | players=4,teams=true,set=9,hand=10,blocked=hand,target=100,lead=winner
      pernambucano | players=4,teams=true,hand=6,blocked=hand,award=finish,redeal=5,target=6,tie=double,lead=winner
      all-fives    | hand=9,draw=until-playable,opening=free,fives=true,spinner=true,target=250,lead=winner
      dominican        | players=4,teams=true,hand=7,blocked=blocker,award=all,target=200,lead=winner,capicua=25,all-pass=25,first-pass=25
      puerto-rican-500 | players=4,teams=true,hand=7,award=all,target=500,lead=winner,capicua=100,chuchazo=100,premios=true
      jamaican         | players=4,teams=true,hand=7,blocked=hand,award=one,target=6,tie=double,lead=winner,love=true
      kozel            | players=4,teams=true,hand=7,opening=lowest,award=losers,target=101,lead=winner,entry=13
      fives-and-threes | opening=free,award=out,target=61,lead=rotate,threes=true,exact=true
      mexican-train    | players=4,set=12,hand=15,draw=one,award=own,lead=rotate,layout=trains,chain=true,rounds=13
      chicken-foot     | players=4,set=9,hand=7,draw=one,award=own,lead=rotate,layout=foot,rounds=10,blank=50
      """)
  void aPresetEqualsItsOptionsSpelledOut(String preset, String options) {
    assertThat(Rules.parse(preset)).isEqualTo(Rules.parse("block:" + options)).hasToString(preset);
    assertThat(Rules.parse("block:" + options)).hasToString("block:" + options);
  }

  @ParameterizedTest
  @CsvSource({
    "draw:set=9, 7 5 5 5 5 5 5",
    "block:set=9, 7 5 5 5 5 5 5",
    "all-fives:set=9, 9 7 5 5 5 5 5",
    "'cuban:teams=false,set=12', 10 10 10 10 10 10 10",
    "mexican-train, 15 15 15 12 12 10 10",
    "chicken-foot, 7 7 7 7 7 7 6"
  })
  void theHandSizeFollowsTheNumberOfPlayers(Rules rules, String sizes) {
    assertThat(
            words(
                Stream.of(2, 3, 4, 5, 6, 7, 8)
                    .map(players -> rules.toBuilder().players(players).build().handSize())
                    .toList()))
        .isEqualTo(sizes);
  }

  @Test
  void aChosenHandSizeOutlastsAChangeOfPlayers() {
    assertThat(Rules.parse("draw:hand=6").toBuilder().players(3).build())
        .hasToString("draw:players=3,hand=6");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      draw:reserve=2,players=3            | draw:players=3,reserve=2
      draw:players=3,hand=5               | draw:players=3
      draw:players=3,hand=7               | draw:players=3,hand=7
      draw:draw=until-playable,set=6      | draw
      draw:draw=none                      | draw:draw=none
      mexican-train:players=8,hand=10     | mexican-train:players=8
      mexican-train:rounds=10,set=9,hand=9| mexican-train:set=9,hand=9
      chicken-foot:set=12,rounds=10       | chicken-foot:set=12,rounds=10
      chicken-foot:rounds=0,toes=6        | chicken-foot:toes=6,rounds=0
      block:lead=winner                   | block:lead=winner
      ' All-Fives : SPINNER = False '     | all-fives:spinner=false
      """)
  void printsThePresetAndThenWhatDiffersInAFixedOrder(String spec, String printed) {
    assertThat(Rules.parse(spec)).hasToString(printed);
  }

  @Test
  void theBuilderSetsEveryOptionInAnyOrder() {
    Rules rules =
        Rules.block().toBuilder()
            .teams(true)
            .reserve(20)
            .leadRule(LeadRule.ROTATE)
            .tieRule(TieRule.DOUBLE)
            .target(61)
            .redeal(4)
            .spinner(true)
            .fives(true)
            .awardRule(AwardRule.DIFFERENCE)
            .blockRule(BlockRule.HAND)
            .openingRule(OpeningRule.FREE)
            .drawRule(DrawRule.ONE)
            .handSize(8)
            .highestValue(9)
            .players(4)
            .build();

    assertThat(rules)
        .hasToString(
            "block:players=4,teams=true,set=9,hand=8,draw=one,reserve=20,opening=free,blocked=hand,"
                + "award=difference,fives=true,spinner=true,redeal=4,target=61,tie=double,lead=rotate");
    assertThat(
            List.of(
                rules.players(),
                rules.highestValue(),
                rules.handSize(),
                rules.reserve(),
                rules.redeal(),
                rules.target()))
        .containsExactly(4, 9, 8, 20, 4, 61);
    assertThat(
            List.<Object>of(
                rules.drawRule(),
                rules.openingRule(),
                rules.blockRule(),
                rules.awardRule(),
                rules.tieRule(),
                rules.leadRule()))
        .containsExactly(
            DrawRule.ONE,
            OpeningRule.FREE,
            BlockRule.HAND,
            AwardRule.DIFFERENCE,
            TieRule.DOUBLE,
            LeadRule.ROTATE);
    assertThat(List.of(rules.teams(), rules.fives(), rules.spinner())).containsOnly(true);
    assertThat(List.of(Rules.block().teams(), Rules.block().fives(), Rules.block().spinner()))
        .containsOnly(false);
  }

  @Test
  void laterOptionsHaveTheirBuilderMethodsAndGetters() {
    assertOption(
        "mexican-train:layout=foot",
        b -> b.layoutRule(LayoutRule.FOOT),
        Rules::layoutRule,
        LayoutRule.FOOT);
    assertOption("draw:toes=6", builder -> builder.toes(6), Rules::toes, 6);
    assertOption("draw:chain=true", builder -> builder.chain(true), Rules::chain, true);
    assertOption("draw:rounds=100", builder -> builder.rounds(100), Rules::rounds, 100);
    assertOption("draw:blank=100", builder -> builder.blank(100), Rules::blank, 100);
    assertOption("draw:no-blank=true", builder -> builder.noBlank(true), Rules::noBlank, true);
    assertOption("kozel:entry=20", builder -> builder.entry(20), Rules::entry, 20);
    assertOption("draw:threes=true", builder -> builder.threes(true), Rules::threes, true);
    assertOption(
        "fives-and-threes:exact=false", builder -> builder.exact(false), Rules::exact, false);
    assertOption("draw:capicua=1000", builder -> builder.capicua(1000), Rules::capicua, 1000);
    assertOption("draw:chuchazo=1", builder -> builder.chuchazo(1), Rules::chuchazo, 1);
    assertOption("draw:all-pass=2", builder -> builder.allPass(2), Rules::allPass, 2);
    assertOption("cuban:first-pass=3", builder -> builder.firstPass(3), Rules::firstPass, 3);
    assertOption("draw:premios=true", builder -> builder.premios(true), Rules::premios, true);
    assertOption("jamaican:love=false", builder -> builder.love(false), Rules::love, false);
  }

  private static <T> void assertOption(
      String spec, UnaryOperator<Rules.Builder> setter, Function<Rules, T> getter, T value) {
    Rules preset = Rules.parse(spec.substring(0, spec.indexOf(':')));
    Rules built = setter.apply(preset.toBuilder()).build();

    assertThat(built).hasToString(spec);
    assertThat(getter.apply(built)).isEqualTo(value).isNotEqualTo(getter.apply(preset));
  }

  @Test
  void saysWhichWayIsBetterAndWhetherThereAreRounds() {
    assertThat(words(Rules.presets().stream().filter(Rules::lowestWins).toList()))
        .isEqualTo("kozel mexican-train chicken-foot");
    assertThat(words(Rules.presets().stream().filter(Rules::isSingleRound).toList()))
        .isEqualTo("draw block");
  }

  @Test
  void builtRulesDoNotFollowTheirBuilder() {
    Rules.Builder builder = Rules.draw().toBuilder();
    Rules built = builder.build();
    builder.target(50).teams(true);

    assertThat(List.of(built.target(), Rules.draw().target())).containsOnly(0);
    assertThatIllegalArgumentException().isThrownBy(builder::build).withMessageContaining("teams");
  }

  @ParameterizedTest
  @CsvSource({"partnership, 2, 0 1 0 1", "draw:players=4, 4, 0 1 2 3", "draw:players=3, 3, 0 1 2"})
  void partnersSitOppositeEachOther(Rules rules, int sides, String sideBySeat) {
    assertThat(rules.sides()).isEqualTo(sides);
    assertThat(words(IntStream.range(0, rules.players()).mapToObj(rules::sideOf).toList()))
        .isEqualTo(sideBySeat);
    assertThatIndexOutOfBoundsException().isThrownBy(() -> rules.sideOf(rules.players()));
  }

  @Test
  void doubleNineHas55Tiles() {
    assertThat(Rules.parse("draw:set=9").tiles()).hasSize(55).isSorted().endsWith(Tile.of(9, 9));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "hand=2",
        "hand=14",
        "players=3,hand=9",
        "set=9,hand=27",
        "reserve=14",
        "set=9,reserve=41",
        "redeal=4",
        "hand=6,redeal=3",
        "target=10000",
        "award=finish",
        "fives=true",
        "tie=double"
      })
  void acceptsOptionsUpToTheirLimits(String options) {
    assertThat(Rules.parse("draw:" + options)).hasToString("draw:" + options);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      drwa                     | unknown rules 'drwa' (did you mean 'draw'?); expected draw, block, partnership,
      porto-rico               | unknown rules 'porto-rico' (did you mean 'puerto-rican'?)
      fives                    | unknown rules 'fives' (did you mean 'all-fives'?)
      matador                  | unknown rules 'matador'; expected draw,
      dxxx                     | unknown rules 'dxxx'; expected draw,
      ""                       | unknown rules ''; expected draw,
      draw:spiner=true         | unknown rule option 'spiner' (did you mean 'spinner'?); expected players, teams,
      draw:hand=5,HAND=5       | option 'hand' is repeated in 'draw:hand=5,HAND=5'
      draw:                    | expected key=value, not '', in 'draw:'
      draw:fives               | expected key=value, not 'fives', in 'draw:fives'
      draw:fives=ja            | unknown fives value 'ja'; expected false, true
      draw:draw=yes            | unknown draw value 'yes'
      draw:no blank=no,no-blank=yes | option 'no-blank' is repeated
      draw:draw=once           | unknown draw value 'once' (did you mean 'one'?); expected none, until-playable, one
      draw:hand=many           | hand must be a small whole number, not 'many'
      draw:target=99999999999  | target must be a small whole number, not '99999999999'
      draw:players=1           | players must be from 2 to 8, not 1
      draw:players=9           | players must be from 2 to 8, not 9
      draw:teams=true          | teams=true needs players=4, not 2
      partnership:players=3    | teams=true needs players=4, not 3
      draw:set=7               | set must be 6, 9 or 12, not 7
      draw:hand=1              | hand must be at least 2, not 1
      draw:hand=15             | 2 hands of 15 need more than the 28 tiles of the set; hand can be at most 14
      cuban:hand=14            | 4 hands of 14 need more than the 55 tiles of the set; hand can be at most 13
      draw:hand=2147483647     | 2 hands of 2147483647 need more than the 28 tiles
      draw:reserve=15          | reserve must be from 0 to the 14 tiles of the boneyard, not 15
      draw:reserve=-1          | reserve must be at least 0, not -1
      draw:redeal=3            | redeal must be 0 or at least half of hand (4)
      draw:redeal=-1           | redeal must be at least 0, not -1
      all-fives:award=finish   | award=finish cannot go with fives=true
      draw:target=10001        | target must be from 0 to 10000, not 10001
      draw:target=-1           | target must be from 0 to 10000, not -1
      draw:toes=5              | toes must be 4 or 6, not 5
      draw:rounds=101          | rounds must be from 0 to 100, not 101
      draw:blank=101           | blank must be from 0 to 100, not 101
      kozel:entry=21           | entry must be from 0 to 20, not 21
      draw:capicua=1001        | capicua must be from 0 to 1000, not 1001
      partnership:no-blank=true      | 4 hands of 7 need more than the 27 tiles of the set that are not set aside
      mexican-train:set=9            | 4 hands of 15 need more than the 54 tiles of the set that are not set aside
      draw:no-blank=true,reserve=14  | reserve must be from 0 to the 13 tiles of the boneyard, not 14
      draw:no-blank=true,redeal=5    | redeal=5 cannot go with no-blank=true
      chicken-foot:redeal=5          | redeal=5 cannot go with layout=foot
      all-fives:threes=true          | threes=true cannot go with fives=true
      all-fives:award=one            | award=one cannot go with fives=true
      all-fives:award=out            | award=out cannot go with fives=true
      all-fives:award=own            | fives=true cannot go with award=own
      kozel:threes=true              | threes=true cannot go with award=losers
      kozel:premios=true             | premios=true cannot go with award=losers
      jamaican:capicua=1             | capicua=1 cannot go with award=one
      pernambucano:chuchazo=1        | chuchazo=1 cannot go with award=finish
      fives-and-threes:all-pass=1    | all-pass=1 cannot go with award=out
      draw:first-pass=25             | first-pass=25 needs teams=true, not teams=false
      draw:exact=true                | exact=true needs award=one or award=out, not award=opponents
      jamaican:award=out             | love=true needs award=one, not award=out
      jamaican:target=7              | love=true needs a target of at most 6, not target=7
      jamaican:threes=true           | threes=true cannot go with love=true
      jamaican:exact=true            | exact=true cannot go with love=true
      draw:layout=foot,fives=true    | fives=true cannot go with layout=foot
      draw:layout=foot,threes=true   | threes=true cannot go with layout=foot
      draw:layout=trains,capicua=1   | capicua=1 cannot go with layout=trains
      mexican-train:spinner=true     | spinner=true cannot go with layout=trains
      mexican-train:no-blank=true    | no-blank=true cannot go with layout=trains
      mexican-train:award=one,love=true | love=true cannot go with layout=trains
      mexican-train:award=finish     | award=finish cannot go with layout=trains
      mexican-train:award=out        | award=out cannot go with layout=trains
      mexican-train:blocked=blocker  | blocked=blocker cannot go with layout=trains
      """)
  void refusesASpecWithTheReason(String spec, String reason) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Rules.parse(spec))
        .withMessageStartingWith(reason);
  }
}
