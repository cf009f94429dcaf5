package games.domino.core;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.CharMatcher;
import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.errorprone.annotations.Immutable;
import games.domino.core.internal.Dealt;
import games.domino.core.internal.Messages;
import games.domino.core.internal.Tiles;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Where every tile of a set lies before the first move: the hands by seat, then the boneyard in
 * draw order. Written {@code 0-1 2-2 ... / 0-0 1-5 ... / 2-5 0-3 ...}.
 */
@Immutable
public final class Deal {
  private static final Splitter WORDS = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings();

  final Dealt dealt;

  Deal(Dealt dealt) {
    this.dealt = dealt;
  }

  /**
   * {@return the deal of a seed, the same on every JDK and in every release} It is the first deal
   * of {@link Match#start} with that seed.
   *
   * @param rules the set, the number and size of hands, and the redeal rule
   * @param seed any number; anyone who knows it knows the deal
   */
  public static Deal shuffle(Rules rules, long seed) {
    return ofRound(rules, seed, 0);
  }

  /**
   * {@return a uniformly random deal} A server should pass a {@code SecureRandom}.
   *
   * @param rules the set, the number and size of hands, and the redeal rule
   * @param random the source of randomness
   */
  public static Deal shuffle(Rules rules, RandomGenerator random) {
    return new Deal(Dealt.shuffle(rules.variant, random));
  }

  static Deal ofRound(Rules rules, long seed, int round) {
    return shuffle(rules, Seeds.generator(Seeds.derive(seed, round)));
  }

  /**
   * {@return the deal with these tiles}
   *
   * @param hands two to four hands of one size, by seat
   * @param boneyard the rest of the set, in draw order
   * @throws IllegalArgumentException if a tile is doubled or missing, or the hands are uneven
   */
  public static Deal of(List<? extends Collection<Tile>> hands, List<Tile> boneyard) {
    checkArgument(
        hands.size() >= 2 && hands.size() <= 4,
        "a deal has 2 to 4 hands and then the boneyard, not %s hands",
        hands.size());
    long[] masks = new long[hands.size()];
    long seen = 0;
    for (int seat = 0; seat < masks.length; seat++) {
      masks[seat] = distinctTiles(hands.get(seat), seen);
      seen |= masks[seat];
    }
    seen |= distinctTiles(boneyard, seen);
    checkWholeSet(seen);
    for (Collection<Tile> hand : hands) {
      checkArgument(
          hand.size() == hands.get(0).size(),
          "the hands of a deal must be equally large, not of %s and %s tiles",
          hands.get(0).size(),
          hand.size());
    }
    byte[] order = new byte[boneyard.size()];
    for (int i = 0; i < order.length; i++) {
      order[i] = (byte) boneyard.get(i).index;
    }
    return new Deal(new Dealt(masks, order));
  }

  /**
   * {@return the deal that the text spells out}
   *
   * @param text the hands and then the boneyard, separated by {@code /}
   * @throws IllegalArgumentException if the text is not a whole deal
   */
  public static Deal parse(String text) {
    List<List<Tile>> parts = Splitter.on('/').splitToStream(text).map(Deal::parseTiles).toList();
    checkArgument(
        parts.size() >= 3,
        "%s is not a deal; expected each hand and then the boneyard, separated by /",
        Messages.quote(text));
    return of(parts.subList(0, parts.size() - 1), parts.get(parts.size() - 1));
  }

  private static List<Tile> parseTiles(String text) {
    return WORDS.splitToStream(text).map(Tile::parse).toList();
  }

  private static long distinctTiles(Collection<Tile> tiles, long elsewhere) {
    long mask = 0;
    for (Tile tile : tiles) {
      checkArgument(
          !Tiles.contains(mask | elsewhere, tile.index), "tile %s is in the deal twice", tile);
      mask |= Tiles.bit(tile.index);
    }
    return mask;
  }

  private static void checkWholeSet(long tiles) {
    long doubleSix = Tiles.set(6);
    long doubleNine = Tiles.set(9);
    boolean nearerSix = Long.bitCount(tiles ^ doubleSix) < Long.bitCount(tiles ^ doubleNine);
    long set = nearerSix ? doubleSix : doubleNine;
    checkArgument(
        (tiles & ~set) == 0,
        "the deal holds %s, which a double-six set lacks",
        new TileList(tiles & ~set));
    checkArgument(tiles == set, "the deal is missing %s", new TileList(set & ~tiles));
  }

  /** Refuses a deal that these rules could not have produced. */
  void checkFits(Rules rules) {
    int handSize = hand(0).size();
    checkArgument(
        dealt.seats() == rules.players()
            && handSize == rules.handSize()
            && dealt.boneyardSize() == rules.variant.boneyardSize(),
        "the deal has %s hands of %s tiles and a boneyard of %s, but %s needs %s hands of %s and a boneyard of %s",
        dealt.seats(),
        handSize,
        dealt.boneyardSize(),
        rules,
        rules.players(),
        rules.handSize(),
        rules.variant.boneyardSize());
    for (int seat = 0; seat < dealt.seats(); seat++) {
      checkArgument(
          !rules.variant.forcesRedeal(dealt.hand(seat)),
          "seat %s holds %s or more doubles, so %s would deal again",
          seat,
          rules.redeal(),
          rules);
    }
  }

  /** {@return the hands by seat, each sorted} */
  public List<List<Tile>> hands() {
    return IntStream.range(0, dealt.seats()).mapToObj(this::hand).collect(toImmutableList());
  }

  /**
   * {@return the tiles dealt to a seat, sorted}
   *
   * @param seat from 0
   */
  public List<Tile> hand(int seat) {
    return new TileList(dealt.hand(Objects.checkIndex(seat, dealt.seats())));
  }

  /** {@return the tiles not dealt, in draw order} */
  public List<Tile> boneyard() {
    return IntStream.range(0, dealt.boneyardSize())
        .mapToObj(n -> Tile.at(dealt.boneyardTile(n)))
        .collect(toImmutableList());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Deal that && dealt.equals(that.dealt);
  }

  @Override
  public int hashCode() {
    return dealt.hashCode();
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (List<Tile> hand : hands()) {
      Joiner.on(' ').appendTo(text, hand).append(" / ");
    }
    return Joiner.on(' ').appendTo(text, boneyard()).toString().strip();
  }
}
