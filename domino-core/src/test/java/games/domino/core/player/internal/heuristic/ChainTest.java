package games.domino.core.player.internal.heuristic;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.Tile;
import games.domino.core.internal.bits.TileSet;
import games.domino.core.internal.bits.Tiles;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class ChainTest {
  @Test
  void takesTheLongWayRoundWithItsDouble() {
    Chain chain = new Chain(tiles("11-12 1-12 1-1 1-2 2-12 5-6"), 12);

    assertThat(chain.tiles).isEqualTo(tiles("11-12 1-12 1-1 1-2 2-12"));
    assertThat(chain.first).isIn(Tiles.index(1, 12), Tiles.index(2, 12));
  }

  @Test
  void prefersMoreTilesAndThenMorePips() {
    assertThat(new Chain(tiles("3-12 0-3 0-1"), 3).tiles).isEqualTo(tiles("0-3 0-1"));
    assertThat(new Chain(tiles("3-4 3-9 0-3"), 3).tiles).isEqualTo(tiles("3-9"));
  }

  @Test
  void isEmptyIfNothingFits() {
    Chain chain = new Chain(tiles("1-2 2-3"), 12);

    assertThat(chain.tiles).isEqualTo(TileSet.EMPTY);
    assertThat(chain.first).isEqualTo(Tiles.NONE);
  }

  /** A search without a bound would never end on this hand. */
  @Test
  void findsALongChainInAWholeSet() {
    assertThat(new Chain(TileSet.upTo(12), 12).tiles.size()).isGreaterThan(70);
  }

  private static TileSet tiles(String text) {
    return Arrays.stream(text.split(" "))
        .map(Tile::parse)
        .map(tile -> TileSet.of(Tiles.index(tile.low(), tile.high())))
        .reduce(TileSet.EMPTY, TileSet::or);
  }
}
