package games.domino.core;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.primitives.Bytes;
import com.google.errorprone.annotations.Immutable;
import games.domino.core.internal.bits.Hands;
import games.domino.core.internal.bits.SecureGenerator;
import games.domino.core.internal.bits.TileSet;
import games.domino.core.internal.round.Dealt;
import games.domino.core.internal.text.Messages;
import games.domino.core.internal.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Where every tile of a set lies before the first move: the hands by seat, then the boneyard in
 * draw order. Written {@code 0-1 2-2 ... / 0-0 1-5 ... / 2-5 0-3 ...}.
 */
@Immutable
public final class Deal {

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
   * {@return a deal that nobody can guess, shuffled with a {@code SecureRandom}}
   *
   * @param rules the set, the number and size of hands, and the redeal rule
   * @since 0.3.0
   */
  public static Deal shuffle(Rules rules) {
    return shuffle(rules, new SecureGenerator());
  }

  /**
   * {@return a uniformly random deal}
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
   * @param hands two to eight hands of one size, by seat
   * @param boneyard the rest of the set, in draw order
   * @throws IllegalArgumentException if a tile is doubled or missing, or the hands are uneven
   */
  public static Deal of(List<? extends Collection<Tile>> hands, List<Tile> boneyard) {
    checkArgument(
        hands.size() >= 2 && hands.size() <= 8,
        "a deal has 2 to 8 hands and then the boneyard, not %s hands",
        hands.size());
    Deal deal = ofAnyTiles(hands, boneyard);
    checkWholeSet(deal.tiles());
    for (Collection<Tile> hand : hands) {
      checkArgument(
          hand.size() == hands.get(0).size(),
          "the hands of a deal must be equally large, not of %s and %s tiles",
          hands.get(0).size(),
          hand.size());
    }
    return deal;
  }

  /** Hands of any sizes and a boneyard, which need not be a whole set but share no tile. */
  static Deal ofAnyTiles(List<? extends Collection<Tile>> hands, List<Tile> boneyard) {
    List<TileSet> sets = new ArrayList<>();
    TileSet seen = TileSet.EMPTY;
    for (Collection<Tile> hand : hands) {
      TileSet more = withDistinct(seen, hand);
      sets.add(more.minus(seen));
      seen = more;
    }
    withDistinct(seen, boneyard);
    byte[] order = Bytes.toArray(Lists.transform(boneyard, tile -> tile.index));
    return new Deal(new Dealt(Hands.of(sets.size(), sets::get), order));
  }

  /**
   * {@return the deal that the text spells out}
   *
   * @param text the hands and then the boneyard, separated by {@code /}
   * @throws IllegalArgumentException if the text is not a whole deal
   */
  public static Deal parse(String text) {
    List<List<Tile>> parts = parts(text);
    return of(parts.subList(0, parts.size() - 1), parts.get(parts.size() - 1));
  }

  /** Two hands or more, and then the boneyard. */
  static List<List<Tile>> parts(String text) {
    List<List<Tile>> parts = Splitter.on('/').splitToStream(text).map(Deal::parseTiles).toList();
    checkArgument(
        parts.size() >= 3,
        "%s is not a deal; expected each hand and then the boneyard, separated by /",
        Messages.quote(text));
    return parts;
  }

  private static List<Tile> parseTiles(String text) {
    return Words.in(text).map(Tile::parse).toList();
  }

  private static TileSet withDistinct(TileSet seen, Collection<Tile> tiles) {
    TileSet all = seen;
    for (Tile tile : tiles) {
      checkArgument(!all.contains(tile.index), "tile %s is in the deal twice", tile);
      all = all.with(tile.index);
    }
    return all;
  }

  private static void checkWholeSet(TileSet tiles) {
    // The nearest set, so that one slip is reported as one.
    int highest =
        Collections.min(
            List.of(12, 9, 6),
            Comparator.comparingInt(value -> distance(tiles, TileSet.upTo(value))));
    TileSet set = TileSet.upTo(highest);
    checkArgument(
        tiles.minus(set).isEmpty(),
        "the deal holds %s, which a double-%s set lacks",
        new TileList(tiles.minus(set)),
        highest == 6 ? "six" : "nine");
    checkArgument(tiles.equals(set), "the deal is missing %s", new TileList(set.minus(tiles)));
  }

  private static int distance(TileSet tiles, TileSet other) {
    return tiles.or(other).size() - tiles.and(other).size();
  }

  TileSet tiles() {
    TileSet tiles = dealt.hands().all();
    for (int n = 0; n < dealt.boneyardSize(); n++) {
      tiles = tiles.with(dealt.boneyardTile(n));
    }
    return tiles;
  }

  /** Refuses a deal that these rules could not have produced. */
  void checkFits(Rules rules) {
    Hands hands = dealt.hands();
    int boneyardSize = rules.tiles().size() - rules.players() * rules.handSize();
    checkArgument(
        hands().stream().allMatch(hand -> hand.size() == rules.handSize())
            && hands.seats() == rules.players()
            && dealt.boneyardSize() == boneyardSize,
        "the deal has %s hands of %s tiles and a boneyard of %s, but %s needs %s hands of %s and a boneyard of %s",
        hands.seats(),
        hand(0).size(),
        dealt.boneyardSize(),
        rules,
        rules.players(),
        rules.handSize(),
        boneyardSize);
    // Only the deal of an arranged position, under other rules, can fail here.
    checkArgument(tiles().equals(rules.variant.tiles()), "the deal is not the set of %s", rules);
    for (int seat = 0; seat < hands.seats(); seat++) {
      checkArgument(
          !rules.variant.forcesRedeal(hands.get(seat)),
          "seat %s holds %s or more doubles, so %s would deal again",
          seat,
          rules.redeal(),
          rules);
    }
  }

  /** {@return the hands by seat, each sorted} */
  public List<List<Tile>> hands() {
    return Numbered.list(dealt.hands().seats(), this::hand);
  }

  /**
   * {@return the tiles dealt to a seat, sorted}
   *
   * @param seat from 0
   */
  public List<Tile> hand(int seat) {
    return new TileList(dealt.hands().get(Objects.checkIndex(seat, dealt.hands().seats())));
  }

  /** {@return the tiles not dealt, in draw order} */
  public List<Tile> boneyard() {
    return Numbered.list(dealt.boneyardSize(), n -> Tile.at(dealt.boneyardTile(n)));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Deal that
        && hands().equals(that.hands())
        && boneyard().equals(that.boneyard());
  }

  @Override
  public int hashCode() {
    return Objects.hash(hands(), boneyard());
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
