package games.domino.bench.training;

import com.google.common.base.Ascii;
import com.google.common.base.Enums;
import com.google.common.primitives.Ints;
import games.domino.core.player.internal.neural.Network;
import games.domino.core.player.internal.neural.NetworkFile;
import games.domino.core.player.internal.neural.ShippedNetwork;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;

/**
 * Trains one network from nothing, and writes its file into a folder. Every run writes the same
 * bytes, on any JDK; without a number of rounds, they are the shipped ones.
 *
 * <pre>
 * java -cp domino-bench/target/benchmarks.jar games.domino.bench.training.Trainer \
 *     NETWORK FOLDER [ROUNDS]
 * </pre>
 */
public final class Trainer {
  private static final int ROUNDS_BETWEEN_REPORTS = 100_000;

  private Trainer() {}

  public static void main(String[] args) {
    System.exit(run(args, System.err));
  }

  static int run(String[] args, PrintStream log) {
    if (args.length < 2 || args.length > 3) {
      log.println("the arguments are NETWORK FOLDER [ROUNDS]");
      return 2;
    }
    ShippedNetwork shipped =
        Enums.getIfPresent(ShippedNetwork.class, Ascii.toUpperCase(args[0])).orNull();
    if (shipped == null) {
      String names = Ascii.toLowerCase(Arrays.toString(ShippedNetwork.values()));
      log.println("the networks are " + names + ", not '" + args[0] + "'");
      return 2;
    }
    Path folder = Path.of(args[1]);
    if (!Files.isDirectory(folder) || !Files.isWritable(folder)) {
      log.println(folder + " is not a folder that can be written to");
      return 2;
    }
    TrainingPlan syllabus = TrainingPlan.of(shipped);
    Integer rounds = Ints.tryParse(args.length > 2 ? args[2] : String.valueOf(syllabus.rounds()));
    if (rounds == null || rounds < TrainingPlan.BATCH) {
      log.println("ROUNDS must be a whole number from " + TrainingPlan.BATCH + ", not " + args[2]);
      return 2;
    }
    Network network = syllabus.teach(rounds, played -> report(played, rounds, log));
    Path file = folder.resolve(shipped.fileName());
    try {
      Files.write(file, NetworkFile.write(network));
    } catch (IOException e) {
      log.println("cannot write " + file + ": " + e);
      return 1;
    }
    log.println("wrote " + file);
    return 0;
  }

  private static void report(int played, int rounds, PrintStream log) {
    if (played % ROUNDS_BETWEEN_REPORTS == 0) {
      log.printf(Locale.ROOT, "%,d of %,d rounds%n", played, rounds);
    }
  }
}
