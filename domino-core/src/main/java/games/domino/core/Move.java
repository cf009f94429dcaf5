package games.domino.core;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Ascii;
import com.google.errorprone.annotations.Immutable;
import games.domino.core.internal.bits.Moves;
import games.domino.core.internal.bits.TileSet;
import games.domino.core.internal.bits.Tiles;
import games.domino.core.internal.layout.Ends;
import games.domino.core.internal.text.Messages;
import games.domino.core.internal.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Something that a seat can do on its turn: open with {@code 3-5}, place {@code 3-5L} on a line or
 * {@code 3-12@0} on an arm, {@code draw} or {@code pass}. There is one instance of each. Whether a
 * move is legal is for a {@link GameState} to say.
 */
@Immutable
public final class Move {

  /** What follows the tile in notation, by place. */
  private static final List<String> SUFFIXES = new ArrayList<>(List.of("L", "R", "U", "D", ""));

  /**
   * Moves on a line of double-nine hash as six bits of tile under the place, as they always have.
   */
  private static final int HASHED_TILE_BITS = 6;

  private static final Move[] ALL = new Move[Moves.LIMIT];

  /** Each is made when first asked for, since a game uses few of the thousands of moves. */
  private static final @Nullable String[] TEXTS = new String[Moves.LIMIT];

  static {
    for (int arm = 0; arm < Moves.MAX_ARMS; arm++) {
      SUFFIXES.add("@" + arm);
    }
    for (int index : TileSet.upTo(Tiles.MAX_VALUE).toArray()) {
      Optional<Tile> tile = Optional.of(Tile.at(index));
      for (int place = 0; place < Moves.PLACES; place++) {
        int code = Moves.placement(index, place);
        ALL[code] = new Move(code, tile, End.at(place));
      }
    }
    ALL[Moves.DRAW] = new Move(Moves.DRAW, Optional.empty(), Optional.empty());
    ALL[Moves.PASS] = new Move(Moves.PASS, Optional.empty(), Optional.empty());
  }

  final int code;

  /** Kept beside the code, so that playing the move need not wait for a second look-up. */
  final long change;

  private final Optional<Tile> tile;
  private final Optional<End> end;

  private Move(int code, Optional<Tile> tile, Optional<End> end) {
    this.code = code;
    this.change = Ends.change(code);
    this.tile = tile;
    this.end = end;
  }

  /**
   * {@return the first move of a round, which names no end}
   *
   * @param tile the tile; its low half becomes the left end
   */
  public static Move open(Tile tile) {
    return at(Moves.placement(tile.index, Moves.OPENING));
  }

  /**
   * {@return the move that adds a tile to the line}
   *
   * @param tile the tile
   * @param end where it goes
   */
  public static Move place(Tile tile, End end) {
    return at(Moves.placement(tile.index, end.index));
  }

  /**
   * {@return the move that adds a tile to a train or another arm around an engine}
   *
   * @param tile the tile
   * @param arm the arm's number, from 0 to 29
   * @throws IllegalArgumentException if no table has such an arm
   * @since 0.2.0
   */
  public static Move place(Tile tile, int arm) {
    checkArgument(
        arm >= 0 && arm < Moves.MAX_ARMS,
        "no arm %s: arms are numbered from 0 to %s",
        arm,
        Moves.MAX_ARMS - 1);
    return at(Moves.placement(tile.index, Moves.FIRST_ARM + arm));
  }

  /** {@return the move that takes one tile from the boneyard and keeps the turn} */
  public static Move draw() {
    return at(Moves.DRAW);
  }

  /** {@return the move that gives up the turn} */
  public static Move pass() {
    return at(Moves.PASS);
  }

  /**
   * {@return the move that the text names, in any letter case}
   *
   * @param text such as {@code 3-5}, {@code 3-5L}, {@code 3-12@0}, {@code draw} or {@code pass}
   * @throws IllegalArgumentException if the text is not a move
   */
  public static Move parse(String text) {
    String word = Ascii.toUpperCase(text.strip());
    if (word.equals("DRAW") || word.equals("PASS")) {
      return word.equals("DRAW") ? draw() : pass();
    }
    int tileEnd = word.indexOf('-') + 1;
    while (tileEnd < word.length() && Character.isDigit(word.charAt(tileEnd))) {
      tileEnd++;
    }
    Tile tile = Tile.atStartOf(word, tileEnd);
    int place = SUFFIXES.indexOf(word.substring(tileEnd));
    if (tile == null || place < 0) {
      throw new IllegalArgumentException(
          Messages.quote(text)
              + " is not a move; expected a tile (3-5), a tile and L, R, U or D (3-5L), a tile and"
              + " an arm (3-5@0), draw or pass");
    }
    return at(Moves.placement(tile.index, place));
  }

  /**
   * {@return the moves that the text names, in order}
   *
   * @param text moves separated by spaces, or none
   * @throws IllegalArgumentException if a word is not a move
   */
  public static List<Move> parseAll(String text) {
    return Words.in(text).map(Move::parse).collect(toImmutableList());
  }

  static Move at(int code) {
    return ALL[code];
  }

  /** {@return the tile played; empty for a draw or a pass} */
  public Optional<Tile> tile() {
    return tile;
  }

  /** {@return the end played on; empty for an opening, an arm, a draw or a pass} */
  public Optional<End> end() {
    return end;
  }

  /**
   * {@return the number of the arm played on; empty unless the tile goes around an engine}
   *
   * @since 0.2.0
   */
  public OptionalInt arm() {
    int arm = Moves.place(code) - Moves.FIRST_ARM;
    return tile.isPresent() && arm >= 0 ? OptionalInt.of(arm) : OptionalInt.empty();
  }

  /** {@return whether this is the draw} */
  public boolean isDraw() {
    return code == Moves.DRAW;
  }

  /** {@return whether this is the pass} */
  public boolean isPass() {
    return code == Moves.PASS;
  }

  /** The same in every run, so that hash-ordered collections of moves repeat too. */
  @Override
  public int hashCode() {
    if (tile.isEmpty()) {
      return (Moves.FIRST_ARM << HASHED_TILE_BITS) + code - Moves.DRAW;
    }
    return arm().isEmpty() && Tiles.isPacked(Moves.tile(code))
        ? (Moves.place(code) << HASHED_TILE_BITS) | Moves.tile(code)
        : Moves.LIMIT + code;
  }

  @Override
  public String toString() {
    if (tile.isEmpty()) {
      return isDraw() ? "draw" : "pass";
    }
    String known = TEXTS[code];
    if (known == null) {
      known = tile.get() + SUFFIXES.get(Moves.place(code));
      TEXTS[code] = known;
    }
    return known;
  }
}
