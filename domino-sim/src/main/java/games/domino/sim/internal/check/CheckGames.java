package games.domino.sim.internal.check;

import com.google.common.collect.ContiguousSet;
import com.google.common.collect.Lists;
import games.domino.core.Match;
import games.domino.core.Rules;
import games.domino.core.player.Players;
import games.domino.sim.internal.bot.Bot;
import games.domino.sim.internal.bot.BotResources;
import games.domino.sim.internal.bot.BotSession;
import games.domino.sim.internal.bot.BotSettings;
import games.domino.sim.internal.bot.BuiltInBot;
import games.domino.sim.internal.game.PlayedGame;
import games.domino.sim.internal.schedule.RandomStreams;
import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Plays one bot against built-in players, and then the same games backwards in fresh processes. It
 * meets each deal twice on every side, so a bot that remembers deals knows more in the later game.
 */
public final class CheckGames {
  private static final List<BotSession> OPPONENTS =
      List.of(new BuiltInBot(Players.random(), ""), new BuiltInBot(Players.heaviestTile(), ""));

  /** Each may cost a restart, and more would show nothing new. */
  private static final int ENOUGH_FORFEITS = 5;

  private final Rules rules;
  private final RandomStreams streams;
  private final long games;
  private final BotSettings settings;

  public CheckGames(Rules rules, long seed, long games, BotSettings settings) {
    this.rules = rules;
    streams = new RandomStreams(seed);
    this.games = games;
    this.settings = settings.forCheck();
  }

  public CheckFindings of(String name, Bot bot) throws InterruptedException {
    CheckFindings.Sitting first = sit(name, bot, ContiguousSet.closedOpen(0L, games));
    if (first.log().cannotStart().isPresent()) {
      return CheckFindings.cannotStart(first.log());
    }
    List<Long> again =
        first.games().entrySet().stream()
            .filter(game -> !game.getValue().card().isForfeitByChance())
            .map(Map.Entry::getKey)
            .toList();
    return CheckFindings.of(first, sit(name, bot, Lists.reverse(again)));
  }

  private CheckFindings.Sitting sit(String name, Bot bot, Iterable<Long> numbers)
      throws InterruptedException {
    Map<Long, PlayedGame> played = new LinkedHashMap<>();
    BotResources resources = new BotResources(settings, rules, 1, message -> {});
    try (resources) {
      Bot.Entry entry = resources.enter(name, bot);
      List<BotSession> sessions =
          IntStream.range(0, rules.players()).mapToObj(entry::newSession).toList();
      int forfeits = 0;
      for (long number : numbers) {
        if (Thread.interrupted()) {
          throw new InterruptedException();
        }
        PlayedGame game = play(number, sessions);
        played.put(number, game);
        forfeits += game.card().isForfeit() ? 1 : 0;
        if (forfeits == ENOUGH_FORFEITS
            || game.card().isForfeitByChance()
            || resources.logOf(name).digest().cannotStart().isPresent()) {
          break;
        }
      }
    }
    Optional<Duration> slowest =
        Optional.ofNullable(resources.times().get(name))
            .map(nanos -> Duration.ofNanos(nanos.getMax()));
    return new CheckFindings.Sitting(played, resources.logOf(name).digest(), slowest);
  }

  private PlayedGame play(long game, List<BotSession> sessions) {
    long meeting = game / rules.sides();
    BotSession opponent = OPPONENTS.get((int) (meeting % OPPONENTS.size()));
    BotSession[] seated = new BotSession[rules.players()];
    Arrays.setAll(
        seated, seat -> rules.sideOf(seat) == game % rules.sides() ? sessions.get(seat) : opponent);
    Match start = streams.deal(rules, meeting / OPPONENTS.size());
    return BotSession.play(
        seated, game, start, Match::nextRound, streams.seats(game, seated.length));
  }
}
