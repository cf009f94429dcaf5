package games.domino.sim.runner;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.google.common.base.Throwables;
import com.google.common.collect.ContiguousSet;
import com.google.common.collect.Lists;
import games.domino.core.Rules;
import games.domino.core.player.Player;
import games.domino.core.player.Players;
import games.domino.sim.bots.Bot;
import games.domino.sim.bots.BotLog;
import games.domino.sim.bots.BotSettings;
import games.domino.sim.bots.Chair;
import games.domino.sim.bots.Venue;
import games.domino.sim.results.GameEnding;
import games.domino.sim.runner.Findings.Sitting;
import games.domino.sim.stats.DecisionTimes;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;

/**
 * Plays one bot against built-in players, and then the same games backwards in fresh processes. It
 * meets each deal twice on every side, so a bot that remembers deals knows more in the later game.
 */
public final class Trial {
  private static final List<Player> OPPONENTS =
      List.of(Players.random(), Players.named("heaviest"));

  /** Each may cost a restart, and more would show nothing new. */
  private static final int ENOUGH_FORFEITS = 5;

  private final Rules rules;
  private final Streams streams;
  private final long games;
  private final BotSettings settings;

  public Trial(Rules rules, long seed, long games, BotSettings settings) {
    this.rules = rules;
    streams = new Streams(seed);
    this.games = games;
    this.settings = settings.withIsolation(true).withBrokenForfeiting(true);
  }

  public Findings of(String name, Bot bot) throws InterruptedException {
    Sitting first = sit(name, bot, ContiguousSet.closedOpen(0L, games));
    if (first.log().cannotStart().isPresent()) {
      return Findings.cannotStart(first.log().cannotStart().get());
    }
    List<Long> again =
        first.games().entrySet().stream()
            .filter(game -> !game.getValue().card().isForfeitByChance())
            .map(Map.Entry::getKey)
            .toList();
    return Findings.of(first, sit(name, bot, Lists.reverse(again)));
  }

  private Sitting sit(String name, Bot bot, Iterable<Long> numbers) throws InterruptedException {
    Map<Long, PlayedGame> played = new LinkedHashMap<>();
    Venue venue = new Venue(settings, rules.players(), message -> {});
    try (venue) {
      Bot.Entry entry = venue.enter(name, bot);
      List<Chair> chairs = IntStream.range(0, rules.players()).mapToObj(entry::newChair).toList();
      watching(chairs, () -> playAll(numbers, chairs, venue.logOf(name), played));
    }
    Optional<Duration> slowest = venue.times().stream().findFirst().map(DecisionTimes::slowest);
    return new Sitting(played, venue.logOf(name).digest(), slowest);
  }

  private void playAll(
      Iterable<Long> numbers, List<Chair> chairs, BotLog log, Map<Long, PlayedGame> played) {
    int forfeits = 0;
    for (long number : numbers) {
      PlayedGame game = play(number, chairs);
      played.put(number, game);
      forfeits += game.card().ending() == GameEnding.FORFEIT ? 1 : 0;
      if (forfeits == ENOUGH_FORFEITS
          || game.card().isForfeitByChance()
          || log.digest().cannotStart().isPresent()
          || Thread.currentThread().isInterrupted()) {
        return;
      }
    }
  }

  private PlayedGame play(long game, List<Chair> chairs) {
    int side = (int) (game % rules.sides());
    long meeting = game / rules.sides();
    Player[] players = new Player[rules.players()];
    for (int seat = 0; seat < players.length; seat++) {
      players[seat] =
          rules.sideOf(seat) == side
              ? chairs.get(seat).startGame(game, streams.seatSeed(game, seat))
              : OPPONENTS.get((int) (meeting % OPPONENTS.size()));
    }
    PlayedGame played =
        PlayedGame.play(
            streams.deal(rules, meeting / OPPONENTS.size()),
            players,
            streams.seats(game, players.length));
    if (played.card().ending() == GameEnding.FORFEIT) {
      chairs.get(played.match().turn()).afterForfeit();
    }
    for (int seat = 0; seat < players.length; seat++) {
      if (rules.sideOf(seat) == side) {
        chairs.get(seat).endGame(played.card(), side);
      }
    }
    return played;
  }

  /** Plays on another thread, since only a watcher can free a chair that is stuck. */
  private static void watching(List<Chair> chairs, Runnable playing) throws InterruptedException {
    FutureTask<Boolean> task = new FutureTask<>(playing, true);
    Thread thread = new Thread(task, "domino-check");
    thread.setDaemon(true);
    thread.start();
    try {
      while (true) {
        try {
          task.get(100, MILLISECONDS);
          return;
        } catch (TimeoutException stillPlaying) {
          chairs.forEach(Chair::watch);
        }
      }
    } catch (ExecutionException e) {
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
      throw new IllegalStateException(e);
    } finally {
      task.cancel(true);
    }
  }
}
