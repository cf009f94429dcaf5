package games.domino.cli;

import static com.google.common.base.Preconditions.checkArgument;

import games.domino.cli.console.Terminal;
import games.domino.core.GameState;
import games.domino.core.Move;
import games.domino.core.search.Perft;
import games.domino.sim.internal.referee.Verifier;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description = "Counts the move sequences from a deal, to compare with another engine.",
    footer = {"  domino perft --rules block --depth 8 --divide \\", PositionCommand.EXAMPLE_DEAL})
final class PerftCommand extends PositionCommand {
  @Option(
      names = "--depth",
      required = true,
      paramLabel = "N",
      description = "Moves in a sequence, at most " + Verifier.MAX_PERFT_DEPTH + ".")
  int depth;

  @Option(
      names = "--divide",
      description = "Print the count under each legal move, then the total.")
  boolean divide;

  @Override
  int run(Terminal terminal) {
    checkArgument(
        depth >= 0 && depth <= Verifier.MAX_PERFT_DEPTH,
        "--depth must be from 0 to %s, not %s",
        Verifier.MAX_PERFT_DEPTH,
        depth);
    GameState state = position();
    if (divide) {
      Map<Move, Long> counts = Perft.divide(state, depth);
      counts.forEach((move, count) -> terminal.out().println(move + " " + count));
      long total = state.isOver() ? 1 : counts.values().stream().mapToLong(Long::longValue).sum();
      terminal.out().println("total " + total);
    } else {
      terminal.out().println(Perft.count(state, depth));
    }
    return OK;
  }
}
