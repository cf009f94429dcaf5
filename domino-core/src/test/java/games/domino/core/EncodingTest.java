package games.domino.core;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.bits.Tiles;
import games.domino.core.internal.layout.Ends;
import org.junit.jupiter.api.Test;

/** The tables that the engine fills once, read directly as the computer players read them. */
class EncodingTest {
  @Test
  void everyTileKeepsItsHalvesAndShowsThemOnTheLine() {
    for (int high = 0; high <= Tiles.MAX_VALUE; high++) {
      for (int low = 0; low <= high; low++) {
        int tile = Tiles.index(low, high);
        int opened = Ends.after(Ends.EMPTY, Moves.placement(tile, Moves.OPENING), false);

        assertThat(new int[] {Tiles.low(tile), Tiles.high(tile)}).containsExactly(low, high);
        assertThat(ends(opened)).containsExactly(low, high);
        assertThat(ends(Ends.after(opened, Moves.placement(tile, Moves.LEFT), false)))
            .containsExactly(high, high);
        assertThat(ends(Ends.after(opened, Moves.placement(tile, Moves.RIGHT), false)))
            .containsExactly(low, low);
      }
    }
  }

  private static int[] ends(int layout) {
    return new int[] {Ends.value(layout, Moves.LEFT), Ends.value(layout, Moves.RIGHT)};
  }
}
