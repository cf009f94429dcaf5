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
 *
 * <p>The generators without arguments cover every game, so they grow with the library.
 */
public final class DominoArbitraries {
  private static final Rules DOUBLE_TWELVE = Rules.parse("draw:set=12");

  /** Six toes, and two more arms for each double of double-twelve but the engine. */
  private static final int MOST_ARMS = 30;

  private DominoArbitraries() {}

  /** {@return tiles of any set} */
  public static Arbitrary<Tile> tiles() {
    return tiles(DOUBLE_TWELVE);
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
    for (Tile tile : DOUBLE_TWELVE.tiles()) {
      moves.add(Move.open(tile));
      for (End end : End.values()) {
        moves.add(Move.place(tile, end));
      }
    }
    for (int arm = 0; arm < MOST_ARMS; arm++) {
      for (Tile tile : DOUBLE_TWELVE.tiles()) {
        moves.add(Move.place(tile, arm));
      }
    }
    return Arbitraries.of(moves);
  }

  /**
   * {@return {@link Rules#presets}, and playable mixes of all options and layouts} The mixes have
   * low targets and few rounds, so that their matches are short. Rules shrink toward {@code draw}.
   */
  public static Arbitrary<Rules> rules() {
    return RuleMixes.presetsOrMixes();
  }

  /**
   * {@return deals that the rules can produce}
   *
   * @param rules the rules
   */
  public static Arbitrary<Deal> deals(Rules rules) {
    return seeds().map(seed -> Deal.shuffle(rules, seed));
  }

  /** {@return any moment of a single round, its start and end included, under {@link #rules()}} */
  public static Arbitrary<GameState> states() {
    return statesUnder(rules());
  }

  /**
   * {@return any moment of a single round, its start and end included}
   *
   * @param rules the rules; for the later rounds of a match see {@link #matches(Rules)}
   */
  public static Arbitrary<GameState> states(Rules rules) {
    return statesUnder(Arbitraries.just(rules));
  }

  /**
   * {@return any moment of a single round, its start and end included}
   *
   * @param rules such as a filter of {@link #rules}; they shrink with the state
   * @since 0.2.0
   */
  public static Arbitrary<GameState> statesUnder(Arbitrary<Rules> rules) {
    return anyMoment(rules, DominoArbitraries::round);
  }

  /** {@return single rounds played to their end, under {@link #rules()}} */
  public static Arbitrary<GameState> finishedStates() {
    return finishedStatesUnder(rules());
  }

  /**
   * {@return single rounds played to their end}
   *
   * @param rules the rules
   */
  public static Arbitrary<GameState> finishedStates(Rules rules) {
    return finishedStatesUnder(Arbitraries.just(rules));
  }

  /**
   * {@return single rounds played to their end}
   *
   * @param rules such as a filter of {@link #rules}; they shrink with the state
   * @since 0.2.0
   */
  public static Arbitrary<GameState> finishedStatesUnder(Arbitrary<Rules> rules) {
    return Combinators.combine(rules, seeds()).as(DominoArbitraries::round).map(Iterables::getLast);
  }

  /** {@return any moment of a seeded match, its start and end included, under {@link #rules()}} */
  public static Arbitrary<Match> matches() {
    return matchesUnder(rules());
  }

  /**
   * {@return any moment of a seeded match, its start and end included}
   *
   * @param rules the rules
   */
  public static Arbitrary<Match> matches(Rules rules) {
    return matchesUnder(Arbitraries.just(rules));
  }

  /**
   * {@return any moment of a seeded match, its start and end included}
   *
   * @param rules such as a filter of {@link #rules}; they shrink with the match
   * @since 0.2.0
   */
  public static Arbitrary<Match> matchesUnder(Arbitrary<Rules> rules) {
    return anyMoment(rules, Games::atRandom);
  }

  /** The moment is a number of its own, so that shrinking it cuts the same game shorter. */
  private static <T> Arbitrary<T> anyMoment(
      Arbitrary<Rules> rules, BiFunction<Rules, Long, List<T>> game) {
    Arbitrary<Integer> moments = Picks.below(1 << 20);
    return Combinators.combine(moments, Combinators.combine(rules, seeds()).as(game::apply))
        .as((moment, all) -> all.get(moment % all.size()));
  }

  private static Arbitrary<Long> seeds() {
    return Picks.below(Integer.MAX_VALUE).map(Integer::longValue);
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
