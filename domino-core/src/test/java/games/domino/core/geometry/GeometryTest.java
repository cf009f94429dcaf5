package games.domino.core.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import games.domino.core.Board;
import games.domino.core.GameState;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.Tile;
import games.domino.core.player.Players;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GeometryTest {
  private static final Board EMPTY = GameState.deal(Rules.draw(), 1).board();

  private static Board finished(String rules) {
    return GameState.deal(Rules.parse(rules), 1)
        .playOut(Players.heaviestTile(), Seeds.generator(1))
        .board();
  }

  @Test
  void theFirstTileGoesInTheMiddle() {
    Geometry geometry = Geometry.of(EMPTY, 390, 450, 12);

    assertThat(geometry.tileWidth()).isEqualTo(30);
    assertThat(geometry.tiles()).isEmpty();
    assertThat(geometry.spots()).containsExactly(new Box(165, 210, 60, 30));
  }

  @Test
  void aTilePointsFromItsLowHalfToItsHighHalf() {
    LaidTile laid = new LaidTile(Tile.of(2, 5), new Box(10, 20, 30, 60), Direction.UP);

    assertThat(laid.lowHalf()).isEqualTo(new Box(10, 50, 30, 30));
    assertThat(laid.highHalf()).isEqualTo(new Box(10, 20, 30, 30));
    assertThat(Direction.values()).extracting(Direction::degrees).containsExactly(0, 90, 180, 270);
  }

  @ParameterizedTest
  @ValueSource(strings = {"draw", "cuban", "all-fives", "mexican-train", "chicken-foot"})
  void aWholeRoundFitsAPhone(String rules) {
    assertThat(Geometry.of(finished(rules), 360, 420, 10).bounds())
        .isEqualTo(new Box(0, 0, 360, 420));
  }

  @Test
  void aLineThatCannotFitScrollsOnlyUpAndDown() {
    Geometry geometry = Geometry.of(finished("cuban"), 360, 200, 30);

    assertThat(geometry.tileWidth()).isEqualTo(30);
    assertThat(geometry.bounds().width()).isEqualTo(360);
    assertThat(geometry.bounds().height()).isGreaterThan(200);
  }

  @Test
  void eachTrainHasALabelInOrderFromTheTop() {
    Geometry geometry = Geometry.of(finished("mexican-train"), 360, 420, 12);

    assertThat(geometry.labels()).hasSize(5).allMatch(label -> label.width() >= 60);
    assertThat(geometry.labels()).extracting(Box::y).isSorted();
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, -1, Double.NaN, Double.POSITIVE_INFINITY, 1e300, 1e-300})
  void aBadSizeIsRefusedByName(double size) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Geometry.of(EMPTY, size, 420, 12))
        .withMessageStartingWith("width must be a positive number")
        .withMessageEndingWith("but is " + size);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Geometry.of(EMPTY, 360, size, 12))
        .withMessageStartingWith("height must");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Geometry.of(EMPTY, 360, 420, size))
        .withMessageStartingWith("smallestTileWidth must");
  }
}
