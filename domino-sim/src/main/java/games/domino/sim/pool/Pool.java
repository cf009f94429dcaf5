package games.domino.sim.pool;

import games.domino.sim.stats.Totals;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Gathers the rows of result files of the same rules, whatever their seeds and entrants.
 *
 * <p>Files as runs write them are merged in constant memory. If their rows turn out to stand in
 * another order, or can be read only once, all go into a {@link Ledger} first.
 */
public final class Pool {
  /** A way to go through all deals, which returns false if it cannot. */
  private interface Pass {
    boolean forEachDeal(Consumer<List<PooledGame>> action);
  }

  private final List<Path> files;
  private final Intake intake = new Intake();

  /** Of the last reading of the files. */
  private final List<String> warnings = new ArrayList<>();

  private Pool(List<Path> files) {
    this.files = files;
  }

  /**
   * Tallies the complete deals of the files.
   *
   * @throws IllegalArgumentException if a file cannot be read, or does not belong with the others
   */
  public static Totals read(List<Path> files, Consumer<String> warnings) {
    Pool pool = new Pool(files);
    try {
      return pool.merged().orElseGet(pool::sorted);
    } finally {
      pool.warnings.forEach(warnings);
    }
  }

  private Optional<Totals> merged() {
    if (!files.stream().allMatch(Pool::canBeReadTwice)) {
      return Optional.empty();
    }
    return count(
        action -> {
          try (FileMerge merge = new FileMerge(intake, warnings::add)) {
            addFiles(merge::add);
            return merge.forEachDeal(action);
          }
        });
  }

  /** On some systems, opening a descriptor's name again continues where it stood. */
  private static boolean canBeReadTwice(Path file) {
    return Files.isRegularFile(file) && !file.toString().matches("/dev/(stdin|fd/.*)");
  }

  private Totals sorted() {
    Ledger ledger = new Ledger(intake.roster());
    addFiles(file -> copy(file, ledger));
    Pass pass =
        action -> {
          ledger.forEachDeal(action);
          return true;
        };
    return count(pass).orElseThrow();
  }

  private boolean copy(Path file, Ledger ledger) {
    boolean any = false;
    try (Intake.Reader reader = intake.open(file, warnings::add)) {
      for (PooledGame game = reader.next(); game != null; game = reader.next()) {
        ledger.add(game);
        any = true;
      }
    }
    return any;
  }

  /** Starts a reading. {@code add} returns whether its file has a game. */
  private void addFiles(Predicate<Path> add) {
    warnings.clear();
    boolean several = files.size() > 1;
    for (Path file : files) {
      // A job that has not finished its first deal has an empty file.
      boolean unstarted = several && Files.isRegularFile(file) && file.toFile().length() == 0;
      if ((unstarted || !add.test(file)) && several) {
        warnings.add(file + " holds no games");
      }
    }
  }

  /** It takes another pass if the first deals misled, about the entrants or about being whole. */
  private Optional<Totals> count(Pass pass) {
    Set<Long> shortAtStart = new HashSet<>();
    for (DealCounter counter = new DealCounter(intake); ; counter = counter.again()) {
      int known = shortAtStart.size();
      DealSieve sieve = new DealSieve(intake.roster(), shortAtStart, counter);
      if (!pass.forEachDeal(sieve::add)) {
        return Optional.empty();
      }
      if (counter.guessedRight() && shortAtStart.size() == known) {
        sieve.report(warnings::add);
        intake.warningOfSharedDeals().ifPresent(warnings::add);
        return Optional.of(counter.totals(files.size() == 1 ? files.get(0) + "" : "the files"));
      }
    }
  }
}
