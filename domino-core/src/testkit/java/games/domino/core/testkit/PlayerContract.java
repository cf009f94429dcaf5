package games.domino.core.testkit;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CheckReturnValue;
import games.domino.core.GameState;
import games.domino.core.HouseRuleException;
import games.domino.core.Match;
import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.player.Player;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/**
 * Checks that a player always answers with a legal move, and plays the same game again from the
 * same seed. It works with any test framework.
 *
 * <pre>{@code
 * PlayerContract.of(MyPlayer::new).check(Rules.draw());
 * }</pre>
 */
@CheckReturnValue
public final class PlayerContract {
  private final Supplier<? extends Player> players;
  private final int games;
  private final long seed;

  private PlayerContract(Supplier<? extends Player> players, int games, long seed) {
    this.players = players;
    this.games = games;
    this.seed = seed;
  }

  /**
   * {@return a contract of 100 games from a fixed seed}
   *
   * @param players called once for each seat that the player takes in each game
   */
  public static PlayerContract of(Supplier<? extends Player> players) {
    return new PlayerContract(requireNonNull(players), 100, 0);
  }

  /**
   * {@return this contract with another number of games}
   *
   * @param games 1 or more; each is played twice
   */
  public PlayerContract withGames(int games) {
    return new PlayerContract(players, Games.checkCount(games), seed);
  }

  /**
   * {@return this contract with other deals and other random choices}
   *
   * @param seed any number
   */
  public PlayerContract withSeed(long seed) {
    return new PlayerContract(players, games, seed);
  }

  /**
   * Plays the games, taking each side in turn. The deals and the other seats' moves are steered
   * toward rare situations.
   *
   * @param rules the rules; with a target or a number of rounds, each game is a whole match
   * @throws AssertionError with the shortest such game that was found, in notation, if the player
   *     breaks the contract
   */
  public void check(Rules rules) {
    new Check(rules, games, seed, Games.MOST_ROUNDS).run(this::trial, game -> {});
  }

  /**
   * {@return the rare situations that the games met} It checks as {@link #check} does.
   *
   * @param rules as for {@link #check}
   * @since 0.3.0
   */
  public Coverage checkWithCoverage(Rules rules) {
    return new Check(rules, games, seed, Games.MOST_ROUNDS).runWithCoverage(this::trial);
  }

  private Check.Trial trial(int number) {
    return (steered, limit) -> {
      List<Move> choices = new ArrayList<>();
      Match unused = play(steered, number, limit, choices);
      return play(steered, number, limit, choices);
    };
  }

  /**
   * Plays the steered game's deals, and its moves as far as the player's own choices allow. Adds
   * those choices to the list, or compares them with those that it holds already.
   */
  private Match play(Match steered, int number, int limit, List<Move> choices)
      throws Check.Failure {
    Rules rules = steered.rules();
    long gameSeed = Seeds.derive(seed, number);
    Map<Integer, Player> seats = new HashMap<>();
    List<RandomGenerator> randoms = new ArrayList<>();
    for (int seat = 0; seat < rules.players(); seat++) {
      if (rules.sideOf(seat) == number % rules.sides()) {
        seats.put(seat, players.get());
      }
      randoms.add(Seeds.generator(Seeds.derive(gameSeed, seat)));
    }

    RandomGenerator chance = Seeds.generator(gameSeed);
    Iterator<GameState> rounds = steered.rounds().iterator();
    Plan plan = Plan.of(rounds.next());
    Match match = Match.of(rules, plan.deal());
    int chosen = 0;
    for (int step = 0; step <= limit && !match.isOver(); step++) {
      GameState round = match.round();
      Player player = seats.get(match.turn());
      if (round.isOver()) {
        if (round.context().round() + 1 == Games.MOST_ROUNDS) {
          break;
        }
        Stage stage = Stage.ofGame(rules).after(match);
        plan = rounds.hasNext() ? stage.fit(Plan.of(rounds.next())) : Mutation.fresh(stage, chance);
        match = stage.deal(plan.deal());
      } else if (player == null) {
        List<Move> legal = round.legalMoves();
        Optional<Move> wish = plan.wish(round.moves().size(), legal);
        match = match.play(wish.orElseGet(() -> Games.anyOf(legal, chance)));
      } else {
        Move move = legalChoice(player, match, randoms.get(match.turn()));
        if (chosen == choices.size()) {
          choices.add(move);
        }
        checkRepeats(choices.get(chosen++), move, match);
        match = match.play(move);
      }
    }
    return match;
  }

  private static void checkRepeats(Move first, Move second, Match match) throws Check.Failure {
    if (!second.equals(first)) {
      throw new Check.Failure(
          (who(match) + " chose " + first + ", but " + second)
              + " when the game was repeated from its seed; use only the given RandomGenerator",
          match,
          null);
    }
  }

  private static Move legalChoice(Player player, Match match, RandomGenerator random)
      throws Check.Failure {
    PlayerView view = match.view();
    Move move;
    try {
      move = player.choose(view, random);
    } catch (HouseRuleException notThePlayers) {
      throw notThePlayers;
    } catch (RuntimeException | AssertionError | StackOverflowError e) {
      throw new Check.Failure(who(match) + " threw " + e, match, e);
    }
    if (move == null || !view.legalMoves().contains(move)) {
      throw new Check.Failure(
          who(match) + " chose " + move + ", but the legal moves are " + view.legalMoves(),
          match,
          null);
    }
    return move;
  }

  private static String who(Match match) {
    return "the player in seat " + match.turn();
  }
}
