package games.domino.core.internal.round;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.Immutable;
import games.domino.core.internal.bits.Hands;
import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.bits.TileSet;
import games.domino.core.internal.layout.Layout;
import games.domino.core.internal.layout.LineLayout;
import games.domino.core.internal.scoring.HouseScoring;
import games.domino.core.internal.scoring.Result;
import games.domino.core.internal.scoring.RoundPoints;
import org.jspecify.annotations.Nullable;

/**
 * A position with any set, seats, {@link Layout} and house rules.
 *
 * <p>{@link #play} reads nothing from the hands, whose sizes are kept apart. So moves can be played
 * over any deal at all, to learn whose turns they were and how the table lies.
 */
@Immutable
public final class GeneralPosition extends Position {
  private final Hands hands;
  private final Layout layout;

  /** A byte for each seat. */
  private final long sizes;

  private final RoundPoints points;
  private final int firstOut;

  private GeneralPosition(
      Setup setup,
      @Nullable Position previous,
      int status,
      int lastMove,
      Hands hands,
      Layout layout,
      long sizes,
      RoundPoints points,
      int firstOut) {
    super(setup, previous, status, lastMove);
    this.hands = hands;
    this.layout = layout;
    this.sizes = sizes;
    this.points = points;
    this.firstOut = firstOut;
  }

  /** The position before the first move, under any rules. */
  public static GeneralPosition first(Setup setup) {
    Start start = setup.start();
    long sizes = 0;
    for (int seat = 0; seat < start.variant().players(); seat++) {
      sizes += start.handSize(seat) * oneTileFor(seat);
    }
    Hands hands = setup.dealt().hands();
    RoundPoints points = RoundPoints.NONE;
    return new GeneralPosition(
        setup, null, start.opener(), Moves.PASS, hands, start.layout(), sizes, points, NOBODY);
  }

  /** The position before the first move, with hands that mean nothing and these tiles to draw. */
  public static GeneralPosition blind(Start start, byte[] boneyard) {
    Hands anyHands = Hands.of(start.variant().players(), seat -> start.tiles());
    return first(Setup.of(start, new Dealt(anyHands, boneyard)));
  }

  /** The same moment with other tiles in the hands, which must keep their sizes. */
  public Position withHands(Hands others) {
    return new GeneralPosition(
        setup, previous(), status, lastMove, others, layout, sizes, points, firstOut);
  }

  @Override
  public Layout layout() {
    return layout;
  }

  @Override
  public TileSet hand(int seat) {
    return hands.get(seat);
  }

  @Override
  public TileSet held() {
    return hands.all();
  }

  @Override
  public int handSize(int seat) {
    return (int) (sizes >>> (Byte.SIZE * seat)) & 0xFF;
  }

  /** From the sizes, because scoring asks while a move is played. */
  @Override
  public int placed() {
    int placed = drawn();
    for (int seat = 0; seat < variant().players(); seat++) {
      placed += setup.start().handSize(seat) - handSize(seat);
    }
    return placed;
  }

  @Override
  public int pointsInPlay(int side) {
    return points.inPlay(side);
  }

  @Override
  public RoundPoints housePoints() {
    return points;
  }

  @Override
  public int firstOut() {
    return firstOut;
  }

  @Override
  public int moveCount() {
    if (isOver()) {
      return 0;
    }
    if (layout.awaitsOpening()) {
      return setup.openingTiles().size();
    }
    int placements = placementCount();
    return placements + (placements == 0 || layout.mayStop(turn()) ? 1 : 0);
  }

  @Override
  public int move(int n) {
    if (layout.awaitsOpening()) {
      return Moves.placement(setup.openingTiles().toArray()[n], Moves.OPENING);
    }
    int rest = n;
    for (long places = layout.playable(turn()); places != 0; places &= places - 1) {
      int place = Long.numberOfTrailingZeros(places);
      TileSet fitting = fitting(place);
      if (rest < fitting.size()) {
        return Moves.placement(fitting.nth(rest), place);
      }
      rest -= fitting.size();
    }
    return layout.mayStop(turn()) ? Moves.PASS : moveWhenStuck();
  }

