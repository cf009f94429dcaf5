package games.domino.bench.training;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import games.domino.core.Rules;
import games.domino.core.internal.Access;
import games.domino.core.internal.round.Strategy;
import games.domino.core.internal.round.Variant;
import games.domino.core.player.Players;
import games.domino.core.player.internal.neural.Lesson;
import games.domino.core.player.internal.neural.Network;
import games.domino.core.player.internal.neural.NetworkFile;
import games.domino.core.player.internal.neural.ShippedNetwork;
import games.domino.core.player.internal.neural.Trainer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Trains one shipped network with the library's trainer, and writes the same bytes again. Most of
 * them learn a mixture of rules, which {@code ./domino train} does not offer.
 *
 * <pre>
 * java -cp domino-bench/target/benchmarks.jar games.domino.bench.training.ShippedTraining \
 *     NETWORK FOLDER
 * </pre>
 */
public final class ShippedTraining {
  private static final long SEED = 1;

  /** So many rounds of a cycle under some rules, and the lead that one usually gives in a match. */
  private record Share(int rounds, String rules, float usualLead) {}

  private ShippedTraining() {}

  public static void main(String[] args) throws IOException {
    if (args.length != 2 || !Files.isDirectory(Path.of(args[1]))) {
      System.err.println("the arguments are a network's name and a folder");
      System.exit(2);
    }
    ShippedNetwork shipped = ShippedNetwork.valueOf(Ascii.toUpperCase(args[0]));
    Files.write(Path.of(args[1], shipped.fileName()), train(shipped, trainer(shipped)));
  }

  static byte[] train(ShippedNetwork shipped, Trainer trainer) {
    Network network = trainer.train(SEED, (Strategy) Players.heaviestTile(), done -> {});
    return NetworkFile.write(shipped.presets, network);
  }

  static Trainer trainer(ShippedNetwork shipped) {
    return switch (shipped) {
      case DRAW ->
          mixture(
              7_000_000,
              new Share(12, "draw", 30),
              new Share(1, "draw:opening=free", 30),
              new Share(2, "draw:target=100,lead=winner", 30));
      case BLOCK ->
          mixture(
              1_000_000,
              new Share(5, "block", 30),
              new Share(1, "block:opening=free", 30),
              new Share(2, "block:target=100,lead=winner", 30));
      case FIVES ->
          mixture(400_000, new Share(5, "all-fives", 40), new Share(1, "all-fives:target=0", 40));
      case TEAMS ->
          mixture(
              3_000_000,
              new Share(8, "puerto-rican", 50),
              new Share(4, "partnership", 30),
              new Share(4, "pernambucano", 2),
              new Share(4, "dominican", 50),
              new Share(3, "puerto-rican-500", 100),
              new Share(3, "jamaican", 1.2f),
              new Share(3, "kozel", 30),
              new Share(1, "partnership:target=0", 30),
              new Share(1, "puerto-rican:target=0", 50),
              new Share(1, "pernambucano:target=0", 2),
              new Share(1, "dominican:target=0", 50));
      case CUBAN -> Trainer.of(Rules.parse("cuban"), 1.5);
      case THREES -> Trainer.of(Rules.parse("fives-and-threes"), 1);
    };
  }

  private static Trainer mixture(int rounds, Share... shares) {
    List<Lesson> lessons = new ArrayList<>();
    for (Share share : shares) {
      Variant variant = Access.get().variant(Rules.parse(share.rules()));
      int preset = requireNonNull(ShippedNetwork.gameOf(variant)).preset();
      Lesson lesson = new Lesson(variant, variant.match().first(), preset, share.usualLead());
      lessons.addAll(Collections.nCopies(share.rounds(), lesson));
    }
    return new Trainer(lessons, rounds);
  }
}
