package games.domino.core.testkit;

import games.domino.core.Deal;
import games.domino.core.End;
import games.domino.core.GameState;
import games.domino.core.Match;
import games.domino.core.Move;
import games.domino.core.Rules;
import games.domino.core.Tile;
import games.domino.core.testkit.SteeredGames.Kind;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/**
 * Generators for jqwik properties. Deals, states and matches come from legal games that are steered
 * toward rare situations. A state or match shrinks toward fewer moves and never to more, and prints
 * as a save that {@code parse} reads back. Which values a jqwik seed gives may change between
 * releases.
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
    return SteeredGames.deals(rules);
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
    return SteeredGames.moments(rules, Kind.IN_A_ROUND).map(Match::round);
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
    return SteeredGames.moments(rules, Kind.END_OF_A_ROUND).map(Match::round);
  }

  /** {@return any moment of a match, its start and end included, under {@link #rules()}} */
  public static Arbitrary<Match> matches() {
    return matchesUnder(rules());
  }

  /**
   * {@return any moment of a match, its start and end included}
   *
   * @param rules the rules
   */
  public static Arbitrary<Match> matches(Rules rules) {
    return matchesUnder(Arbitraries.just(rules));
  }

  /**
   * {@return any moment of a match, its start and end included}
   *
   * @param rules such as a filter of {@link #rules}; they shrink with the match
   * @since 0.2.0
   */
  public static Arbitrary<Match> matchesUnder(Arbitrary<Rules> rules) {
    return SteeredGames.moments(rules, Kind.IN_A_MATCH);
  }
}
