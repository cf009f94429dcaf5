package games.domino.core.testkit;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CheckReturnValue;
import games.domino.core.HouseRuleException;
import games.domino.core.Match;
import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.player.Player;
import games.domino.core.player.Players;
import java.util.ArrayList;
import java.util.List;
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
   * Plays the games against random opponents, taking each side in turn.
   *
   * @param rules the rules; with a target or a number of rounds, each game is a whole match
   * @throws AssertionError with the game in notation, if the player breaks the contract
   */
  public void check(Rules rules) {
    for (int game = 0; game < games; game++) {
      List<Move> choices = new ArrayList<>();
      play(rules, game, choices);
      play(rules, game, choices);
    }
  }

  /** Adds the game's moves to the list, or compares them with those that it holds already. */
  private void play(Rules rules, int game, List<Move> choices) {
    long gameSeed = Seeds.derive(seed, game);
    List<Player> seats = new ArrayList<>();
    List<RandomGenerator> randoms = new ArrayList<>();
    for (int seat = 0; seat < rules.players(); seat++) {
      seats.add(rules.sideOf(seat) == game % rules.sides() ? players.get() : Players.random());
      // Negative, because the streams from 0 up deal the rounds.
      randoms.add(Seeds.generator(Seeds.derive(gameSeed, -1 - seat)));
    }
    Match match = Match.start(rules, gameSeed);
    for (int made = 0; !match.isOver(); made++) {
      if (match.round().isOver()) {
        match = match.nextRound();
      }
      Move move = legalChoice(seats.get(match.turn()), match, randoms.get(match.turn()));
      if (made == choices.size()) {
        choices.add(move);
      } else if (!move.equals(choices.get(made))) {
        throw Games.failure(
            (who(match) + " chose " + choices.get(made) + ", but " + move)
                + " when the game was repeated from its seed; use only the given RandomGenerator",
            match,
            null);
      }
      match = match.play(move);
    }
  }

  private static Move legalChoice(Player player, Match match, RandomGenerator random) {
    PlayerView view = match.view();
    Move move;
    try {
      move = player.choose(view, random);
    } catch (HouseRuleException notThePlayers) {
      throw notThePlayers;
    } catch (RuntimeException e) {
      throw Games.failure(who(match) + " threw " + e, match, e);
    }
    if (move == null || !view.legalMoves().contains(move)) {
      throw Games.failure(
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
