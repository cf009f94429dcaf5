package games.domino.cli;

import com.google.common.base.Joiner;
import games.domino.cli.console.Terminal;
import games.domino.core.search.NodeLimitException;
import games.domino.core.search.Solution;
import games.domino.core.search.Solver;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description = {
      "Solves a round of two sides with every tile known.",
      "Prints side 0's margin, then a best line of play. The margin is its points less side 1's, or under penalties side 1's less its own."
    },
    footer = {"  domino solve --rules block \\", PositionCommand.EXAMPLE_DEAL})
final class SolveCommand extends PositionCommand {
  @Option(
      names = "--node-limit",
      paramLabel = "N",
      description =
          "Give up after this many positions (default: " + Solver.DEFAULT_NODE_LIMIT + ").")
  long nodeLimit = Solver.DEFAULT_NODE_LIMIT;

  @Override
  int run(Terminal terminal) {
    try {
      Solution solution = Solver.solve(position(), nodeLimit);
      terminal.out().println(solution.value());
      terminal.out().println(Joiner.on(' ').join(solution.line()));
      return OK;
    } catch (NodeLimitException e) {
      throw new IllegalArgumentException(e.getMessage() + "\nSee --node-limit and --moves.", e);
    }
  }
}
