package games.domino.core.testkit;

import static java.util.Comparator.comparingInt;

import com.google.common.primitives.Ints;
import games.domino.core.Arm;
import games.domino.core.Deal;
import games.domino.core.DrawRule;
import games.domino.core.GameState;
import games.domino.core.Match;
import games.domino.core.Move;
import games.domino.core.PlacedTile;
import games.domino.core.Rules;
import games.domino.core.Tile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import java.util.random.RandomGenerator;

/**
 * A random change to a round. It picks a moment, and mostly keeps what was played before it. The
 * search makes such changes to reach something new, and the shrinker to reach a shorter failure.
 */
final class Mutation {
  private final GameState round;
  private final Plan plan;
  private final Rules rules;
  private final RandomGenerator random;
  private final int step;
  private final GameState moment;

  private Mutation(GameState round, Plan plan, RandomGenerator random) {
    this.round = round;
    this.plan = plan;
    this.rules = round.rules();
    this.random = random;
    int length = plan.moves().size();
    step =
        switch (random.nextInt(5)) {
          case 0 -> 0;
          case 1 -> length;
          case 2 -> Math.max(0, length - 1 - random.nextInt(4));
          default -> random.nextInt(length + 1);
        };
    GameState earlier = round;
    for (int n = length; n > step; n--) {
      earlier = earlier.previous().orElseThrow();
    }
    moment = earlier;
  }

  static Plan of(GameState round, RandomGenerator random) {
    return allowed(round, random, Mutation::any);
  }

  /** Changes one round of a game, or leaves some out, or both. Its last round is played out. */
  static Match ofGame(Match game, Stage first, RandomGenerator random) {
    List<GameState> rounds = new ArrayList<>(game.rounds());
    boolean fewer = rounds.size() > 1 && random.nextInt(3) == 0;
    if (fewer) {
      int from = random.nextBoolean() ? 0 : random.nextInt(rounds.size() - 1);
      rounds.subList(from, from + 1 + random.nextInt(rounds.size() - 1 - from)).clear();
    }
    int changed = random.nextInt(3) == 0 ? rounds.size() - 1 : random.nextInt(rounds.size());
    Stage stage = first;
    for (int n = 0; ; n++) {
      Plan plan = stage.fit(Plan.of(rounds.get(n)));
      if (n == changed && (!fewer || random.nextBoolean())) {
        plan = random.nextInt(10) == 0 ? fresh(stage, random) : twiceAtMost(plan, stage, random);
      }
      Match match = stage.play(plan, random);
      if (match.isOver() || n == rounds.size() - 1) {
        return match;
      }
      stage = stage.after(match);
    }
  }

  /** A second change may mend what the first one broke. */
  private static Plan twiceAtMost(Plan plan, Stage stage, RandomGenerator random) {
    Plan once = of(stage.play(plan, random).round(), random);
    return random.nextInt(3) > 0 ? once : of(stage.play(once, random).round(), random);
  }

  /** A new deal, which is often lopsided. */
  static Plan fresh(Stage stage, RandomGenerator random) {
    Plan plan = Plan.of(stage.deal(Deal.shuffle(stage.rules(), random)).round());
    for (int n = random.nextInt(4); n > 0; n--) {
      plan = allowed(stage.deal(plan.deal()).round(), random, Mutation::gather);
    }
    return plan;
  }

  private static Plan allowed(
      GameState round, RandomGenerator random, Function<Mutation, Plan> change) {
    Plan plan = Plan.of(round);
    Plan changed = change.apply(new Mutation(round, plan, random));
    return changed.callsForRedeal() ? plan : changed;
  }

  private Plan any() {
    return switch (random.nextInt(15)) {
      case 0, 1 -> playOnAnew();
      case 2 -> changeOneMove();
      case 3, 4, 5 -> swapTwoTiles();
      case 6 -> plan.withSuitsExchanged(anySuit(), anySuit());
      case 7 -> plan.rotated(1 + random.nextInt(rules.players() - 1));
      case 8, 9 -> cutShort();
      case 10 -> sortSuits();
      default -> gather();
    };
  }

  private int anySuit() {
    return random.nextInt(rules.highestValue() + 1);
  }

  /** Renames the suits so that a hand weighs the most that it can in this round, or the least. */
  private Plan sortSuits() {
    int[] halves = new int[rules.highestValue() + 1];
    int sign = random.nextBoolean() ? 1 : -1;
    for (Tile tile : moment.hand(anySeat())) {
      halves[tile.low()] += sign;
      halves[tile.high()] += sign;
    }
    Plan sorted = plan;
    for (int suit = 0; suit < halves.length; suit++) {
      int fewest = Ints.min(Arrays.copyOfRange(halves, suit, halves.length));
      int other = Ints.lastIndexOf(halves, fewest);
      if (halves[suit] > fewest) {
        sorted = sorted.withSuitsExchanged(suit, other);
        halves[other] = halves[suit];
      }
    }
    return sorted;
  }

  private Plan playOnAnew() {
    return moment.isOver() ? swapTwoTiles() : plan.withMoves(plan.moves().subList(0, step));
  }

  private Plan changeOneMove() {
    if (step == plan.moves().size() || moment.legalMoves().size() == 1) {
      return swapTwoTiles();
    }
    List<Move> moves = new ArrayList<>(plan.moves());
    moves.set(step, Games.anyOf(moment.legalMoves(), random));
    return plan.withMoves(moves);
  }

  private Plan swapTwoTiles() {
    List<Integer> places = unplayedPlaces();
    List<Tile> tiles = new ArrayList<>(plan.tiles());
    if (places.size() > 1) {
      Collections.swap(tiles, places.get(0), places.get(1));
    }
    return plan.withTiles(tiles);
  }

