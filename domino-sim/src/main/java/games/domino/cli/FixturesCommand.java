package games.domino.cli;

import games.domino.cli.console.Terminal;
import games.domino.core.Rules;
import games.domino.core.testkit.Fixtures;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description = "Prints rare games as CSV, with the legal moves, to test another engine.",
    footer = "  domino fixtures --rules block > block.csv && domino verify block.csv")
final class FixturesCommand extends PlayersPathCommand {
  @Option(names = "--rules", paramLabel = "R", description = "The rule spec (default: draw).")
  Rules rules = Rules.draw();

  @Option(
      names = "--games",
      paramLabel = "N",
      description = "How many games (default: 4,000 single rounds, or 2,000 matches).")
  @Nullable Integer games;

  @Option(names = "--seed", paramLabel = "S", description = "Chooses the games (default: 0).")
  long seed;

  @Override
  int run(Terminal terminal) {
    Fixtures fixtures = Fixtures.of(rules).withSeed(seed);
    (games == null ? fixtures : fixtures.withGames(games)).lines().forEach(terminal.out()::println);
    return OK;
  }
}
