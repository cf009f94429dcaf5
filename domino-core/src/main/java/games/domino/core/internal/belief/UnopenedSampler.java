package games.domino.core.internal.belief;

import games.domino.core.internal.bits.Hands;
import games.domino.core.internal.bits.TileSet;
import games.domino.core.internal.round.Dealt;
import games.domino.core.internal.round.Openings;
import games.domino.core.internal.round.Start;
import games.domino.core.internal.round.Variant;
import java.util.Arrays;
import java.util.random.RandomGenerator;

/**
 * Samples while another seat is about to open with a forced tile. Nothing else is known yet, so it
 * shuffles the unseen tiles until that seat would open. That is exact, and quick, since it is
 * enough for that seat to get the first in rank of the unseen tiles.
 */
record UnopenedSampler(Start start, int viewer, TileSet hand) implements DealSampler {
  @Override
  public Dealt sample(RandomGenerator random) {
    Variant variant = start.variant();
    int others = variant.players() - 1;
    byte[] tiles = start.tiles().minus(hand).toBytes();
    while (true) {
      Dealt.shuffle(tiles, random);
      Hands taken = Hands.take(tiles, others, variant.handSize());
      Hands hands =
          Hands.of(
              variant.players(),
              seat -> seat == viewer ? hand : taken.get(seat < viewer ? seat : seat - 1));
      int opening = Openings.first(start.openingRule(), hands.all());
      if (hands.get(start.opener()).contains(opening) && !variant.forcesRedeal(hands)) {
        return new Dealt(
            hands, Arrays.copyOfRange(tiles, others * variant.handSize(), tiles.length));
      }
    }
  }
}