  /** Where in the deal the tiles lie that are not on the table at the moment, in random order. */
  private List<Integer> unplayedPlaces() {
    Set<Tile> played = new HashSet<>();
    plan.moves().subList(0, step).forEach(move -> move.tile().ifPresent(played::add));
    List<Integer> places = new ArrayList<>();
    for (int place = 0; place < plan.tiles().size(); place++) {
      if (!played.contains(plan.tiles().get(place))) {
        places.add(place);
        Collections.swap(places, places.size() - 1, random.nextInt(places.size()));
      }
    }
    return places;
  }

  /** Brings the tiles that have most of some trait, or least, into one part of the deal. */
  private Plan gather() {
    IntPredicate part = anyPart();
    List<Integer> inside = new ArrayList<>();
    List<Integer> outside = new ArrayList<>();
    unplayedPlaces().forEach(place -> (part.test(place) ? inside : outside).add(place));

    ToIntFunction<Tile> trait = anyTrait();
    int sign = random.nextBoolean() ? 1 : -1;
    Comparator<Integer> order = comparingInt(at -> sign * trait.applyAsInt(plan.tiles().get(at)));
    inside.sort(order);
    outside.sort(order.reversed());
    int most = Math.min(inside.size(), outside.size());
    int swaps = random.nextBoolean() ? most : Math.min(most, 1 + random.nextInt(4));
    List<Tile> tiles = new ArrayList<>(plan.tiles());
    for (int n = 0; n < swaps && order.compare(inside.get(n), outside.get(n)) < 0; n++) {
      Collections.swap(tiles, inside.get(n), outside.get(n));
    }
    return plan.withTiles(tiles);
  }

  private IntPredicate anyPart() {
    int hand = rules.handSize();
    int dealt = plan.dealt();
    int seat = moment.isOver() || random.nextBoolean() ? anySeat() : moment.turn();
    int drawn = dealt + moment.drawCount();
    int reach = drawn + 1 + random.nextInt(Math.max(1, plan.tiles().size() - drawn));
    List<Tile> held = moment.hand(seat);
    IntPredicate inHand = place -> place / hand == seat;
    IntPredicate drawnNext = place -> place >= drawn && place < reach;
    return switch (random.nextInt(rules.drawRule() == DrawRule.NONE ? 4 : 9)) {
      case 0, 1 -> inHand;
      case 2 -> place -> place < dealt && rules.sideOf(place / hand) == rules.sideOf(seat);
      case 3 -> dealt < plan.tiles().size() ? place -> place < dealt : inHand;
      case 4 -> drawnNext;
      case 5 -> inHand.or(drawnNext);
      case 6 -> place -> place < reach;
      default -> place -> held.contains(plan.tiles().get(place));
    };
  }

  private int anySeat() {
    return random.nextInt(rules.players());
  }

  private ToIntFunction<Tile> anyTrait() {
    return switch (random.nextInt(6)) {
      case 0 -> tile -> tile.isDouble() ? 1 : 0;
      case 1 -> Tile::pips;
      case 2 -> tile -> tile.isDouble() ? 2 * rules.highestValue() : tile.pips();
      case 3 -> inSuits(1 << anySuit());
      default -> {
        int wanted = Style.suitsWanted(moment);
        if (wanted == 0) {
          wanted = 1 << anySuit();
          wanted |= 1 << anySuit();
        }
        yield inSuits(wanted);
      }
    };
  }

  private static ToIntFunction<Tile> inSuits(int suits) {
    return tile -> ((suits >> tile.low()) | (suits >> tile.high())) & 1;
  }

  /**
   * Leaves out a stretch of an arm, and deals the later tiles to those who would then be on turn,
   * so that they need not draw or pass.
   */
  private Plan cutShort() {
    Set<Tile> dropped = anyStretch();
    int kept = random.nextBoolean() ? 0 : step;
    List<Move> moves = new ArrayList<>();
    List<Tile> tiles = new ArrayList<>(plan.tiles());
    Set<Tile> settled = new HashSet<>();
    int seat = kept == 0 || moment.isOver() ? plan.opener() : moment.turn();
    for (int n = 0; n < plan.moves().size(); n++) {
      Move move = plan.moves().get(n);
      Tile tile = move.tile().orElse(null);
      if (n < kept) {
        moves.add(move);
        move.tile().ifPresent(settled::add);
      } else if (tile != null && !dropped.contains(tile)) {
        moves.add(move);
        give(tile, seat, tiles, settled);
        seat = (seat + 1) % rules.players();
      }
    }
    return plan.withTiles(tiles).withMoves(moves);
  }

  private void give(Tile tile, int seat, List<Tile> tiles, Set<Tile> settled) {
    int hand = rules.handSize();
    int from = tiles.indexOf(tile);
    int first = random.nextInt(hand);
    for (int n = 0; n < hand && from / hand != seat; n++) {
      int to = seat * hand + (first + n) % hand;
      if (!settled.contains(tiles.get(to))) {
        Collections.swap(tiles, from, to);
        break;
      }
    }
    settled.add(tile);
  }

  /** Tiles of one arm without which the others still fit: a loop, or else its last tiles. */
  private Set<Tile> anyStretch() {
    Set<Tile> stretch = new HashSet<>();
    List<Arm> arms = round.board().arms().stream().filter(arm -> !arm.tiles().isEmpty()).toList();
    if (!arms.isEmpty()) {
      List<PlacedTile> arm = Games.anyOf(arms, random).tiles();
      List<PlacedTile> rest = arm.subList(random.nextInt(arm.size() + 1), arm.size());
      for (PlacedTile placed : rest) {
        stretch.add(placed.tile());
        if (placed.outer() == rest.get(0).inner() && random.nextInt(3) > 0) {
          break;
        }
      }
    }
    return stretch;
  }
}
