package games.domino.core.internal.scoring;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import com.google.errorprone.annotations.Immutable;
import games.domino.core.AwardRule;
import games.domino.core.BlockRule;
import games.domino.core.Ending;
import games.domino.core.ScoreItem;
import games.domino.core.ScoreReason;
import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.bits.TileSet;
import games.domino.core.internal.bits.Tiles;
import games.domino.core.internal.layout.Ends;
import games.domino.core.internal.options.Option;
import games.domino.core.internal.options.Options;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.round.Variant;
import games.domino.core.internal.scoring.ScoringRule.AtEnd;
import games.domino.core.internal.scoring.ScoringRule.InPlay;
import games.domino.core.internal.scoring.ScoringRule.Reads;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The scoring of a variant: which {@link ScoringRule}s apply, in which order, and to whom. */
@Immutable
public final class Scoring {
  @SuppressWarnings("Immutable") // Never written after construction.
  private final InPlay[] inPlay;

  @SuppressWarnings("Immutable") // Never written after construction.
  private final AtEnd[] atEnd;

  private final boolean penalties;
  private final boolean chargesAll;
  private final BlockRule block;
  private final int blank;
  private final boolean scoresInPlay;
  private final ImmutableSet<Reads> reads;

  Scoring(List<InPlay> inPlay, List<AtEnd> atEnd, Options options) {
    this.inPlay = inPlay.toArray(new InPlay[0]);
    this.atEnd = atEnd.toArray(new AtEnd[0]);
    penalties = options.get(Option.AWARD).isPenalty();
    chargesAll = options.get(Option.AWARD) == AwardRule.OWN;
    block = options.get(Option.BLOCKED);
    blank = options.get(Option.BLANK);
    scoresInPlay = !inPlay.isEmpty();
    Set<Reads> all = EnumSet.noneOf(Reads.class);
    for (ScoringRule rule : Iterables.<ScoringRule>concat(inPlay, atEnd)) {
      all.addAll(rule.reads());
    }
    if (options.isOn(Option.HOUSE)) {
      all.addAll(EnumSet.allOf(Reads.class));
    }
    if (block == BlockRule.BLOCKER) {
      all.add(Reads.LAST_PLACER);
    }
    reads = Sets.immutableEnumSet(all);
  }

  public static Scoring of(Options options) {
    List<InPlay> inPlay = new ArrayList<>();
    List<AtEnd> atEnd = EndRule.listed(options);
    if (options.get(Option.FIVES)) {
      inPlay.add(CountRule.FIVES);
    }
    if (options.get(Option.THREES)) {
      inPlay.addAll(List.of(CountRule.THIRDS, CountRule.FIFTHS));
    }
    inPlay.addAll(PassBonus.of(options));
    if (options.get(Option.EXACT)) {
      ExactTarget exact = new ExactTarget(ImmutableList.copyOf(inPlay));
      if (!inPlay.isEmpty()) {
        inPlay.add(exact);
      }
      atEnd.add(exact);
    }
    return new Scoring(inPlay, atEnd, options);
  }

  /** Whether a placement can score built-in points. */
  public boolean scoresInPlay() {
    return scoresInPlay;
  }

  /** Whether any points of a round may depend on this. */
  public boolean reads(Reads fact) {
    return reads.contains(fact);
  }

  /** What a placement that leaves these {@link Ends} scores at once. */
  public int points(Position before, int move, int endsAfter) {
    Placement placement = new Placement(before, move, Ends.count(endsAfter, move));
    int points = 0;
    for (InPlay rule : inPlay) {
      points = rule.apply(placement, points);
    }
    return points;
  }

  /** What the count of the ends alone scores, for a player that has no position at hand. */
  public int pointsOfCount(int endsAfter, int move) {
    int points = 0;
    for (InPlay rule : inPlay) {
      points += rule instanceof CountRule count ? count.of(Ends.count(endsAfter, move)) : 0;
    }
    return points;
  }

  /** The items of what the move that led to a position scored. */
  public ImmutableList<ScoreItem> explain(Position after) {
    if (!scoresInPlay || !Moves.placesTile(after.lastMove())) {
      return after.housePoints().houseOfMove();
    }
    ImmutableList.Builder<ScoreItem> items = ImmutableList.builder();
    Placement placement = Placement.leadingTo(after);
    int points = 0;
    for (InPlay rule : inPlay) {
      points = item(placement.side(), rule.reason(), points, rule.apply(placement, points), items);
    }
    return items.addAll(after.housePoints().houseOfMove()).build();
  }

