package games.domino.cli;

import games.domino.cli.console.Terminal;
import games.domino.core.testkit.Fixtures;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description = "Prints rare games as CSV, with the legal moves, to test another engine.",
    footer = "  domino fixtures --rules block > block.csv && domino verify block.csv")
final class FixturesCommand extends Subcommand.WithRules {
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
