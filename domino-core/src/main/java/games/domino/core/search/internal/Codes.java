package games.domino.core.search.internal;

import com.google.common.collect.ImmutableList;
import games.domino.core.Deal;
import games.domino.core.End;
import games.domino.core.GameState;
import games.domino.core.MatchContext;
import games.domino.core.Move;
import games.domino.core.Tile;
import games.domino.core.internal.Dealt;
import games.domino.core.internal.MatchScore;
import games.domino.core.internal.Moves;
import games.domino.core.internal.Position;
import games.domino.core.internal.Setup;
import games.domino.core.internal.Tiles;
import games.domino.core.internal.Variant;
import java.util.List;
import java.util.stream.IntStream;

/** Translates between the public values and the engine's masks and codes. */
public final class Codes {
  /** In the order of the engine's end numbers. */
  private static final ImmutableList<End> ENDS =
      ImmutableList.of(End.LEFT, End.RIGHT, End.UP, End.DOWN);

  private Codes() {}

  public static int of(Tile tile) {
    return Tiles.index(tile.low(), tile.high());
  }

  public static int of(Move move) {
    if (move.tile().isEmpty()) {
      return move.isDraw() ? Moves.DRAW : Moves.PASS;
    }
    int end = move.end().isPresent() ? ENDS.indexOf(move.end().get()) : Moves.OPENING;
    return Moves.placement(of(move.tile().get()), end);
  }

  public static long mask(List<Tile> tiles) {
    long mask = 0;
    for (Tile tile : tiles) {
      mask |= Tiles.bit(of(tile));
    }
    return mask;
  }

  /** The state as a position, in a match to the given target or, with 0, on its own. */
  public static Position position(GameState state, int target) {
    Variant variant = Variant.of(state.rules().options());
    Position position =
        Position.start(Setup.of(variant, standing(state.context(), target), dealt(state.deal())));
    for (Move move : state.moves()) {
      position = position.play(of(move));
    }
    return position;
  }

  public static MatchScore standing(MatchContext context, int target) {
    return new MatchScore(
        context.round(),
        target,
        ImmutableList.copyOf(context.scores()),
        context.freeOpener().orElse(MatchScore.BY_OPENING_RULE),
        context.multiplier());
  }

  public static Move move(int code) {
    if (!Moves.placesTile(code)) {
      return code == Moves.DRAW ? Move.draw() : Move.pass();
    }
    Tile tile = tile(Moves.tile(code));
    int end = Moves.end(code);
    return end == Moves.OPENING ? Move.open(tile) : Move.place(tile, ENDS.get(end));
  }

  public static Deal deal(Dealt dealt) {
    return Deal.of(
        IntStream.range(0, dealt.seats()).mapToObj(seat -> tiles(dealt.hand(seat))).toList(),
        IntStream.range(0, dealt.boneyardSize())
            .mapToObj(n -> tile(dealt.boneyardTile(n)))
            .toList());
  }

  private static Dealt dealt(Deal deal) {
    List<Tile> boneyard = deal.boneyard();
    byte[] order = new byte[boneyard.size()];
    for (int i = 0; i < order.length; i++) {
      order[i] = (byte) of(boneyard.get(i));
    }
    return new Dealt(deal.hands().stream().mapToLong(Codes::mask).toArray(), order);
  }

  private static List<Tile> tiles(long mask) {
    return IntStream.range(0, Long.bitCount(mask)).mapToObj(n -> tile(Tiles.nth(mask, n))).toList();
  }

  private static Tile tile(int index) {
    return Tile.of(Tiles.low(index), Tiles.high(index));
  }
}
