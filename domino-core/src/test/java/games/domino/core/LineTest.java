package games.domino.core;

import static games.domino.core.Tables.round;
import static games.domino.core.Tables.words;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LineTest {
  private static final String TILES = "2-5 3-3 1-2 3-6 0-0 / 3-5 3-4 1-3 4-4 0-4";

  @Test
  void isEmptyBeforeTheOpening() {
    Line line = round("all-fives", TILES, "").line();

    assertThat(line.opening()).isEmpty();
    assertThat(line.spinner()).isEmpty();
    assertThat(line.tiles()).isEmpty();
    assertThat(line).hasToString("");
  }

  @Test
  void laysEachArmOutFromTheInside() {
    Line line = round("all-fives", TILES, "2-5 3-5R 3-3R 3-4R 1-2L 1-3L 3-6D").line();

    assertThat(line.opening()).contains(Tile.of(2, 5));
    assertThat(line.spinner()).contains(Tile.of(3, 3));
    assertThat(Stream.of(End.values()).map(end -> words(line.arm(end))))
        .containsExactly("2-1 1-3", "5-3 3-3 3-4", "", "3-6");
    assertThat(line.arm(End.LEFT).get(0))
        .extracting(PlacedTile::tile, PlacedTile::inner, PlacedTile::outer)
        .containsExactly(Tile.of(1, 2), 2, 1);
    assertThat(words(line.tiles())).isEqualTo("2-5 3-5 3-3 3-4 1-2 1-3 3-6");
    assertThat(line).hasToString("3-1 1-2 2-5 5-3 3-3 3-4 D: 3-6");
  }

  @Test
  void drawsAndPassesLeaveItAsItWas() {
    String tiles = "6-6 0-0 / 1-2 1-3 / 4-5";
    Line line = round("draw:draw=one", tiles, "6-6 draw pass").line();

    assertThat(line).isEqualTo(round("draw:draw=one", tiles, "6-6").line()).hasToString("6-6");
    assertThat(line.endTotal()).isEqualTo(12);
  }
}
