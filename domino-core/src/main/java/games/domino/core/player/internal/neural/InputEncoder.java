package games.domino.core.player.internal.neural;

import static java.lang.Long.bitCount;

import com.google.common.primitives.ImmutableIntArray;
import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.bits.TileSet;
import games.domino.core.internal.bits.Tiles;
import games.domino.core.internal.layout.Ends;
import games.domino.core.internal.options.Option;
import games.domino.core.internal.round.Observation;
import games.domino.core.internal.round.Variant;
import games.domino.core.player.internal.heuristic.HiddenHand;
import games.domino.core.player.internal.heuristic.LineScorer;
import games.domino.core.player.internal.neural.InputNumbering.Block;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * The position that a placement leaves, as a network sees it: the inputs that are on.
 *
 * <p>Suits go by role, so that what is learned of one holds for all: first those that are open,
 * then the rest, each by one's own length in them. Seats count from one's own. The usual state of a
 * tile or suit has no input, which saves time.
 */
final class InputEncoder {
  private static final int FIVE = 5;

  /** Up to so many points, each number has an input of its own, and above them every fifth. */
  private static final int FEW_POINTS = 12;

  /** The trainer's critic adds what it sees besides. */
  final ImmutableIntArray.Builder inputs = ImmutableIntArray.builder(96);

  final int[] roles;
  final int ends;

  private final InputBlocks blocks;
  private final Observation seen;
  private final ChoiceHistory clues;
  private final Variant variant;
  private final int move;
  private final long kept;
  private final long unseen;

  /** The other seats, in their order of play. */
  private final HiddenHand[] others;

  /** Takes the number of these rules among those that the network has learned. */
  InputEncoder(InputBlocks blocks, int preset, Observation seen, ChoiceHistory clues, int move) {
    this.blocks = blocks;
    this.seen = seen;
    this.clues = clues;
    this.move = move;
    variant = seen.variant();
    kept = seen.hand().packed() & ~Tiles.bit(Moves.tile(move));
    unseen = clues.unplayed() & ~seen.hand().packed();
    ends = Ends.after(clues.ends(), move, variant.spinner());
    others = new HiddenHand[variant.players() - 1];
    Arrays.setAll(others, n -> clues.hiddenHand(seatAt(n + 1), unseen));
    roles = castRoles();
    addGame(preset);
    long possible = others[0].possible();
    addTiles(blocks.held, 0, kept);
    addTiles(blocks.played, 0, variant.tiles().packed() & ~kept & ~unseen);
    addTiles(blocks.nextLacks, 0, unseen & ~possible);
    addTiles(blocks.nextPassedOver, 0, possible & clues.passedOver[seatAt(1)]);
    for (int suit = 0; suit < blocks.suits; suit++) {
      addSuit(suit);
    }
    addProspects();
    if (countsEnds()) {
      addCount();
    }
  }

  /** Adds an input from one row of a block for each tile, by the roles of its halves. */
  void addTiles(Block block, int row, long tiles) {
    for (long rest = tiles; rest != 0; rest &= rest - 1) {
      int tile = Tiles.first(rest);
      inputs.add(block.at(row, blocks.tile(roles[Tiles.low(tile)], roles[Tiles.high(tile)])));
    }
  }

  private int[] castRoles() {
    int open = 0;
    for (int end = 0; end < Moves.ENDS; end++) {
      open |= 1 << Ends.value(ends, end);
    }
    open &= (1 << blocks.suits) - 1;
    int[] ranks = new int[blocks.suits];
    for (int suit = 0; suit < blocks.suits; suit++) {
      long tiles = Tiles.suit(suit);
      int isOpen = (open >> suit) & 1;
      ranks[suit] =
          (isOpen << 12) | (bitCount(kept & tiles) << 8) | (bitCount(unseen & tiles) << 4) | suit;
    }
    // The closed suits start at the same role, however many are open.
    int spare = Moves.ENDS - Integer.bitCount(open);
    int[] cast = new int[blocks.suits];
    for (int suit = 0; suit < blocks.suits; suit++) {
      cast[suit] = spare * (~open >> suit & 1);
      for (int rank : ranks) {
        cast[suit] += (ranks[suit] - rank) >>> 31;
      }
    }
    return cast;
  }

  private void addGame(int preset) {
    inputs.add(blocks.preset.at(preset));
    inputs.add(blocks.singleRound.at(seen.start().score().isSingleRound() ? 1 : 0));
    inputs.add(blocks.drawable.at(clues.drawable()));
    inputs.add(blocks.ownAndNextSize.at(bitCount(kept), others[0].size() - 1));
    for (int n = 1; n < others.length; n++) {
      inputs.add(blocks.furtherSize.at(n - 1, others[n].size() - 1));
    }
  }

  private void addSuit(int suit) {
    int role = roles[suit];
    long hidden = unseen & Tiles.suit(suit);
    int held = bitCount(kept & Tiles.suit(suit));
    inputs.add(blocks.value.at(role, suit));
    inputs.add(blocks.heldAndUnseen.at(role * 6 + Math.min(held, 5), bitCount(hidden)));
    if (hidden == 0) {
      return;
    }
    for (int n = 0; n < others.length; n++) {
      if ((others[n].oldPool() & hidden) == 0) {
        int most = (others[n].possible() & hidden) == 0 ? 0 : others[n].newTiles();
        inputs.add(blocks.atMost.at(n * blocks.roles + role, most));
      }
    }
    for (int n = 0; n <= others.length; n++) {
      int choices = clues.choices(seatAt(n), suit);
      if (choices > 0) {
        inputs.add(blocks.choices.at(n * blocks.roles + role, choices - 1));
      }
    }
  }

