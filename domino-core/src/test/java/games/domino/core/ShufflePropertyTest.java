package games.domino.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

/** Chi-squared tests over runs of neighbouring seeds, at five standard deviations. */
@PropertyDefaults(tries = 6, shrinking = ShrinkingMode.OFF)
class ShufflePropertyTest implements AnyGame {
  private static final int DEALS = 6000;

  @Property(seed = "1")
  void everyTileIsEquallyLikelyInEveryPlace(
      @ForAll("rules") Rules anyRules, @ForAll long firstSeed) {
    Rules rules = anyRules.toBuilder().redeal(0).build();
    List<Tile> set = List.copyOf(rules.tiles());
    int places = rules.players() + set.size() - rules.players() * rules.handSize();
    int[][] counts = new int[places][set.size()];
    for (int n = 0; n < DEALS; n++) {
      Deal deal = Deal.shuffle(rules, firstSeed + n);
      int place = 0;
      for (List<Tile> hand : deal.hands()) {
        for (Tile tile : hand) {
          counts[place][Collections.binarySearch(set, tile)]++;
        }
        place++;
      }
      for (Tile tile : deal.boneyard()) {
        counts[place++][Collections.binarySearch(set, tile)]++;
      }
    }

    assertIndependentAndUniform(counts);
  }

  @Property(seed = "2")
  void neighbouringSeedsGiveUnrelatedDeals(@ForAll long firstSeed) {
    List<Tile> set = List.copyOf(Rules.draw().tiles());
    int[][] counts = new int[set.size()][set.size()];
    for (int n = 0; n < 2 * DEALS; n += 2) {
      counts[set.indexOf(lastTile(firstSeed + n))][set.indexOf(lastTile(firstSeed + n + 1))]++;
    }

    assertIndependentAndUniform(counts);
  }

  /** The shuffle fills this place first, from the generator's first value. */
  private static Tile lastTile(long seed) {
    return Deal.shuffle(Rules.draw(), seed).boneyard().get(13);
  }

  private static void assertIndependentAndUniform(int[][] counts) {
    double chiSquared = 0;
    for (int[] row : counts) {
      double expected = IntStream.of(row).average().orElseThrow();
      for (int count : row) {
        chiSquared += (count - expected) * (count - expected) / expected;
      }
    }
    int freedom = counts.length * (counts[0].length - 1);
    assertThat(chiSquared).isLessThan(freedom + 5 * Math.sqrt(2.0 * freedom));
  }
}
