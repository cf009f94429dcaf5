package games.domino.core;

import static games.domino.core.Tables.tiles;
import static games.domino.core.Tables.words;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TileTest {
  @Test
  void hasItsLowHalfFirstHoweverItIsWritten() {
    Tile tile = Tile.of(5, 3);

    assertThat(tile).hasToString("3-5").isSameAs(Tile.parse("3-5")).isSameAs(Tile.parse(" 5-3 "));
    assertThat(List.of(tile.low(), tile.high(), tile.pips())).containsExactly(3, 5, 8);
  }

  @Test
  void knowsItsHalves() {
    Tile tile = Tile.of(3, 5);

    assertThat(IntStream.rangeClosed(0, 9).filter(tile::has)).containsExactly(3, 5);
    assertThat(tile.otherHalf(3)).isEqualTo(5);
    assertThat(tile.otherHalf(5)).isEqualTo(3);
    assertThat(tile.isDouble()).isFalse();
    assertThat(Tile.of(4, 4).isDouble()).isTrue();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> tile.otherHalf(4))
        .withMessage("3-5 has no half that shows 4");
  }

  @Test
  void sortsByLowHalfThenHighHalf() {
    assertThat(words(tiles("9-9 1-1 10-10 0-12 0-9 1-2 0-0").stream().sorted().toList()))
        .isEqualTo("0-0 0-9 0-12 1-1 1-2 9-9 10-10");
  }

  @ParameterizedTest
  @CsvSource({"-1, 0", "0, -1", "13, 3", "3, 13"})
  void refusesHalvesOutsideTheLargestSet(int first, int second) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Tile.of(first, second))
        .withMessage("no tile %s-%s: each half must be from 0 to 12", first, second);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "", "3", "35", "3:5", "3-", "a-5", "3-a", "/-5", "3-:", "13-1", "01-1", "3-55", "3-5L",
        "٣-٥"
      })
  void refusesOtherText(String text) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Tile.parse(text))
        .withMessageStartingWith("'" + text + "' is not a tile; expected");
  }
}
