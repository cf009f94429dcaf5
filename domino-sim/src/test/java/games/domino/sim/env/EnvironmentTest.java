package games.domino.sim.env;

import static java.util.Collections.max;
import static java.util.Collections.min;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import com.google.common.primitives.Bytes;
import games.domino.core.GameState;
import games.domino.core.Match;
import games.domino.core.MatchOutcome;
import games.domino.core.PlayedMove;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.Tile;
import games.domino.core.player.Player;
import games.domino.core.player.Players;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class EnvironmentTest {
  private static Rig against(Player opponent, Rules rules, int size) {
    return new Rig(rules, size, builder -> builder.opponent(() -> opponent));
  }

  @ParameterizedTest
  @MethodSource("games.domino.core.Rules#presets")
  void theBuffersHoldTheViewOfAChoiceOrOfTheEnd(Rules rules) {
    for (Rig rig : List.of(against(Players.random(), rules, 2), new Rig(rules, 2, self -> self))) {
      rig.environment.reset(3);
      for (int endings = 0; endings < 3; endings += rig.ended[1]) {
        boolean restarts = rig.hasEnded(1);
        rig.step(Players.random());

        PlayerView view = rig.environment.view(1);
        assertArrayEquals(rig.encoder.observation(view), rig.observation(1));
        assertArrayEquals(rig.encoder.mask(view), rig.mask(1));
        assertThat(rig.seats[1]).isEqualTo(view.seat());
        assertThat(rig.hasEnded(1)).isEqualTo(view.matchOutcome().isPresent());
        assertThat(view.legalMoves().size() >= 2).isEqualTo(!rig.hasEnded(1));
        assertThat(restarts && rig.hasEnded(1)).isFalse();
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "block | [1, -1] [-1, 1] [0, 0]",
        "partnership:target=0 | [1, -1, 1, -1] [-1, 1, -1, 1] [0, 0, 0, 0]",
        "block:players=3,award=one,rounds=2 | [1, -1, -1] [0, 0, -1] [-1, 0, 0]",
        "kozel | [1, -1, 1, -1] [-1, 1, -1, 1]"
      })
  void rewardsFollowTheOutcome(String spec, String someResults) {
    Rules rules = Rules.parse(spec);
    Rig rig = new Rig(rules, 1, self -> self);
    rig.environment.reset(0);
    Set<String> results = new HashSet<>();
    for (int step = 0; step < 5000; step++) {
      rig.step(Players.random());
      MatchOutcome outcome = rig.environment.view(0).matchOutcome().orElse(null);
      List<Integer> rewards = new ArrayList<>();
      for (int seat = 0; seat < rules.players(); seat++) {
        int best = outcome != null && outcome.bestSides().size() == 1 ? 1 : 0;
        int due = outcome == null || outcome.bestSides().contains(rules.sideOf(seat)) ? best : -1;
        assertThat(rig.reward(0, seat)).isEqualTo(due);
        rewards.add(due);
      }
      if (outcome != null) {
        results.add(rewards.toString());
      }
    }
    assertThat(results).contains(someResults.split("(?<=]) "));
  }

  @Test
  void aGameDependsOnItsOwnSeedAlone() {
    Rig batch = against(Players.random(), Rules.draw(), 4);
    Rig alone = against(Players.random(), Rules.draw(), 1);
    batch.environment.reset(10);
    alone.environment.reset(12);
    for (int step = 0; step < 100; step++) {
      assertArrayEquals(alone.observation(0), batch.observation(2));
      assertThat(batch.observation(1)).isNotEqualTo(batch.observation(2));
      batch.step(Players.heaviestTile());
      alone.step(Players.heaviestTile());
    }
  }

  @Test
  void theCallerGetsEverySeatInTimeButOnlyItsOwnInAnEpisode() {
    Rules rules = Rules.parse("partnership");
    Rig side = against(Players.random(), rules, 1);
    Rig seat =
        new Rig(rules, 1, builder -> builder.opponent(Players::random).partner(Players::random));

    assertThat(seatsOfEpisodes(side)).containsOnly(Set.of(0, 2), Set.of(1, 3));
    assertThat(seatsOfEpisodes(seat)).containsOnly(Set.of(0), Set.of(1), Set.of(2), Set.of(3));
    assertThat(seatsOfEpisodes(new Rig(rules, 1, self -> self))).containsOnly(Set.of(0, 1, 2, 3));
  }

  private static List<Set<Integer>> seatsOfEpisodes(Rig rig) {
    List<Set<Integer>> episodes = new ArrayList<>();
    for (int seed = 0; seed < 20; seed++) {
      Set<Integer> seats = new HashSet<>();
      for (rig.environment.reset(seed); !rig.hasEnded(0); rig.step(Players.random())) {
        seats.add(rig.seats[0]);
      }
      episodes.add(seats);
    }
    return episodes;
  }

  @Test
  void anIllegalActionIsNamedAndNoGameMoves() {
    Rig rig = against(Players.random(), Rules.draw(), 3);
    rig.environment.reset(0);
    PlayerView first = rig.environment.view(0);
    int[] actions = rig.actionsOf(Players.random());
    for (int illegal : new int[] {-1, 56, 57, 58}) {
      actions[2] = illegal;
      assertThatIllegalArgumentException()
          .isThrownBy(() -> rig.environment.step(IntBuffer.wrap(actions)))
          .withMessageStartingWith("environment 2: action " + illegal + " is not legal; the legal");
    }
    assertThat(rig.environment.view(0)).isEqualTo(first);
  }

  @ParameterizedTest
  @ValueSource(strings = {"block:hand=2", "partnership", "chicken-foot:rounds=2"})
  void theCallerAsAnotherPlayerGivesThatPlayersEpisodes(String spec) {
    Rules rules = Rules.parse(spec);
    Rig built = new Rig(rules, 3, builder -> everyOtherSeat(builder, rules, Players::heaviestTile));
    Rig asked = new Rig(rules, 3, builder -> everyOtherSeat(builder, rules, Environment.CALLER));
    built.environment.reset(0);
    asked.environment.reset(0);
    Set<Byte> answered = new HashSet<>();
    for (int step = 0; step < 200; step++) {
      while (Bytes.asList(asked.ended).stream().anyMatch(status -> status > Environment.ENDED)) {
        byte[] skipped = new byte[3];
        for (int game = 0; game < 3; game++) {
          skipped[game] = (byte) (asked.ended[game] > Environment.ENDED ? 0 : 1);
          answered.add(asked.ended[game]);
        }
        int[] actions = asked.actionsOf(Players.heaviestTile());
        asked.environment.step(IntBuffer.wrap(actions), ByteBuffer.wrap(skipped));
      }
      assertArrayEquals(built.observations, asked.observations);
      assertArrayEquals(built.rewards, asked.rewards);
      assertArrayEquals(built.ended, asked.ended);
      built.step(Players.heaviestTile());
      asked.step(Players.heaviestTile());
    }
    assertThat(answered).contains(Environment.OPPONENT);
    assertThat(answered.contains(Environment.PARTNER)).isEqualTo(rules.teams());
  }

  private static Environment.Builder everyOtherSeat(
      Environment.Builder builder, Rules rules, Supplier<Player> player) {
    return (rules.teams() ? builder.partner(player) : builder).opponent(player);
  }

  @ParameterizedTest
  @ValueSource(strings = {"draw", "draw:players=3,rounds=3", "chicken-foot:rounds=2"})
  void theLeadIsOverTheBestOtherSide(String spec) {
    Rules rules = Rules.parse(spec);
    Rig rig = new Rig(rules, 1, Environment.Builder::rewardLead);
    for (int seed = 0; seed < 10; seed++) {
      for (rig.environment.reset(seed); !rig.hasEnded(0); rig.step(Players.random())) {
        assertThat(rig.rewards).containsOnly(0);
      }
      for (int seat = 0; seat < rules.players(); seat++) {
        List<Integer> others = new ArrayList<>(rig.environment.view(0).scores());
        int own = others.remove(seat);
        assertThat(rig.reward(0, seat))
            .isEqualTo(rules.lowestWins() ? min(others) - own : own - max(others));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"draw, false, 1", "draw, true, 168", "draw:target=100, true, 268"})
  void aResignationIsALostGame(String spec, boolean lead, int loss) {
    Rig rig = new Rig(Rules.parse(spec), 2, builder -> lead ? builder.rewardLead() : builder);
    rig.environment.reset(0);
    int seat = rig.seats[1];

    rig.environment.resign(1);

    assertThat(rig.ended).containsExactly(Environment.LEARNER, Environment.ENDED);
    assertThat(rig.seats[1]).isEqualTo(seat);
    assertThat(rig.reward(1, seat)).isEqualTo(-loss);
    assertThat(rig.reward(1, 1 - seat)).isEqualTo(loss);
  }

  @Test
  void theHiddenTilesAreTheHandsAndTheOrderOfTheBoneyard() {
    Rules rules = Rules.parse("draw:players=3,opening=free,hand=4");
    Rig rig = new Rig(rules, 1, self -> self);
    rig.environment.reset(4);
    rig.step(Players.random());
    GameState dealt = Match.start(rules, Seeds.generator(4).nextLong()).round();
    PlayerView view = rig.environment.view(0);
    GameState round = dealt.playAll(view.history().stream().map(PlayedMove::move).toList());
    FloatBuffer hidden = FloatBuffer.allocate(4 * 28);

    rig.environment.writeHiddenTiles(hidden);

    assertThat(view.seat()).isNotZero();
    for (int n = 0; n < 28; n++) {
      Tile tile = rules.tiles().get(n);
      for (int later = 0; later < 3; later++) {
        boolean holds = round.hand((view.seat() + later) % 3).contains(tile);
        assertThat(hidden.get(later * 28 + n)).isEqualTo(holds ? 1 : 0);
      }
      int place = round.boneyard().indexOf(tile) + 1;
      assertThat(hidden.get(3 * 28 + n)).isEqualTo(place == 0 ? 0 : 1f / place);
    }
  }

  @Test
  void buffersAreUsedFromTheirPositions() {
    Rig rig = against(Players.random(), Rules.draw(), 1);
    FloatBuffer observations = FloatBuffer.allocate(5 + rig.observations.length).position(5);
    Environment shifted =
        build(Environment.builder(rig.encoder, 1).opponent(Players::random), observations);
    rig.environment.reset(0);
    shifted.reset(0);
    int action = rig.actionsOf(Players.random())[0];

    rig.environment.step(IntBuffer.wrap(new int[] {action}));
    shifted.step(IntBuffer.wrap(new int[] {-1, action}).position(1));

    assertThat(observations).isEqualTo(FloatBuffer.wrap(rig.observations));
  }

  @Test
  void misuseIsExplained() {
    Rig rig = against(Players.random(), Rules.draw(), 2);
    Environment.Builder builder = Environment.builder(rig.encoder, 1);

    assertThatIllegalStateException()
        .isThrownBy(() -> rig.environment.step(IntBuffer.allocate(2)))
        .withMessage("environment 0 must be reset first");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> rig.environment.step(IntBuffer.allocate(3)))
        .withMessage("2 environments need an action each, not 3 in all");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Environment.builder(rig.encoder, 0))
        .withMessageContaining("at least 1");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> builder.partner(Players::random))
        .withMessageContaining("no teams");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> build(builder, FloatBuffer.allocate(7)))
        .withMessageContaining("observations has room for 7 numbers, but needs 181");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> build(builder, FloatBuffer.allocate(181).asReadOnlyBuffer()))
        .withMessageContaining("read-only");
  }

  private static Environment build(Environment.Builder ofOneDraw, FloatBuffer observations) {
    return ofOneDraw.build(
        observations,
        ByteBuffer.allocate(58),
        IntBuffer.allocate(1),
        FloatBuffer.allocate(2),
        ByteBuffer.allocate(1));
  }
}
