package games.domino.cli;

import static com.google.common.base.Preconditions.checkArgument;

import games.domino.cli.console.Progress;
import games.domino.cli.console.Terminal;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.player.Player;
import games.domino.core.player.Players;
import games.domino.sim.Summary;
import games.domino.sim.Tournament;
import games.domino.sim.internal.resultfile.AtomicFile;
import games.domino.sim.internal.text.Text;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description = {
      "Trains a network for your rules, in a few minutes, and measures it against tracker.",
      "It learns any line game of two sides up to double-nine. Enter it as learned:file=FILE."
    },
    footer = "  domino train --rules block:hand=8 --out mine.net")
final class TrainCommand extends PlayersPathCommand {
  private static final int TEST_ROUNDS = 20_000;
  private static final int TEST_MATCHES = 4000;

  @Option(names = "--rules", paramLabel = "R", description = "The rule spec (default: draw).")
  Rules rules = Rules.draw();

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
    // Checked now, so that no training is lost to a slip in the path.
    Path folder = out.toAbsolutePath().resolveSibling("");
    checkArgument(!Files.isDirectory(out), "%s is a folder; name a file", out);
    checkArgument(force || !Files.exists(out), "%s exists; to overwrite it, add --force", out);
    checkArgument(
        Files.isDirectory(folder) && Files.isWritable(Files.exists(out) ? out : folder),
        "cannot write %s: its folder is missing, or permission is denied",
        out);
    ByteArrayOutputStream network = new ByteArrayOutputStream();
    try (Progress progress = new Progress(terminal)) {
      Players.train(rules, seed, effort, progress::showBar, network);
      try {
        AtomicFile.write(out, network.toByteArray());
      } catch (IOException e) {
        throw new IOException("cannot write " + out + ": " + Text.reason(e), e);
      }
    }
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