  private void addProspects() {
    int low = roles[Tiles.low(Moves.tile(move))];
    int high = roles[Tiles.high(Moves.tile(move))];
    inputs.add(blocks.halves.at(Math.max(low, high), Math.min(low, high)));
    long fitting = Ends.fitting(ends);
    inputs.add(blocks.ownAndUnseenFits.at(bitCount(kept & fitting), bitCount(unseen & fitting)));
    for (int n = 0; n < others.length; n++) {
      inputs.add(blocks.stuck.at(n, (int) Math.ceil(10.5 * others[n].chanceOfNone(fitting))));
    }
    int suits = 0;
    for (int suit = 0; suit < blocks.suits; suit++) {
      suits += 1 - LineScorer.none(kept & Tiles.suit(suit));
    }
    inputs.add(blocks.ownSuits.at(suits));
    int pips = pips(kept);
    inputs.add(blocks.ownPips.at(pips / blocks.pipUnit / 2));
    int tiles = clues.drawable();
    for (int n = 0; n < others.length; n++) {
      tiles += n == 1 ? -others[n].size() : others[n].size();
    }
    int lead = tiles * pips(unseen) / bitCount(unseen) - pips;
    inputs.add(blocks.pipLead.at((lead / blocks.pipUnit + 37) / 3));
  }

  /** What tiles weigh when hands are counted. */
  int pips(long tiles) {
    return variant.scoring().pips(new TileSet(tiles, 0));
  }

  /** Whether the shape of the line can matter, beyond the suits that it shows. */
  boolean countsEnds() {
    return variant.spinner() || variant.get(Option.FIVES) || blocks.watchesTotals;
  }

  private void addCount() {
    for (int suit = 0; suit < blocks.suits; suit++) {
      int showing = 0;
      int counted = 0;
      for (int end = 0; end < Moves.ENDS; end++) {
        showing += Ends.value(ends, end) == suit ? 1 : 0;
        counted += Ends.value(ends, end) == suit ? Ends.countOf(ends, end) : 0;
      }
      if (showing > 0) {
        int row = roles[suit] * 3 + Math.min(showing - 1, 2);
        inputs.add(blocks.endsAndWeight.at(row, counted / Math.max(suit, 1)));
      }
    }
    IntUnaryOperator after = seen.pointsInPlayAfter(move);
    IntUnaryOperator needs = each -> seen.start().score().needs(each, after.applyAsInt(each));
    int side = variant.sideOf(seen.seat());
    inputs.add(blocks.points.at(units(after.applyAsInt(side) - seen.pointsInPlay(side))));
    inputs.add(blocks.count.at(Ends.count(ends, move)));
    inputs.add(blocks.ownFollowUp.at(bestScore(kept, needs.applyAsInt(side))));
    int rivalNeeds = needs.applyAsInt(1 - side);
    double likely = 0;
    long replies = scoring(others[0].possible(), 1, rivalNeeds);
    for (int least = 2; replies != 0; least++) {
      likely += 1 - others[0].chanceOfNone(replies);
      replies = scoring(replies, least, rivalNeeds);
    }
    inputs.add(blocks.likelyReply.at((int) Math.ceil(FIVE * likely)));
    for (int row = 0; row < 2 && blocks.watchesTotals; row++) {
      int gain = units(after.applyAsInt(side ^ row) - seen.pointsInPlay(side ^ row));
      int middle = blocks.gained.columns() / 2;
      inputs.add(blocks.gained.at(row, middle + Integer.signum(gain) * roughly(Math.abs(gain))));
      inputs.add(blocks.needed.at(row, roughly(units(needs.applyAsInt(side ^ row)))));
    }
  }

  /** The most that one of some tiles can score from the count, in {@link #units}. */
  int bestScore(long tiles, int needs) {
    int most = 0;
    for (long rest = scoring(tiles, 1, needs); rest != 0; rest = scoring(rest, most + 1, needs)) {
      most++;
    }
    return most;
  }

  /** Those of some tiles that can score at least so much, and not overshoot an exact target. */
  private long scoring(long tiles, int least, int needs) {
    int most = variant.get(Option.EXACT) ? needs : Integer.MAX_VALUE;
    long scoring = 0;
    for (int end = 0; end < Moves.ENDS; end++) {
      for (long rest = tiles & Ends.fitting(ends, end); rest != 0; rest &= rest - 1) {
        int points = clues.pointsOfCount(ends, Moves.placement(Tiles.first(rest), end));
        scoring |= units(points) >= least && points <= most ? rest & -rest : 0;
      }
    }
    return scoring;
  }

  /** Points, which in All Fives come five at a time. */
  private int units(int points) {
    return variant.get(Option.FIVES) ? points / FIVE : points;
  }

  private static int roughly(int points) {
    return points <= FEW_POINTS ? points : FEW_POINTS + (points - FEW_POINTS + FIVE - 1) / FIVE;
  }

  /** The seat so many turns on. There are two seats or four. */
  private int seatAt(int turns) {
    return (seen.seat() + turns) & (variant.players() - 1);
  }
}
