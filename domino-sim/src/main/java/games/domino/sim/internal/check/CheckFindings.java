package games.domino.sim.internal.check;

import games.domino.sim.internal.bot.BotLog;
import games.domino.sim.internal.game.PlayedGame;
import games.domino.sim.internal.text.Text;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What the two sittings of a {@link CheckGames} show, in words. */
public record CheckFindings(
    List<String> faults, List<String> remarks, int games, Optional<Duration> slowest) {

  /** The games of a bot in one set of processes, by number. */
  record Sitting(Map<Long, PlayedGame> games, BotLog.Digest log, Optional<Duration> slowest) {}

  static CheckFindings cannotStart(BotLog.Digest log) {
    List<String> faults = List.of("cannot start: " + log.cannotStart().orElseThrow());
    return new CheckFindings(faults, printed(log, true).stream().toList(), 0, Optional.empty());
  }

  static CheckFindings of(Sitting first, Sitting second) {
    List<String> faults = new ArrayList<>(forfeits(first, second));
    differences(first, second).ifPresent(faults::add);
    List<String> remarks = new ArrayList<>(first.log().notes());
    printed(first.log(), !faults.isEmpty()).ifPresent(remarks::add);
    return new CheckFindings(
        List.copyOf(faults),
        List.copyOf(remarks),
        first.games().size(),
        Stream.of(first, second)
            .flatMap(sitting -> sitting.slowest().stream())
            .max(Comparator.naturalOrder()));
  }

  /** A line for each kind, which the first word of a cause tells. */
  private static List<String> forfeits(Sitting first, Sitting second) {
    Map<Long, String> causes = new TreeMap<>();
    for (Sitting sitting : List.of(first, second)) {
      sitting
          .games()
          .forEach(
              (game, played) -> {
                if (played.card().isForfeit()) {
                  causes.putIfAbsent(game, played.card().cause());
                }
              });
    }
    Map<String, List<Long>> gamesByKind = new LinkedHashMap<>();
    causes.forEach(
        (game, cause) ->
            gamesByKind
                .computeIfAbsent(cause.split(" ", 2)[0], kind -> new ArrayList<>())
                .add(game));
    List<String> lines = new ArrayList<>();
    gamesByKind.forEach(
        (kind, games) -> {
          String forfeit = "forfeits " + numbers(games) + ": " + causes.get(games.get(0));
          lines.add(
              kind.equals("answered")
                  ? forfeit
                      + "\nThat is stray output: start such a line with #, or print it to standard error."
                  : forfeit);
        });
    return lines;
  }

  private static Optional<String> differences(Sitting first, Sitting second) {
    List<Long> differing = new ArrayList<>();
    first
        .games()
        .forEach(
            (game, played) -> {
              PlayedGame again = second.games().get(game);
              if (again != null
                  && !played.card().isForfeit()
                  && !again.card().isForfeit()
                  && !played.match().equals(again.match())) {
                differing.add(game);
              }
            });
    if (differing.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        ("plays " + numbers(differing) + " differently in a fresh process and another order")
            + "\nIt remembers earlier games, or uses a clock or randomness that it was not given.");
  }

  /** Its last words may explain a fault. */
  private static Optional<String> printed(BotLog.Digest log, boolean broken) {
    List<String> last = log.lastLines();
    if (last.isEmpty()) {
      return Optional.empty();
    }
    String count = "prints " + log.lines() + (log.lines() == 1 ? " line" : " lines");
    return Optional.of(
        broken
            ? count + ", ending with:\n" + String.join("\n", last)
            : count + ", the last being " + Text.quote(last.get(last.size() - 1)));
  }

  private static String numbers(List<Long> games) {
    return "game "
        + games.get(0)
        + (games.size() == 1 ? "" : " and " + (games.size() - 1) + " more");
  }
}
