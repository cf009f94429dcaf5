package games.domino.sim.internal.bot;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.hash.Funnels;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import games.domino.core.player.PlayerSpec;
import games.domino.sim.internal.text.Release;
import games.domino.sim.internal.text.Text;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a result file says of the code that played. Each starts with a letter, so that no
 * spreadsheet takes it for a number or a formula.
 */
public final class Versions {
  /** Of a bot that could not even be compiled or found. */
  static final String BROKEN = "broken";

  private static final ImmutableSet<String> NEVER_CHANGING = ImmutableSet.of("heaviest", "random");
  private static final String FIXED = "fixed";
  private static final int HASH_DIGITS = 10;
  private static final int SPEC_DIGITS = 4;

  private Versions() {}

  /**
   * The release unless it plays alike in all, and a hash that tells this player from other built-in
   * ones.
   */
  static String ofBuiltIn(PlayerSpec spec) {
    String release = NEVER_CHANGING.contains(spec.provider().name()) ? FIXED : "v" + Release.NUMBER;
    String hash = Hashing.sha256().hashString(spec.toString(), UTF_8).toString();
    return release + "-" + hash.substring(0, SPEC_DIGITS);
  }

  /** A hash of some words, and of the contents of files and folders, wherever they lie. */
  static String of(List<Path> files, List<String> words) {
    Hasher hasher = Hashing.sha256().newHasher();
    words.forEach(word -> hasher.putString(word + "\0", UTF_8));
    for (Path root : files) {
      try (Stream<Path> tree = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
        for (Path file : tree.filter(Files::isRegularFile).sorted().toList()) {
          MoreFiles.asByteSource(file).copyTo(Funnels.asOutputStream(hasher));
        }
      } catch (IOException e) {
        throw new IllegalArgumentException("cannot read " + root + ": " + Text.reason(e), e);
      }
    }
    return "h" + hasher.hash().toString().substring(0, HASH_DIGITS);
  }

  /** Of each entrant, given its members'. None unless some member's code may change. */
  public static List<String> byEntrant(List<Bot.Entry> members, int entrants) {
    if (members.stream()
        .map(Bot.Entry::version)
        .allMatch(each -> each.isEmpty() || each.startsWith(FIXED))) {
      return List.of();
    }
    return Lists.partition(members, members.size() / entrants).stream()
        .map(partners -> partners.stream().map(Bot.Entry::version).distinct().toList())
        .map(versions -> versions.size() == 1 ? versions.get(0) : of(List.of(), versions))
        .toList();
  }
}
