package games.domino.core;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.errorprone.annotations.Immutable;
import games.domino.core.internal.Layout;
import games.domino.core.internal.Messages;
import games.domino.core.internal.Moves;
import games.domino.core.internal.Tiles;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Something that a seat can do on its turn: open with {@code 3-5}, place {@code 3-5L}, {@code draw}
 * or {@code pass}. There is one instance of each. Whether a move is legal is for a {@link
 * GameState} to say.
 */
@Immutable
public final class Move {
  private static final Splitter WORDS = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings();
  private static final Move[] ALL = new Move[Moves.LIMIT];

  static {
    for (int index = 0; index < Tiles.COUNT; index++) {
      Tile tile = Tile.at(index);
      intern(Moves.placement(index, Moves.OPENING), tile, null, tile.toString());
      for (End end : End.values()) {
        intern(Moves.placement(index, end.index), tile, end, tile + end.letter());
      }
    }
    intern(Moves.DRAW, null, null, "draw");
    intern(Moves.PASS, null, null, "pass");
  }

  final int code;

  /** Kept beside the code, so that playing the move need not wait for a second look-up. */
  final long change;

  private final Optional<Tile> tile;
  private final Optional<End> end;
  private final String text;

  private Move(int code, @Nullable Tile tile, @Nullable End end, String text) {
    this.code = code;
    this.change = Layout.change(code);
    this.tile = Optional.ofNullable(tile);
    this.end = Optional.ofNullable(end);
    this.text = text;
  }

  private static void intern(int code, @Nullable Tile tile, @Nullable End end, String text) {
    ALL[code] = new Move(code, tile, end, text);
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
   * @param text such as {@code 3-5}, {@code 3-5L}, {@code draw} or {@code pass}
   * @throws IllegalArgumentException if the text is not a move
   */
  public static Move parse(String text) {
    String word = Ascii.toUpperCase(text.strip());
    if (Tile.startsWithTile(word)) {
      Tile tile = Tile.parse(word.substring(0, 3));
      String letter = word.substring(3);
      if (letter.isEmpty()) {
        return open(tile);
      }
      for (End end : End.values()) {
        if (end.letter().equals(letter)) {
          return place(tile, end);
        }
      }
    } else if (word.equals("DRAW")) {
      return draw();
    } else if (word.equals("PASS")) {
      return pass();
    }
    throw new IllegalArgumentException(
        Messages.quote(text)
            + " is not a move; expected a tile (3-5), a tile and L, R, U or D (3-5L), draw or pass");
  }

  /**
   * {@return the moves that the text names, in order}
   *
   * @param text moves separated by spaces, or none
   * @throws IllegalArgumentException if a word is not a move
   */
  public static List<Move> parseAll(String text) {
    return WORDS.splitToStream(text).map(Move::parse).collect(toImmutableList());
  }

  static Move at(int code) {
    return ALL[code];
  }

  /** {@return the tile played; empty for a draw or a pass} */
  public Optional<Tile> tile() {
    return tile;
  }

  /** {@return the end played on; empty for an opening, a draw or a pass} */
  public Optional<End> end() {
    return end;
  }

  /** {@return whether this is the draw} */
  public boolean isDraw() {
    return code == Moves.DRAW;
  }

  /** {@return whether this is the pass} */
  public boolean isPass() {
    return code == Moves.PASS;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  /** The same in every run, so that hash-ordered collections of moves repeat too. */
  @Override
  public int hashCode() {
    return code;
  }

  @Override
  public String toString() {
    return text;
  }
}
