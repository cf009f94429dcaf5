package games.domino.sim.cli;

import games.domino.core.GameState;
import games.domino.core.search.Perft;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Counts the move sequences from a deal, to compare with another engine.",
    footer = "  domino perft --rules block --depth 8 --divide --deal \"$DEAL\"")
final class PerftCommand extends Subcommand {
  @Mixin PositionOptions position = new PositionOptions();

  @Option(
      names = "--depth",
      required = true,
      paramLabel = "N",
      description = "Moves in a sequence.")
  int depth;

  @Option(names = "--divide", description = "Print the count under each legal move.")
  boolean divide;

  @Override
  int run(Terminal terminal) {
    GameState state = position.state();
    terminal.out().println(Perft.count(state, depth));
    return OK;
  }
}
