package games.domino.bench.training;

import static java.lang.Long.bitCount;

import games.domino.core.internal.bits.Tiles;
import games.domino.core.internal.layout.Ends;
import games.domino.core.internal.round.PackedPosition;
import games.domino.core.internal.round.Variant;
import games.domino.core.player.internal.neural.InputEncoder;
import games.domino.core.player.internal.neural.Inputs;
import games.domino.core.player.internal.neural.Inputs.Block;
import games.domino.core.player.internal.neural.Inputs.Numbering;

/**
 * What the critic sees beyond an {@link InputEncoder}: the other hands, and who is playing them.
 */
final class CriticInputs {
  private static final int OTHERS = 3;
  private static final int SUITS = 7;
  private static final Numbering ALL = new Numbering(InputEncoder.INPUTS);

  private static final Block OPPONENT = ALL.block(Opponent.values().length);
  private static final Block TILES = ALL.block(OTHERS, Tiles.PACKED_COUNT);
  private static final Block LENGTH = ALL.block(OTHERS * InputEncoder.ROLES, 4);
  private static final Block FITS = ALL.block(OTHERS, 4);
  private static final Block PIP_LEAD = ALL.block(31);
  private static final Block LIGHTEST_LEAD = ALL.block(21);
  private static final Block BEST_REPLY = ALL.block(7);

  static final int INPUTS = ALL.size();

  private CriticInputs() {}

  /** Adds them for the position after a seat's move, which the encoder has just described. */
  @SuppressWarnings("EnumOrdinal") // The critic is never stored.
  static void add(
      PackedPosition after, int mover, Opponent opponent, InputEncoder encoder, Inputs inputs) {
    Variant variant = after.variant();
    inputs.add(OPPONENT.at(opponent.ordinal()));
    for (int n = 0; n < variant.players() - 1; n++) {
      long hand = after.mask((mover + 1 + n) % variant.players());
      encoder.addTiles(TILES, n, hand, inputs);
      inputs.add(FITS.at(n, bitCount(hand & Ends.fitting(after.ends()))));
      for (int suit = 0; suit < SUITS; suit++) {
        int length = bitCount(hand & Tiles.suit(suit));
        if (length != 1) {
          inputs.add(
              LENGTH.at(n * InputEncoder.ROLES + encoder.role(suit), Math.max(length - 1, 0)));
        }
      }
    }
    int next = variant.seatAfter(mover);
    int own = pips(after, mover);
    int partner = pips(after, mover ^ 2);
    int rival = pips(after, next);
    int otherRival = pips(after, next ^ 2);
    inputs.add(PIP_LEAD.at((rival + otherRival - own - partner + 31) / 2));
    if (variant.teams()) {
      int lead = Math.min(rival, otherRival) - Math.min(own, partner);
      inputs.add(LIGHTEST_LEAD.at((lead + 21) / 2));
    }
    if (variant.spinner()) {
      inputs.add(BEST_REPLY.at(InputEncoder.mostFives(after.mask(next), after.ends())));
    }
  }

  private static int pips(PackedPosition position, int seat) {
    return Tiles.totalPips(position.mask(seat));
  }
}
