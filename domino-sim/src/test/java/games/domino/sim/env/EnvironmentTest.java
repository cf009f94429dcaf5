package games.domino.sim.env;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import games.domino.core.MatchOutcome;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.player.Player;
import games.domino.core.player.Players;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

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
