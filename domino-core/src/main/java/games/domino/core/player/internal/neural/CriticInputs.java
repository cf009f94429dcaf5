package games.domino.core.player.internal.neural;

import static java.lang.Long.bitCount;

import com.google.common.primitives.ImmutableIntArray;
import games.domino.core.internal.bits.Tiles;
import games.domino.core.internal.layout.Ends;
import games.domino.core.internal.options.Options;
import games.domino.core.internal.round.Position;
import games.domino.core.player.internal.neural.SelfPlay.Opponent;

/**
 * What the critic sees beyond an {@link InputEncoder}: the other hands, and who is playing them.
 */
final class CriticInputs extends InputNumbering {
  private static final int OTHERS = 3;

  private final Block opponents = block(Opponent.values().length);
  private final Block held = block(OTHERS, tiles);
  private final Block lengths = block(OTHERS * roles, 4);
  private final Block fits = block(OTHERS, 4);
  private final Block pipLead = block(31);
  private final Block lightestLead = block(21);
  private final Block bestReply = block(7);

  /** Takes how many inputs the actor has, which come before these. */
  CriticInputs(Options options, int first) {
    super(options, first);
  }

  /** The encoder's inputs and these, for the position after a seat's move. */
  @SuppressWarnings("EnumOrdinal") // The critic is never stored.
  ImmutableIntArray of(Position after, int mover, Opponent opponent, InputEncoder encoder) {
    int seats = after.variant().players();
    ImmutableIntArray.Builder inputs = encoder.inputs;
    inputs.add(opponents.at(opponent.ordinal()));
    // By turns from the mover, so that its side has the even places.
    int[] pips = {encoder.pips(after.hand(mover).packed()), 0, 0, 0};
    for (int n = 0; n < seats - 1; n++) {
      long hand = after.hand((mover + 1 + n) % seats).packed();
      pips[n + 1] = encoder.pips(hand);
      encoder.addTiles(held, n, hand);
      inputs.add(fits.at(n, bitCount(hand & Ends.fitting(encoder.ends))));
      for (int suit = 0; suit < suits; suit++) {
        int length = bitCount(hand & Tiles.suit(suit));
        if (length != 1) {
          inputs.add(lengths.at(n * roles + encoder.roles[suit], Math.max(length - 1, 0)));
        }
      }
    }
    int lead = pips[1] + pips[3] - pips[0] - pips[2];
    inputs.add(pipLead.at((lead / pipUnit + 31) / 2));
    if (after.variant().teams()) {
      int lightest = Math.min(pips[1], pips[3]) - Math.min(pips[0], pips[2]);
      inputs.add(lightestLead.at((lightest / pipUnit + 21) / 2));
    }
    if (encoder.countsEnds()) {
      long next = after.hand((mover + 1) % seats).packed();
      inputs.add(bestReply.at(encoder.bestScore(next, Integer.MAX_VALUE)));
    }
    return inputs.build();
  }
}
