package games.domino.core.player.internal.neural;

import static games.domino.core.player.internal.neural.ChoiceHistory.SEATS;

import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.options.Options;

/**
 * The inputs of a network, which an {@link InputEncoder} fills. Users store networks, so a change
 * to either needs a new version of the {@link NetworkFile}.
 */
final class InputBlocks extends InputNumbering {
  // The game. One of each block is always on.
  final Block preset = block(8);
  final Block singleRound = block(2);
  final Block drawable = block(15);
  final Block ownAndNextSize = block(suits + 2, suits + 3);
  final Block furtherSize = block(2, suits);

  // Tiles, by the roles of their halves.
  final Block held = block(tiles);
  final Block played = block(tiles);
  final Block nextLacks = block(tiles);
  final Block nextPassedOver = block(tiles);

  // Suits, by role.
  final Block value = block(roles, suits);
  final Block heldAndUnseen = block(roles * 6, suits + 1);
  final Block atMost = block(roles * (SEATS - 1), 4);
  final Block choices = block(roles * SEATS, ChoiceHistory.CHOICES - 1);

  // The move, and what it leaves.
  final Block halves = block(roles, Moves.ENDS);
  final Block ownAndUnseenFits = block(6, 2 * suits - 4);
  final Block stuck = block(SEATS - 1, 12);
  final Block ownSuits = block(suits + 1);
  final Block ownPips = block(24);
  final Block pipLead = block(25);

  // Where the ends are counted.
  final Block endsAndWeight = block(Moves.ENDS * 3, 5);
  final Block points = block(8);
  final Block count = block(36);
  final Block likelyReply = block(20);
  final Block ownFollowUp = block(6);

  // Where the totals are watched: a row for one's own side, and one for the other.
  final Block gained = block(watchesTotals ? 2 : 0, 41);
  final Block needed = block(watchesTotals ? 2 : 0, 26);

  InputBlocks(Options options) {
    super(options, 0);
  }

  /** The number of the tile whose halves have these roles. */
  int tile(int role, int otherRole) {
    int low = Math.min(role, otherRole);
    return low * (2 * roles - 1 - low) / 2 + Math.max(role, otherRole);
  }
}
