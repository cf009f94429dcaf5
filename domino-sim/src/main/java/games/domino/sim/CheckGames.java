package games.domino.sim;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ContiguousSet;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import games.domino.core.Match;
import games.domino.core.Rules;
import games.domino.core.player.Player;
import games.domino.core.player.Players;
import games.domino.sim.internal.bot.Bot;
import games.domino.sim.internal.bot.BotLog;
import games.domino.sim.internal.bot.BotResources;
import games.domino.sim.internal.bot.BotSession;
import games.domino.sim.internal.bot.BotSettings;
import games.domino.sim.internal.game.PlayedGame;
import games.domino.sim.internal.game.Scorecard;
import games.domino.sim.internal.schedule.RandomStreams;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Plays one bot against built-in players, and then the same games backwards in fresh processes. It
 * meets each deal twice on every side, so a bot that remembers deals knows more in the later game.
 */
final class CheckGames {
  private static final List<Player> OPPONENTS = List.of(Players.random(), Players.heaviestTile());

  /** Each may cost a restart, and more would show nothing new. */
  private static final int ENOUGH_FORFEITS = 5;

  private final String name;
  private final Bot bot;
  private final Rules rules;
  private final RandomStreams streams;
  private final BotSettings settings;

  /** By number, each game as it was first played. */
  private final NavigableMap<Long, PlayedGame> played = new TreeMap<>();

  private final Map<Long, String> forfeitCauses = new TreeMap<>();
  private final Set<Long> differing = new TreeSet<>();
  private final LongSummaryStatistics nanos = new LongSummaryStatistics();

  CheckGames(Entrant entrant, Tournament tournament) {
    name = entrant.name();
    bot = entrant.bot;
    rules = tournament.rules;
    streams = new RandomStreams(tournament.seed == null ? 1 : tournament.seed.value());
    settings = tournament.bots.forCheck();
  }

  /** Call it once. */
  BotCheck play(long games) throws InterruptedException {
    BotLog log = sit(ContiguousSet.closedOpen(0L, games));
    if (log.cannotStart() != null) {
      return new BotCheck(name, List.of(log.cannotStart()), log.printed(true), 0, Optional.empty());
    }
    sit(Maps.filterValues(played, game -> !game.card().isForfeitByChance()).descendingKeySet());
    List<String> faults = faults();
    return new BotCheck(
        name,
        faults,
        Stream.concat(log.notes().stream(), log.printed(!faults.isEmpty()).stream()).toList(),
        played.size(),
        nanos.getCount() == 0 ? Optional.empty() : Optional.of(Duration.ofNanos(nanos.getMax())));
  }

  /** Plays some games in one set of processes. */
  private BotLog sit(Iterable<Long> games) throws InterruptedException {
    try (BotResources resources = new BotResources(settings, rules, 1, message -> {})) {
      Bot.Entry entry = resources.enter(name, bot);
      BotLog log = resources.logOf(name);
      List<BotSession> sessions =
          IntStream.range(0, rules.players()).mapToObj(entry::newSession).toList();
      int forfeits = 0;
      for (long game : games) {
        if (Thread.interrupted()) {
          throw new InterruptedException();
        }
        Scorecard card = playAndCompare(game, sessions);
        forfeits += card.isForfeit() ? 1 : 0;
        if (forfeits == ENOUGH_FORFEITS || card.isForfeitByChance() || log.cannotStart() != null) {
          break;
        }
      }
      nanos.combine(log.nanos());
      return log;
    }
  }

  private Scorecard playAndCompare(long game, List<BotSession> sessions) {
    long meeting = game / rules.sides();
    BotSession opponent = number -> OPPONENTS.get((int) (meeting % OPPONENTS.size()));
    BotSession[] seated = new BotSession[rules.players()];
    Arrays.setAll(
        seated, seat -> rules.sideOf(seat) == game % rules.sides() ? sessions.get(seat) : opponent);
    Match start = streams.deal(rules, meeting / OPPONENTS.size());
    PlayedGame now =
        BotSession.play(seated, game, start, Match::nextRound, streams.seats(game, seated.length));
    PlayedGame first = played.computeIfAbsent(game, number -> now);
    if (now.card().isForfeit()) {
      forfeitCauses.putIfAbsent(game, now.card().cause());
    } else if (!first.card().isForfeit() && !first.match().equals(now.match())) {
      differing.add(game);
    }
    return now.card();
  }

  /**
   * A line for each kind of forfeit, which the first word of its cause tells, and one for changes.
   */
  private List<String> faults() {
    List<String> faults = new ArrayList<>();
    ListMultimap<String, Long> gamesByKind =
        Multimaps.index(forfeitCauses.keySet(), game -> cause(game).split(" ", 2)[0]);
    for (List<Long> games : Multimaps.asMap(gamesByKind).values()) {
      String cause = cause(games.get(0));
      String advice =
          cause.startsWith("answered ")
              ? "\nThat is stray output: start such a line with #, or print it to standard error."
              : "";
      faults.add("forfeits " + numbers(games) + ": " + cause + advice);
    }
    if (!differing.isEmpty()) {
      faults.add(
          ("plays " + numbers(differing) + " differently in a fresh process and another order")
              + "\nIt remembers earlier games, or uses a clock or randomness that it was not given.");
    }
    return List.copyOf(faults);
  }

  private String cause(long game) {
    return requireNonNull(forfeitCauses.get(game));
  }

  private static String numbers(Collection<Long> games) {
    String more = games.size() == 1 ? "" : " and " + (games.size() - 1) + " more";
    return "game " + Collections.min(games) + more;
  }
}