  /** The pass bonuses that the move that led to a position earned, but did not score. */
  public ImmutableList<ScoreItem> withheld(Position after) {
    ImmutableList<ScoreItem> withheld = ImmutableList.of();
    for (InPlay rule : inPlay) {
      if (rule instanceof PassBonus bonus && Moves.placesTile(after.lastMove())) {
        Placement placement = Placement.leadingTo(after);
        ScoreItem item = new ScoreItem(placement.side(), rule.reason(), bonus.earned(placement));
        if (item.points() > 0 && !explain(after).contains(item)) {
          withheld = ImmutableList.of(item); // No placement earns both.
        }
      }
    }
    return withheld;
  }

  /** What the winner of a round is awarded; 0 if there is none, and under penalties. */
  public int award(Result result) {
    return penalties || result.isTie() ? 0 : settle(result, result.winningSide());
  }

  /** What a side is charged for a round; 0 unless points are penalties. */
  public int charge(Result result, int side) {
    return penalties ? settle(result, side) : 0;
  }

  /** What the end of a round adds to a side's total: its award, its charge or nothing. */
  int settle(Result result, int side) {
    int points = 0;
    if (isSettledWith(result, side)) {
      for (AtEnd rule : atEnd) {
        points = rule.apply(result, side, points);
      }
    }
    return points;
  }

  /** The items of {@link #settle}. */
  public ImmutableList<ScoreItem> explain(Result result, int side) {
    ImmutableList.Builder<ScoreItem> items = ImmutableList.builder();
    int points = 0;
    if (isSettledWith(result, side)) {
      for (AtEnd rule : atEnd) {
        points = item(side, rule.reason(result), points, rule.apply(result, side, points), items);
      }
    }
    return items.build();
  }

  private static int item(
      int side, ScoreReason reason, int before, int after, ImmutableList.Builder<ScoreItem> items) {
    if (after != before) {
      items.add(new ScoreItem(side, reason, after - before));
    }
    return after;
  }

  private boolean isSettledWith(Result result, int side) {
    if (result.ending() != Ending.OUT && result.ending() != Ending.BLOCKED) {
      return false;
    }
    if (penalties) {
      return chargesAll || (!result.isTie() && side != result.winningSide());
    }
    return side == result.winningSide();
  }

  /**
   * No less than {@link #settle} can give a side at any end that follows a position; {@link
   * AtEnd#UNBOUNDED} if a rule does not say, under house rules, or if tiles may yet be drawn.
   */
  public int most(Position position, int side) {
    boolean mayDraw = position.drawn() < position.setup().drawable();
    int most = mayDraw || position.variant().house() != null ? AtEnd.UNBOUNDED : 0;
    for (int n = 0; n < atEnd.length && most != AtEnd.UNBOUNDED; n++) {
      most = atEnd[n].most(position, side, most);
    }
    return most;
  }

  /** What tiles weigh when hands are counted. */
  public int pips(TileSet tiles) {
    return tiles.pips() + blank * (int) (tiles.packed() & Tiles.bit(Tiles.DOUBLE_BLANK));
  }

  /** The weight of a side's hands. */
  public int pips(Position position, int side) {
    Variant variant = position.variant();
    int pips = pips(position.hand(side));
    return variant.teams() ? pips + pips(position.hand(side + variant.sides())) : pips;
  }

  /** The seat that wins a blocked round, or {@link Position#NOBODY}. */
  int blockWinner(Position end) {
    Variant variant = end.variant();
    if (block == BlockRule.BLOCKER) {
      return lighter(end, end.lastPlacer(), variant.seatAfter(end.lastPlacer()));
    }
    int winner = Position.NOBODY;
    int lowest = Integer.MAX_VALUE;
    for (int side = 0; side < variant.sides(); side++) {
      int seat = variant.teams() ? lighter(end, side, side + variant.sides()) : side;
      int figure = block == BlockRule.HAND ? pips(end.hand(seat)) : pips(end, side);
      if (figure <= lowest) {
        winner = figure == lowest ? Position.NOBODY : seat;
        lowest = figure;
      }
    }
    return winner;
  }

  /** The first seat, unless the second has the lighter hand. */
  private int lighter(Position end, int first, int second) {
    return pips(end.hand(second)) < pips(end.hand(first)) ? second : first;
  }
}
