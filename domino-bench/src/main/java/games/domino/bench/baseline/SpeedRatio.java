package games.domino.bench.baseline;

import static com.google.common.base.Preconditions.checkState;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableList;
import com.google.common.math.Quantiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/**
 * Times {@code ./domino run random random} against {@link BareLoop}, in turns, so that a machine's
 * moods affect both alike. Run it in the repository's root, optionally with a number of games and
 * of rounds. The command line's time includes its start; the loop's does not.
 */
public final class SpeedRatio {
  private SpeedRatio() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    int games = args.length > 0 ? Integer.parseInt(args[0]) : 10_000_000;
    int rounds = args.length > 1 ? Integer.parseInt(args[1]) : 5;
    Path file = Files.createTempFile("domino-speed", ".csv");
    file.toFile().deleteOnExit();
    // Builds the jar if it is stale, which must not be timed.
    output(List.of("./domino", "--version"));

    List<Double> loopRates = new ArrayList<>();
    List<Double> noFile = new ArrayList<>();
    List<Double> withFile = new ArrayList<>();
    List<Double> twoThreads = new ArrayList<>();
    for (int round = 0; round < rounds; round++) {
      double loop = bareLoopSeconds(games);
      double oneThread = runSeconds(games, "--threads", "1");
      loopRates.add(games / loop / 1e6);
      noFile.add(loop / oneThread);
      Files.delete(file);
      withFile.add(loop / runSeconds(games, "--threads", "1", "--out", file.toString()));
      twoThreads.add(oneThread / runSeconds(games, "--threads", "2"));
    }
    print("bare loop, million games a second", loopRates);
    print("one thread, no file, against the loop", noFile);
    print("one thread, with the CSV, against the loop", withFile);
    print("two threads against one, no file", twoThreads);
  }

  private static double bareLoopSeconds(int games) throws IOException, InterruptedException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String printed =
        output(
            List.of(
                java,
                "-cp",
                System.getProperty("java.class.path"),
                BareLoop.class.getName(),
                Integer.toString(games)));
    return Double.parseDouble(printed.substring(0, printed.indexOf(' ')));
  }

  private static double runSeconds(int games, String... options)
      throws IOException, InterruptedException {
    long start = System.nanoTime();
    output(
        ImmutableList.<String>builder()
            .add(
                "./domino",
                "run",
                "random",
                "random",
                "--seed",
                "1",
                "--games",
                Integer.toString(games))
            .add(options)
            .build());
    return (System.nanoTime() - start) / 1e9;
  }

  private static String output(List<String> command) throws IOException, InterruptedException {
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    checkState(process.waitFor() == 0, "%s failed:\n%s", command, printed);
    return printed;
  }

  private static void print(String what, List<Double> figures) {
    System.out.printf(
        Locale.ROOT,
        "%-44s median %.2f, from %.2f to %.2f%n",
        what,
        Quantiles.median().compute(figures),
        Collections.min(figures),
        Collections.max(figures));
  }
}
