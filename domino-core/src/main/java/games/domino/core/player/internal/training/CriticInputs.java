package games.domino.core.player.internal.training;

import static java.lang.Long.bitCount;

import games.domino.core.internal.bits.Tiles;
import games.domino.core.internal.layout.Ends;
import games.domino.core.internal.layout.LineLayout;
import games.domino.core.internal.round.Position;
import games.domino.core.player.internal.neural.InputBlocks;
import games.domino.core.player.internal.neural.InputEncoder;
import games.domino.core.player.internal.neural.Inputs;
import games.domino.core.player.internal.neural.Inputs.Block;
import games.domino.core.player.internal.neural.Inputs.Numbering;
import games.domino.core.player.internal.training.SelfPlay.Opponent;

/**
 * What the critic sees beyond an {@link InputEncoder}: the other hands, and who is playing them.
 */
final class CriticInputs {
  private static final int OTHERS = 3;

  final int size;

  private final InputBlocks blocks;
  private final Block opponents;
  private final Block tiles;
  private final Block lengths;
  private final Block fits;
  private final Block pipLead;
  private final Block lightestLead;
  private final Block bestReply;

  CriticInputs(InputBlocks blocks) {
    this.blocks = blocks;
    Numbering all = new Numbering(blocks.size);
    opponents = all.block(Opponent.values().length);
    tiles = all.block(OTHERS, blocks.tiles);
    lengths = all.block(OTHERS * blocks.roles, 4);
    fits = all.block(OTHERS, 4);
    pipLead = all.block(31);
    lightestLead = all.block(21);
    bestReply = all.block(7);
    size = all.size();
  }

  /** Adds them for the position after a seat's move, which the encoder has just described. */
  @SuppressWarnings("EnumOrdinal") // The critic is never stored.
  void add(Position after, int mover, Opponent opponent, InputEncoder encoder, Inputs inputs) {
    int seats = after.variant().players();
    int ends = ((LineLayout) after.layout()).ends();
    inputs.add(opponents.at(opponent.ordinal()));
    // By turns from the mover, so that its side has the even places.
    int[] pips = {encoder.pips(after.hand(mover).packed()), 0, 0, 0};
    for (int n = 0; n < seats - 1; n++) {
      long hand = after.hand((mover + 1 + n) % seats).packed();
      pips[n + 1] = encoder.pips(hand);
      encoder.addTiles(tiles, n, hand, inputs);
      inputs.add(fits.at(n, bitCount(hand & Ends.fitting(ends))));
      for (int suit = 0; suit < blocks.suits; suit++) {
        int length = bitCount(hand & Tiles.suit(suit));
        if (length != 1) {
          inputs.add(lengths.at(n * blocks.roles + encoder.role(suit), Math.max(length - 1, 0)));
        }
      }
    }
    int lead = pips[1] + pips[3] - pips[0] - pips[2];
    inputs.add(pipLead.at((lead / blocks.pipUnit() + 31) / 2));
    if (after.variant().teams()) {
      int lightest = Math.min(pips[1], pips[3]) - Math.min(pips[0], pips[2]);
      inputs.add(lightestLead.at((lightest / blocks.pipUnit() + 21) / 2));
    }
    if (encoder.countsEnds()) {
      long next = after.hand((mover + 1) % seats).packed();
      inputs.add(bestReply.at(encoder.bestScore(next, ends, Integer.MAX_VALUE)));
    }
  }
}
