package games.domino.sim.internal.pool;

import static java.util.Collections.emptyIterator;

import com.google.common.collect.Iterables;
import com.google.common.collect.Iterators;
import com.google.common.collect.Multimap;
import com.google.common.collect.MultimapBuilder;
import com.google.common.io.Closer;
import games.domino.sim.internal.stats.Totals;
import games.domino.sim.internal.text.CsvFile;
import games.domino.sim.internal.text.TextFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Gathers the rows of result files of the same rules, whatever their seeds and entrants.
 *
 * <p>Files as runs write them are merged in constant memory, those of one seed side by side. If
 * their rows turn out to stand in another order, all are read again and sorted in memory.
 */
public final class Pool {
  /** A file under its name, and where it can be read more than once. */
  private record Source(Path name, Path copy) {}

  private final List<Source> sources = new ArrayList<>();
  private final PoolReader poolReader = new PoolReader();

  /** A file may be read twice, and must not warn twice. */
  private final Set<String> warnings = new LinkedHashSet<>();

  private Pool() {}

  /**
   * Tallies the complete deals of the files.
   *
   * @throws IllegalArgumentException if a file cannot be read, or does not belong with the others
   */
  public static Totals read(List<Path> files, Consumer<String> warnings) {
    Pool pool = new Pool();
    try (Closer copies = Closer.create()) {
      for (Path file : files) {
        pool.sources.add(new Source(file, TextFiles.rereadable(file, copies)));
      }
      return pool.totals(files.size() == 1 ? files.get(0).toString() : "the files");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      pool.warnings.forEach(warnings);
    }
  }

  private Totals totals(String where) throws IOException {
    Collection<Collection<Source>> bySeed = byFirstSeed().asMap().values();
    CompleteDeals deals = new CompleteDeals();
    for (Collection<Source> ofOneSeed : bySeed) {
      if (!merge(ofOneSeed, deals)) {
        deals = sort(Iterables.concat(bySeed));
        break;
      }
    }
    return deals.totals(poolReader, where, warnings::add);
  }

  private Multimap<Long, Source> byFirstSeed() throws IOException {
    Multimap<Long, Source> bySeed = MultimapBuilder.treeKeys().arrayListValues().build();
    boolean several = sources.size() > 1;
    for (Source source : sources) {
      // A job that has not finished its first deal has an empty file.
      boolean unstarted = several && source.copy.toFile().length() == 0;
      try (Closer closer = Closer.create()) {
        Iterator<PooledGame> games = unstarted ? emptyIterator() : open(source, closer);
        if (games.hasNext()) {
          bySeed.put(games.next().dealSeed(), source);
        } else if (several) {
          warnings.add(source.name + " holds no games");
        }
      }
    }
    return bySeed;
  }

  private Iterator<PooledGame> open(Source source, Closer closer) {
    CsvFile csv = CsvFile.openCopy(source.name, source.copy);
    closer.register(csv::close);
    return poolReader.games(csv, warnings::add);
  }

  /** Returns false if the rows are out of order. */
  private boolean merge(Collection<Source> files, CompleteDeals deals) throws IOException {
    try (Closer closer = Closer.create()) {
      List<Iterator<PooledGame>> readers = files.stream().map(file -> open(file, closer)).toList();
      return Iterators.all(Iterators.mergeSorted(readers, PooledGame.BY_DEAL), deals::add);
    }
  }

  private CompleteDeals sort(Iterable<Source> files) throws IOException {
    List<PooledGame> games = new ArrayList<>();
    for (Source file : files) {
      try (Closer closer = Closer.create()) {
        open(file, closer).forEachRemaining(games::add);
      }
    }
    games.sort(PooledGame.BY_DEAL);
    CompleteDeals deals = new CompleteDeals();
    games.forEach(deals::add);
    return deals;
  }
}
