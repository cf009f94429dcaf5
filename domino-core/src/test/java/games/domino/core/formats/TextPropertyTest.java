package games.domino.core.formats;

import static games.domino.core.Tables.finishRound;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import games.domino.core.AnyGame;
import games.domino.core.Deal;
import games.domino.core.GameState;
import games.domino.core.Match;
import games.domino.core.Move;
import games.domino.core.Outcome;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.Tile;
import games.domino.core.player.Players;
import games.domino.core.testkit.DominoArbitraries;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import net.jqwik.api.Assume;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;

@PropertyDefaults(tries = 200)
class TextPropertyTest implements AnyGame {
  @Example
  void everyTileAndMoveReadsBack() {
    DominoArbitraries.tiles().forEachValue(tile -> assertReadsBack(tile, Tile::parse));
    DominoArbitraries.moves().forEachValue(move -> assertReadsBack(move, Move::parse));
  }

  @Property(seed = "1")
  void rulesReadBackAndRebuild(@ForAll("rules") Rules rules) {
    assertReadsBack(rules, Rules::parse);
    assertThat(rules.toBuilder().build()).isEqualTo(rules).hasToString(rules.toString());
  }

  @Property(seed = "2")
  void finishedRoundsTheirDealsAndOutcomesReadBack(@ForAll("finishedStates") GameState state) {
    assertReadsBack(state, GameState::parse);
    assertReadsBack(state.deal(), Deal::parse);
    assertReadsBack(state.outcome().orElseThrow(), Outcome::parse);
  }

  @Property(seed = "3")
  void matchesAndTheirRoundsReadBack(@ForAll("unusualMatches") Match match) {
    assertReadsBack(match, Match::parse);
    assertReadsBack(match.round(), GameState::parse);
  }

  @Property(seed = "4")
  void aRestoredMatchDealsTheSameLaterRounds(@ForAll("unusualMatches") Match match) {
    Match between = finishRound(match);
    Assume.that(!between.isOver());

    assertThat(finishRound(Match.parse(match.toString())).nextRound())
        .isEqualTo(between.nextRound());
  }

  @Property(seed = "5")
  void aSaveWithOneCharacterChangedIsReadOrRefusedButNeverCrashes(
      @ForAll("unusualMatches") Match match, @ForAll Random random) {
    damage(match.toString(), Match::parse, random);
    damage(match.round().toString(), GameState::parse, random);
  }

  @Property(seed = "6")
  void anArrangedRoundReadsBackUnlessItIsDamaged(
      @ForAll("arrangedStates") GameState state, @ForAll Random random) {
    assertReadsBack(state, GameState::parse);
    damage(state.toString(), GameState::parse, random);
  }

  @Property(seed = "7", tries = 1000)
  void everyOutcomeThatCanHappenReadsBack(@ForAll("statesOfEveryKind") GameState state) {
    assertReadsBack(
        state.playOut(Players.random(), Seeds.generator(1)).outcome().orElseThrow(),
        Outcome::parse);
  }

  @Property(seed = "8")
  void aSaveThatIsCutShortIsRefused(
      @ForAll("statesOfEveryKind") GameState state,
      @ForAll("unusualMatches") Match match,
      @ForAll Random random) {
    cut(state.toString(), GameState::parse, random);
    cut(match.toString(), Match::parse, random);
  }

  @Property(seed = "9")
  void aPlainGameIsSavedInVersionOneUnderAnyRules(@ForAll("matches") Match match) {
    assertThat(match.toString()).startsWith("domino-match/1 ");
    assertThat(match.rounds()).allMatch(round -> round.toString().startsWith("domino-round/1 "));
  }

  private static void cut(String save, Function<String, ?> parser, Random random) {
    for (int lost : List.of(1, 2, 1 + random.nextInt(save.length()))) {
      String prefix = save.substring(0, save.length() - lost);
      assertThatIllegalArgumentException().as(prefix).isThrownBy(() -> parser.apply(prefix));
    }
  }

  private static <T> void damage(String save, Function<String, T> parser, Random random) {
    String alphabet = "0123456789-|;/=,: LRUDx@";
    StringBuilder damaged = new StringBuilder(save);
    // Near the start, where the fields with most structure are.
    damaged.setCharAt(
        random.nextInt(Math.min(save.length(), 300)),
        alphabet.charAt(random.nextInt(alphabet.length())));
    T read;
    try {
      read = parser.apply(damaged.toString());
    } catch (IllegalArgumentException refused) {
      assertThat(refused).isNotInstanceOf(NumberFormatException.class).message().isNotBlank();
      return;
    }
    assertReadsBack(read, parser);
  }

  private static <T> void assertReadsBack(T value, Function<String, T> parser) {
    assertThat(parser.apply(value.toString()))
        .isEqualTo(value)
        .hasSameHashCodeAs(value)
        .hasToString(value.toString());
  }
}
