package games.domino.core.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import games.domino.core.AnyGame;
import games.domino.core.Arm;
import games.domino.core.End;
import games.domino.core.GameState;
import games.domino.core.IllegalMoveException;
import games.domino.core.LayoutRule;
import games.domino.core.Line;
import games.domino.core.Match;
import games.domino.core.Move;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.Tables;
import games.domino.core.player.Player;
import games.domino.core.player.Players;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;

@PropertyDefaults(tries = 300)
class GamePropertyTest implements AnyGame {
  @Property(seed = "1")
  void everyStateKeepsTheInvariants(@ForAll("statesOfEveryKind") GameState state) {
    Invariants.check(state);
  }

  @Property(seed = "2")
  void theLineSaysWhatTheBoardDoes(@ForAll("statesOfEveryKind") GameState state) {
    Assume.that(state.rules().layoutRule() == LayoutRule.LINE);
    Line line = state.line();
    List<Arm> arms = state.board().arms();

    assertThat(line.opening()).isEqualTo(state.board().center());
    assertThat(line.ends()).hasSameSizeAs(arms);
    assertThat(line.endTotal()).isEqualTo(arms.stream().mapToInt(Arm::count).sum());
    for (Arm arm : arms) {
      End end = arm.end().orElseThrow();
      assertThat(line.arm(end)).isEqualTo(arm.tiles());
      assertThat(line.ends()).containsEntry(end, arm.value());
      assertThat(line.counts()).containsEntry(end, arm.count());
      assertThat(arm.number() < 2 ? line.opening() : line.spinner()).contains(arm.root());
    }
  }

  @Property(seed = "3", tries = 100)
  void playRefusesWhatWhyIllegalExplains(@ForAll("statesOfEveryKind") GameState state) {
    for (Move move : Tables.attempts(state, state.turn())) {
      IllegalMoveException refused =
          catchThrowableOfType(IllegalMoveException.class, () -> state.play(move).turn());

      assertThat(Optional.ofNullable(refused).map(IllegalMoveException::reason))
          .isEqualTo(state.whyIllegal(state.turn(), move));
    }
  }

  @Property(seed = "4")
  void everyRoundEnds(@ForAll("rules") Rules rules, @ForAll long seed) {
    // Each tile is drawn and placed at most once, with at most two circuits of passes after each.
    int mostMoves = 2 * rules.tiles().size() * (1 + 2 * rules.players());
    RandomGenerator random = Seeds.generator(seed);
    GameState state = GameState.deal(rules, seed);
    for (int moves = 0; moves < mostMoves && !state.isOver(); moves++) {
      state = state.play(Players.random().choose(state.view(), random));
    }

    assertThat(state.outcome()).isPresent();
  }

  @Property(seed = "5")
  void aMatchIsOverExactlyWhenItsRulesSaySo(@ForAll("unusualMatches") Match match) {
    Rules rules = match.rules();
    boolean resigned = match.toString().contains("resign:");
    boolean reached =
        rules.target() > 0 && Collections.max(match.view().scores()) >= rules.target();
    boolean lastRound =
        rules.isSingleRound() || match.round().context().round() + 1 == rules.rounds();

    assertThat(match.isOver())
        .isEqualTo(resigned || reached || (lastRound && match.round().isOver()))
        .isEqualTo(match.outcome().isPresent());
    assertThat(match.spectatorView().matchOutcome()).isEqualTo(match.outcome());
  }

  @Property(seed = "6")
  void playOutEqualsTheLoopAndLeavesTheGeneratorWhereTheLoopDoes(
      @ForAll("statesOfEveryKind") GameState state, @ForAll long seed) {
    Player outsider = (view, random) -> Players.random().choose(view, random);
    for (Player player : List.of(Players.random(), Players.heaviestTile(), outsider)) {
      RandomGenerator looped = Seeds.generator(seed);
      RandomGenerator direct = Seeds.generator(seed);
      GameState end = state;
      while (!end.isOver()) {
        end = end.play(player.choose(end.view(), looped));
      }

      assertSameGame(state.playOut(player, direct), end);
      assertThat(direct.nextLong()).isEqualTo(looped.nextLong());
    }
  }

  @Property(seed = "7")
  void playOutGivesEachSeatItsOwnPlayerAndGenerator(
      @ForAll("statesOfEveryKind") GameState state, @ForAll long seed) {
    int seats = state.rules().players();
    Player second = seed % 4 == 0 ? Players.tracker() : Players.heaviestTile();
    List<Player> players =
        IntStream.range(0, seats).mapToObj(seat -> seat == 1 ? second : Players.random()).toList();
    List<RandomGenerator> looped = generators(seed, seats);
    List<RandomGenerator> direct = generators(seed, seats);
    GameState end = state;
    while (!end.isOver()) {
      end = end.play(players.get(end.turn()).choose(end.view(), looped.get(end.turn())));
    }

    assertSameGame(state.playOut(players, direct), end);
    assertThat(direct)
        .map(RandomGenerator::nextLong)
        .isEqualTo(looped.stream().map(RandomGenerator::nextLong).toList());
  }

  @Property(seed = "8")
  void playForcedStopsAtTheFirstChoice(@ForAll("statesOfEveryKind") GameState state) {
    GameState expected = state;
    while (expected.legalMoves().size() == 1) {
      expected = expected.play(expected.legalMoves().get(0));
    }

    assertSameGame(state.playForced(), expected);
  }

  /** Equal states have the same moves, but a fast path could still get the rest wrong. */
  private static void assertSameGame(GameState state, GameState expected) {
    assertThat(state).isEqualTo(expected);
    assertThat(state.view().toMap()).isEqualTo(expected.view().toMap());
  }

  private static List<RandomGenerator> generators(long seed, int count) {
    return IntStream.range(0, count).mapToObj(n -> Seeds.generator(seed + n)).toList();
  }
}
