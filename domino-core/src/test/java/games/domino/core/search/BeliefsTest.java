package games.domino.core.search;

import static games.domino.core.Tables.round;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import games.domino.core.GameState;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.Tile;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BeliefsTest {
  @Test
  void aHigherDoubleThanTheOpeningWasNotDealtButMayHaveBeenDrawn() {
    GameState state = round("draw", "5-5 0-1 0-2 / 1-2 1-3 1-4 / 6-6 3-5", "5-5 draw draw 3-5L");
    Tile sixes = Tile.of(6, 6);

    assertThat(samples(state, 500))
        .noneMatch(sample -> sample.deal().hand(1).contains(sixes))
        .anyMatch(sample -> sample.hand(1).contains(sixes));
  }

  @Test
  void aSeatThatDrewMayLaterDrawTheSuitThatItLacked() {
    GameState state =
        round(
            "draw",
            "6-6 0-6 3-4 2-2 / 1-2 1-5 2-5 5-5 / 3-6 2-6 0-1",
            "6-6 draw 3-6L 0-6R draw draw 0-1R");
    List<GameState> samples = samples(state, 500);

    assertThat(samples)
        .noneMatch(sample -> sample.deal().hand(1).stream().anyMatch(tile -> tile.has(6)))
        .noneMatch(sample -> sample.hand(1).stream().anyMatch(tile -> tile.has(3) || tile.has(0)))
        .anyMatch(sample -> sample.hand(1).stream().anyMatch(tile -> tile.has(6)));
  }

  @Test
  void aPassSaysNothingOfATrainThatIsClosedToTheSeat() {
    GameState state =
        round(
            "mexican-train:players=2,set=6,hand=5,chain=false,draw=none",
            "1-6 0-0 / 2-3 3-4",
            "1-6@0 pass");

    assertThat(samples(state, 200))
        .flatMap(sample -> sample.hand(1))
        .noneMatch(tile -> tile.has(6))
        .anyMatch(tile -> tile.has(1));
  }

  @Test
  void thePassThatEndsAFirstTurnSaysNothing() {
    GameState state =
        round("mexican-train:players=2,set=6,hand=5", "1-6 0-0 / 2-6 3-4", "1-6@0 pass 2-6@1 pass");

    assertThat(samples(state, 500).stream().map(sample -> sample.hand(1).get(0)).distinct())
        .containsExactlyInAnyOrderElementsOf(state.view(0).unseenTiles())
        .doesNotContain(Tile.of(6, 6));
  }

  @Test
  void theTilesStillFaceDownLieInAnyOrder() {
    GameState state = GameState.deal(Rules.parse("draw:hand=12,opening=free"), 1);
    List<GameState> samples = samples(state, 3200);

    for (int place = 0; place < state.boneyard().size(); place++) {
      Multiset<Tile> found = HashMultiset.create();
      for (GameState sample : samples) {
        found.add(sample.boneyard().get(place));
      }
      assertThat(state.view().unseenTiles())
          .hasSize(16)
          .allSatisfy(tile -> assertThat(found.count(tile)).isBetween(145, 255));
    }
  }

  private static List<GameState> samples(GameState state, int count) {
    Beliefs beliefs = Beliefs.of(state.view(0));
    RandomGenerator random = Seeds.generator(1);
    return Stream.generate(() -> beliefs.sample(random)).limit(count).toList();
  }
}
