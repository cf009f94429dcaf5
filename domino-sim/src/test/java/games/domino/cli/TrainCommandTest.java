package games.domino.cli;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.Rules;
import games.domino.core.player.Players;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Training a network, entering it, and what a run says of {@code learned}. */
class TrainCommandTest extends CommandTestBase {
  private static final String RULES = "block:hand=3";

  private Path network(String name, long seed) throws IOException {
    Path file = folder.resolve(name);
    try (OutputStream out = Files.newOutputStream(file)) {
      Players.train(Rules.parse(RULES), seed, 0.00001, share -> {}, out);
    }
    return file;
  }

  @Test
  void itWritesWhatTheLibraryDoesAndPrintsTheScore() throws IOException {
    Path file = write("mine.net", "an older one");

    Cli result = succeeds("train --effort 0.00001 --seed 7 --force --rules", RULES, "--out", file);

    assertThat(result.out())
        .containsPattern("In 20000 games against tracker it scores \\d+\\.\\d+%");
    assertThat(file).hasSameBinaryContentAs(network("library.net", 7));
  }

  @Test
  void itRefusesBeforeItTrainsAndLosesNothing() throws IOException {
    Path kept = write("kept.net", "mine");

    assertRefused(command("train --out", kept), "exists", "--force");
    assertRefused(command("train --force --rules mexican-train --out", kept), "two sides");
    assertRefused(command("train --force --effort -1 --out", kept), "effort");
    assertRefused(command("train --out", folder.resolve("absent/a.net")), "folder is missing");
    assertRefused(command("train --force --out", folder), "is a folder");
    assertThat(kept).hasContent("mine");
  }

  @Test
  void aNetworkEntersUnderItsOwnRulesAlone() throws IOException {
    String mine = "learned:file=" + network("mine.net", 1);

    assertThat(succeeds("run --games 4 --rules", RULES, mine, "counter:against=" + mine).out())
        .contains(mine)
        .doesNotContain("no network");
    for (String words :
        List.of("run tracker ", "run tracker counter:against=", "play --opponent ")) {
      assertRefused(command(words + mine), "trained for block:hand=3, not for draw");
    }
    assertRefused(command("run tracker learned:file=absent.net"), "cannot read absent.net");
    assertRefused(command("run tracker learned:file="), "needs the name of a file");
    assertRefused(command("run tracker learned:file=" + write("a.txt", "text")), "a.txt: this is");
  }

  @Test
  void aNetworksVersionFollowsItsFile() throws IOException {
    String run = "--games 2 --seed 1 --rules " + RULES + " tracker learned:file=";
    Path first = played("1.csv", run + network("mine.net", 1));
    Path second = played("2.csv", run + network("mine.net", 2));

    assertThat(version(first)).matches("h[0-9a-f]{10}").isNotEqualTo(version(second));
  }

  private static String version(Path results) throws IOException {
    List<String> lines = Files.readAllLines(results);
    return cells(lines.get(1)).get(cells(lines.get(0)).indexOf("version1"));
  }

  @Test
  void withoutANetworkLearnedIsCalledTracker() {
    String truth = "is tracker under block:hand=3, for which it has no network";
    Path file = played("games.csv", "learned heaviest --games 4 --rules " + RULES);

    assertThat(succeeds("run learned heaviest --games 4 --rules", RULES).out()).contains(truth);
    assertThat(succeeds("report", file).out()).contains("learned " + truth);
    assertThat(succeeds("report --format json", file).out())
        .containsOnlyOnce("\"learnedPlaysAs\": \"tracker\"");
    assertThat(succeeds("run a=learned heaviest --games 4 --rules", RULES).err())
        .contains("a " + truth);
    assertThat(succeeds("play --opponent learned --rules", RULES).out()).contains(truth);
    assertThat(succeeds("run learned heaviest --games 4").toString()).doesNotContain("no network");
  }
}
