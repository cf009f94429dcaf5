package games.domino.core.testkit;

import com.google.common.collect.Iterables;
import games.domino.core.Deal;
import games.domino.core.End;
import games.domino.core.GameState;
import games.domino.core.Match;
import games.domino.core.Move;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.Tile;
import games.domino.core.player.Players;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.random.RandomGenerator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * Generators for jqwik properties. States and matches are reached by random legal moves, shrink to
 * short games, and print as saves that {@code parse} reads back. Which values a jqwik seed gives
 * may change between releases.
 */
public final class DominoArbitraries {
  private static final Rules LARGEST_SET = Rules.parse("draw:set=9");

  private DominoArbitraries() {}

  /** {@return tiles of any set} */
  public static Arbitrary<Tile> tiles() {
    return tiles(LARGEST_SET);
  }

  /**
   * {@return tiles of one set}
   *
   * @param rules the rules that name the set
   */
  public static Arbitrary<Tile> tiles(Rules rules) {
    return Arbitraries.of(rules.tiles());
  }

  /** {@return any move that can be written, legal or not} */
  public static Arbitrary<Move> moves() {
    List<Move> moves = new ArrayList<>(List.of(Move.pass(), Move.draw()));
    for (Tile tile : LARGEST_SET.tiles()) {
      moves.add(Move.open(tile));
      for (End end : End.values()) {
        moves.add(Move.place(tile, end));
      }
    }
    return Arbitraries.of(moves);
  }

  /**
   * {@return the presets, and playable mixes of all options} The mixes have low targets, so that
   * their matches are short. Rules shrink toward {@code draw}.
   */
  public static Arbitrary<Rules> rules() {
    return RuleMixes.arbitrary();
  }

  /**
   * {@return deals that the rules can produce}
   *
   * @param rules the rules
   */
  public static Arbitrary<Deal> deals(Rules rules) {
    return seeds().map(seed -> Deal.shuffle(rules, seed));
  }

  /** {@return any moment of a single round, its start and end included, under any rules} */
  public static Arbitrary<GameState> states() {
    return anyMoment(rules(), DominoArbitraries::round);
  }

  /**
   * {@return any moment of a single round, its start and end included}
   *
   * @param rules the rules; for the later rounds of a match see {@link #matches(Rules)}
   */
  public static Arbitrary<GameState> states(Rules rules) {
    return anyMoment(Arbitraries.just(rules), DominoArbitraries::round);
  }

  /** {@return single rounds played to their end, under any rules} */
  public static Arbitrary<GameState> finishedStates() {
    return lastMoment(rules());
  }

  /**
   * {@return single rounds played to their end}
   *
   * @param rules the rules
   */
  public static Arbitrary<GameState> finishedStates(Rules rules) {
    return lastMoment(Arbitraries.just(rules));
  }

  /** {@return any moment of a seeded match, its start and end included, under any rules} */
  public static Arbitrary<Match> matches() {
    return anyMoment(rules(), Games::atRandom);
  }

  /**
   * {@return any moment of a seeded match, its start and end included}
   *
   * @param rules the rules
   */
  public static Arbitrary<Match> matches(Rules rules) {
    return anyMoment(Arbitraries.just(rules), Games::atRandom);
  }

  private static Arbitrary<GameState> lastMoment(Arbitrary<Rules> rules) {
    return Combinators.combine(rules, seeds()).as(DominoArbitraries::round).map(Iterables::getLast);
  }

  /** The moment is a number of its own, so that shrinking it cuts the same game shorter. */
  private static <T> Arbitrary<T> anyMoment(
      Arbitrary<Rules> rules, BiFunction<Rules, Long, List<T>> game) {
    Arbitrary<Integer> moments = RuleMixes.below(1 << 20);
    return Combinators.combine(moments, Combinators.combine(rules, seeds()).as(game::apply))
        .as((moment, all) -> all.get(moment % all.size()));
  }

  private static Arbitrary<Long> seeds() {
    return RuleMixes.below(Integer.MAX_VALUE).map(Integer::longValue);
  }

  private static List<GameState> round(Rules rules, long seed) {
    RandomGenerator random = Seeds.generator(seed);
    GameState state = GameState.deal(rules, seed);
    List<GameState> moments = new ArrayList<>(List.of(state));
    while (!state.isOver()) {
      state = state.play(Players.random().choose(state.view(), random));
      moments.add(state);
    }
    return moments;
  }
}