  @Override
  public boolean isLegal(int move) {
    if (isOver()) {
      return false;
    }
    int place = Moves.place(move);
    if (layout.awaitsOpening()) {
      return place == Moves.OPENING && setup.openingTiles().contains(Moves.tile(move));
    }
    if (Moves.placesTile(move)) {
      return layout.isPlayable(turn(), place) && fitting(place).contains(Moves.tile(move));
    }
    return layout.mayStop(turn())
        ? move == Moves.PASS
        : move == moveWhenStuck() && placementCount() == 0;
  }

  @Override
  public GeneralPosition play(int move) {
    HouseScoring house = variant().house();
    return house == null ? moved(move) : scoredBy(house, move).settledBy(house);
  }

  /** The position after a move and its house points, which depend on no hidden tile. */
  GeneralPosition scoredBy(HouseScoring house, int move) {
    GeneralPosition next = moved(move);
    GeneralPosition shown =
        next.with(next.status & ~OVER, next.points.withMove(ImmutableList.of()));
    if (move == Moves.DRAW) {
      return shown;
    }
    GeneralPosition scored = next.with(next.status, shown.points.withMove(house.afterMove(shown)));
    return scored.isStoppedByTarget() ? scored.with(next.status | OVER, scored.points) : scored;
  }

  private GeneralPosition settledBy(HouseScoring house) {
    if (!isOver() || isStoppedByTarget() || setup.isBlind()) {
      return this;
    }
    Result builtIn = Result.of(with(status, points.awaitingHouseRules()));
    return with(status, points.withEnd(house.afterRound(builtIn)));
  }

  private GeneralPosition with(int newStatus, RoundPoints newPoints) {
    return new GeneralPosition(
        setup, previous(), newStatus, lastMove, hands, layout, sizes, newPoints, firstOut);
  }

  private GeneralPosition moved(int move) {
    int seat = turn();
    if (Moves.placesTile(move)) {
      return place(seat, move);
    }
    if (move == Moves.DRAW) {
      Hands more = hands.toggle(seat, nextDraw());
      long newSizes = sizes + oneTileFor(seat);
      return new GeneralPosition(
          setup, this, statusAfterDraw(), move, more, layout, newSizes, points, firstOut);
    }
    Layout newLayout = layout.after(seat, move);
    int newStatus = endTurn(newLayout, firstOut) | blockStatus(layout.countPass(seat, passes()));
    return new GeneralPosition(
        setup, this, newStatus, move, hands, newLayout, sizes, points, firstOut);
  }

  private GeneralPosition place(int seat, int move) {
    Layout newLayout = layout.after(seat, move);
    boolean goesOut = handSize(seat) == 1;
    int out = goesOut && firstOut == NOBODY ? seat : firstOut;
    int newStatus =
        !goesOut && newLayout.keepsTurn(seat, move)
            ? status & (DRAWN | TURN)
            : endTurn(newLayout, out);
    RoundPoints newPoints = points;
    if (variant().scoring().scoresInPlay() && newLayout instanceof LineLayout line) {
      int side = variant().sideOf(seat);
      newPoints = points.plus(side, variant().scoring().points(this, move, line.ends()));
      // House rules may yet take the points away.
      boolean stops = variant().house() == null && setup.stopsAt(side, newPoints.inPlay(side));
      newStatus |= stops ? OVER : 0;
    }
    Hands rest = hands.toggle(seat, Moves.tile(move));
    return new GeneralPosition(
        setup, this, newStatus, move, rest, newLayout, sizes - oneTileFor(seat), newPoints, out);
  }

  /** Once a seat is out, only seats that are still owed their first turn move. */
  private int endTurn(Layout newLayout, int out) {
    int next = variant().seatAfter(turn());
    boolean over = out != NOBODY && (next == setup.opener() || !newLayout.isFirstTurn(next));
    return (status & DRAWN) | next | (over ? OVER : 0);
  }

  @Override
  Position unchanged(int newStatus, int step) {
    return new GeneralPosition(
        setup, this, newStatus, step, hands, layout, sizes, points, firstOut);
  }

  private int placementCount() {
    int count = 0;
    for (long places = layout.playable(turn()); places != 0; places &= places - 1) {
      count += fitting(Long.numberOfTrailingZeros(places)).size();
    }
    return count;
  }

  private TileSet fitting(int place) {
    return hands.get(turn()).and(TileSet.suit(layout.value(place)));
  }

  private static long oneTileFor(int seat) {
    return 1L << (Byte.SIZE * seat);
  }
}
