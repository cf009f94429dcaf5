package games.domino.cli;

import games.domino.cli.console.FileArguments;
import games.domino.cli.console.Progress;
import games.domino.cli.console.Terminal;
import games.domino.core.Seeds;
import games.domino.core.player.Player;
import games.domino.core.player.Players;
import games.domino.sim.Summary;
import games.domino.sim.Tournament;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description = {
      "Trains a network for your rules, in a few minutes, and measures it against tracker.",
      "It learns any line game of two sides up to double-nine. Enter it as learned:file=FILE."
    },
    footer = "  domino train --rules block:hand=8 --out mine.net")
final class TrainCommand extends Subcommand.WithRules {
  private static final int TEST_ROUNDS = 20_000;
  private static final int TEST_MATCHES = 4000;

  @Option(names = "--out", required = true, paramLabel = "F", description = "The file to write.")
  Path out = Path.of("");

  @Option(names = "--force", description = "Overwrite the file if it exists.")
  boolean force;

  @Option(
      names = "--seed",
      paramLabel = "S",
      description = "The same seed gives the same file (default: 1).")
  long seed = 1;

  @Option(
      names = "--effort",
      paramLabel = "X",
      description = "Train for so many times the usual time, up to 100 (default: 1).")
  double effort = 1;

  @Override
  int run(Terminal terminal) throws IOException {
    FileArguments.checkWritable(out, force);
    ByteArrayOutputStream network = new ByteArrayOutputStream();
    try (Progress progress = new Progress(terminal)) {
      Players.train(rules, seed, effort, progress::showBar, network);
    }
    FileArguments.write(out, network.toByteArray());
    terminal.out().println("Wrote " + out + ", a network for " + rules + ".");
    terminal.out().flush();
    Summary test = test(Players.learned(new ByteArrayInputStream(network.toByteArray())));
    String score = test.headToHead("network", "tracker").toString();
    terminal.out().println("In " + test.games() + " games against tracker it scores " + score);
    return OK;
  }

  private Summary test(Player player) {
    return Tournament.builder()
        .rules(rules)
        .entrant("network", () -> player)
        .entrant("tracker")
        .games(rules.isSingleRound() ? TEST_ROUNDS : TEST_MATCHES)
        .seed(Seeds.derive(seed, 0))
        .build()
        .run();
  }
}
