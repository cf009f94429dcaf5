package games.domino.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class CounterEntrantTest extends CommandTestBase {
  @Test
  void aJavaFileIsAModelInTheRunsJvmAndInAProcessAlike() throws IOException {
    Path bot = javaBot("Bot.java", "return first;");
    String run = "--rules block --games 6 --seed 1 --record heaviest";
    String counter = "a=counter:samples=20,against=" + bot;

    List<String> moves = moves(played("jvm.csv", run, counter));

    assertThat(moves(played("process.csv", run + " --isolate", counter))).isEqualTo(moves);
    assertThat(moves(played("itself.csv", run, "a=" + bot))).isNotEqualTo(moves);
  }

  private static List<String> moves(Path results) throws IOException {
    List<String> lines = Files.readAllLines(results);
    int column = cells(lines.get(0)).indexOf("moves");
    return lines.stream().map(line -> cells(line).get(column)).toList();
  }

  @Test
  void refusesAModelThatItCannotAsk() {
    assertRefused(command("run tracker counter:against=exec:true"), "the model of counter must be");
    assertRefused(command("run tracker counter:against=heavist"), "heavist");
    assertRefused(command("run tracker counter:against=Absent.java"), "Absent.java");
    assertRefused(command("run tracker counter:against=Absent.java,samples=0"), "samples must be");
    assertRefused(command("run tracker counter=heaviest"), "name of a built-in player");
  }
}
