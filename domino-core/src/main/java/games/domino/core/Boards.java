package games.domino.core;

import com.google.common.collect.ImmutableList;
import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.layout.Ends;
import games.domino.core.internal.layout.FootLayout;
import games.domino.core.internal.layout.Layout;
import games.domino.core.internal.layout.LineLayout;
import games.domino.core.internal.layout.TrainLayout;
import games.domino.core.internal.options.Option;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.round.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Lays the tiles of a position out as a {@link Board}. */
final class Boards {
  private Boards() {}

  static Board of(Position position) {
    Layout layout = position.layout();
    List<Move> placements = placements(position);
    List<Tile> doubles = new ArrayList<>();
    placements.forEach(move -> move.tile().filter(Tile::isDouble).ifPresent(doubles::add));
    Optional<Tile> opening = placements.isEmpty() ? Optional.empty() : placements.get(0).tile();
    Optional<Tile> center =
        position.variant().isLine()
            ? opening
            : Optional.of(Tile.at(position.setup().start().setAside()));
    ImmutableList.Builder<Arm> arms = ImmutableList.builder();
    for (long places = layout.places(); places != 0; places &= places - 1) {
      int place = Long.numberOfTrailingZeros(places);
      int nthDouble = doubleAtRoot(position.variant(), place);
      int number = place < Moves.ENDS ? place : place - Moves.FIRST_ARM;
      boolean owned = layout instanceof TrainLayout trains && number < trains.seats();
      arms.add(
          new Arm(
              number,
              End.at(place),
              nthDouble < 0 ? center.orElseThrow() : doubles.get(nthDouble),
              tilesOn(place, placements, layout),
              layout.value(place),
              count(position, place),
              owned ? OptionalInt.of(number) : OptionalInt.empty(),
              layout instanceof TrainLayout trains && trains.hasMarker(number),
              layout instanceof TrainLayout trains && trains.endsInOpenDouble(number),
              layout instanceof FootLayout foot && (foot.bare() >>> place & 1) != 0));
    }
    return new Board(position.variant().layoutRule(), center, arms.build());
  }

  /** The moves that put the tiles on the table, those of an arranged line first. */
  static List<Move> placements(Position position) {
    List<Move> placements = new ArrayList<>();
    position.setup().start().laid().forEach(move -> placements.add(Move.at(move)));
    for (Position after : position.path()) {
      if (Moves.placesTile(after.lastMove())) {
        placements.add(Move.at(after.lastMove()));
      }
    }
    return placements;
  }

  /** The tiles at a place, turned by working inward from the value that it shows. */
  static ImmutableList<PlacedTile> tilesOn(int place, List<Move> placements, Layout layout) {
    ImmutableList.Builder<PlacedTile> inward = ImmutableList.builder();
    int value = layout.value(place);
    for (int n = placements.size() - 1; n >= 0; n--) {
      Move move = placements.get(n);
      if (Moves.place(move.code) == place) {
        Tile tile = move.tile().orElseThrow();
        value = tile.otherHalf(value);
        inward.add(new PlacedTile(tile, value));
      }
    }
    return inward.build().reverse();
  }

  /** What a place adds to the total of a line's ends. Each half of a lone tile counts once. */
  static int count(Position position, int place) {
    if (!(position.layout() instanceof LineLayout line)) {
      return 0;
    }
    int count = Ends.countOf(line.ends(), place);
    return count > 0 && position.onTable() == 1 ? line.value(place) : count;
  }

  /** Which double, in the order played, an arm grows from; negative for the centre. */
  private static int doubleAtRoot(Variant variant, int place) {
    return switch (variant.layoutRule()) {
      case LINE -> place < Moves.UP ? -1 : 0;
      case TRAINS -> -1;
      case FOOT ->
          Math.floorDiv(place - Moves.FIRST_ARM - variant.get(Option.TOES), FootLayout.NEW_TOES);
    };
  }
}
