package games.domino.core.player.internal.neural;

import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.options.Option;
import games.domino.core.internal.options.Options;
import games.domino.core.player.internal.neural.Inputs.Block;
import games.domino.core.player.internal.neural.Inputs.Numbering;

/**
 * The numbering of the inputs under some rules, which an {@link InputEncoder} fills. Users store
 * networks, so a change to either needs a new version of the {@link NetworkFile}.
 */
public final class InputBlocks {
  private static final int SEATS = 4;

  public final int suits;
  public final int roles;

  /** How many tiles there are, if their halves go by role. */
  public final int tiles;

  /** Whether points can be lost or go to either side, so that the match's totals are inputs. */
  public final boolean watchesTotals;

  public final int size;

  // The game. One of each block is always on.
  final Block preset;
  final Block singleRound;
  final Block drawable;
  final Block ownAndNextSize;
  final Block furtherSize;

  // Tiles, by the roles of their halves.
  final Block held;
  final Block played;
  final Block nextLacks;
  final Block nextPassedOver;

  // Suits, by role.
  final Block value;
  final Block heldAndUnseen;
  final Block atMost;
  final Block choices;

  // The move, and what it leaves.
  final Block halves;
  final Block ownAndUnseenFits;
  final Block stuck;
  final Block ownSuits;
  final Block ownPips;
  final Block pipLead;

  // Where the ends are counted.
  final Block endsAndWeight;
  final Block points;
  final Block count;
  final Block likelyReply;
  final Block ownFollowUp;

  // Where the totals are watched: a row for one's own side, and one for the other.
  final Block gained;
  final Block needed;

  public InputBlocks(Options options) {
    suits = options.get(Option.SET) + 1;
    roles = Moves.ENDS + suits - 1;
    tiles = roles * (roles + 1) / 2;
    watchesTotals =
        options.isOn(Option.THREES) || options.isOn(Option.EXACT) || options.isOn(Option.HOUSE);
    Numbering all = new Numbering(0);
    preset = all.block(8);
    singleRound = all.block(2);
    drawable = all.block(15);
    ownAndNextSize = all.block(suits + 2, suits + 3);
    furtherSize = all.block(2, suits);
    held = all.block(tiles);
    played = all.block(tiles);
    nextLacks = all.block(tiles);
    nextPassedOver = all.block(tiles);
    value = all.block(roles, suits);
    heldAndUnseen = all.block(roles * 6, suits + 1);
    atMost = all.block(roles * (SEATS - 1), 4);
    choices = all.block(roles * SEATS, ChoiceHistory.CHOICES - 1);
    halves = all.block(roles, Moves.ENDS);
    ownAndUnseenFits = all.block(6, 2 * suits - 4);
    stuck = all.block(SEATS - 1, 12);
    ownSuits = all.block(suits + 1);
    ownPips = all.block(24);
    pipLead = all.block(25);
    endsAndWeight = all.block(Moves.ENDS * 3, 5);
    points = all.block(8);
    count = all.block(36);
    likelyReply = all.block(20);
    ownFollowUp = all.block(6);
    gained = all.block(watchesTotals ? 2 : 0, 41);
    needed = all.block(watchesTotals ? 2 : 0, 26);
    size = all.size();
  }

  /** The number of the tile whose halves have these roles. */
  int tile(int role, int otherRole) {
    int low = Math.min(role, otherRole);
    return low * (2 * roles - 1 - low) / 2 + Math.max(role, otherRole);
  }

  /** How many pips count as one. Those of double-nine weigh about twice as much in a hand. */
  public int pipUnit() {
    return suits / 5;
  }
}
