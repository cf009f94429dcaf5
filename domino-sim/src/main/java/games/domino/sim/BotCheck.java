package games.domino.sim;

import com.google.common.collect.Sets;
import games.domino.core.HouseRuleException;
import games.domino.sim.internal.bot.Bot;
import games.domino.sim.internal.bot.jvm.BotExceptions;
import games.domino.sim.internal.game.RunFailure;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What a few games against built-in players have shown of one bot. They are played twice, in fresh
 * processes and in opposite orders, which shows a bot that remembers deals.
 *
 * @param name the bot's name
 * @param faults each kind of thing that is wrong with it, in words for people
 * @param remarks what else there is to know: what it printed, and the trace of its first exception
 * @param games how many games it was given, not counting their repeats
 * @param slowest its slowest decision; empty for a built-in player, and if it made none
 * @since 0.2.0
 */
public record BotCheck(
    String name, List<String> faults, List<String> remarks, int games, Optional<Duration> slowest) {
  private static final int DEFAULT_GAMES = 20;
  private static final int MAX_GAMES = 10_000;

  /**
   * {@return a check of each entrant or partner in 20 games, as {@link #of(Tournament, int)} gives}
   *
   * @param tournament gives the bots, rules, seed and limits, but not the number of games
   * @throws TournamentException if the check cannot finish, through no bot's fault
   */
  public static List<BotCheck> of(Tournament tournament) {
    return of(tournament, DEFAULT_GAMES);
  }

  /**
   * {@return a check of each entrant or partner, in order} Java bots are isolated, and no broken
   * one keeps the others from being checked.
   *
   * @param tournament gives the bots, rules, seed and limits; it is not played
   * @param games how many each bot plays, not counting their repeats: from 1 to 10,000
   * @throws IllegalArgumentException if the number of games is out of range
   * @throws TournamentException if the check cannot finish, through no bot's fault
   */
  public static List<BotCheck> of(Tournament tournament, int games) {
    Tournament.checkCount("games", games, MAX_GAMES);
    Set<Bot> seen = Sets.newIdentityHashSet();
    List<BotCheck> checks = new ArrayList<>();
    try {
      for (Entrant member : tournament.field.members) {
        if (seen.add(member.bot)) {
          checks.add(new CheckGames(member, tournament).play(games));
        }
      }
    } catch (RunFailure e) {
      throw new TournamentException(String.valueOf(e.getMessage()), e);
    } catch (HouseRuleException e) {
      throw new TournamentException(BotExceptions.ofHouseRule(e), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new TournamentException("interrupted", e);
    }
    return List.copyOf(checks);
  }

  /** {@return whether it has any {@link #faults}} */
  public boolean isBroken() {
    return !faults().isEmpty();
  }

  /** {@return one line for people} */
  @Override
  public String toString() {
    return name + ": " + (isBroken() ? "BROKEN" : "ok");
  }
}
