package games.domino.sim.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.primitives.Doubles;
import games.domino.core.player.PlayerSpec;
import games.domino.core.player.Players;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Entrants' names, on their way into a result file and out of it. */
public final class Names {
  /** What a spreadsheet takes for the start of a formula, and the mark that prevents it. */
  private static final CharMatcher NEEDS_MARK = CharMatcher.anyOf("=+-@'\uFF1D\uFF0B\uFF0D\uFF20");

  private Names() {}

  /** The name as it reads back from a file. */
  public static String tidy(String name) {
    return CharMatcher.whitespace()
        .trimFrom(Normalizer.normalize(Text.oneLine(name), Normalizer.Form.NFC));
  }

  /** Numbers repeated names, {@code random} and {@code random#2}, whatever their letter case. */
  public static List<String> distinct(List<String> names) {
    Set<String> taken = new HashSet<>();
    List<String> distinct = new ArrayList<>();
    for (String name : names) {
      String numbered = name;
      for (int n = 2; !taken.add(Text.fold(numbered)); n++) {
        numbered = name + "#" + n;
      }
      distinct.add(numbered);
    }
    return List.copyOf(distinct);
  }

  /** The built-in player that a name stands for, if any. It never starts outside code. */
  public static Optional<PlayerSpec> builtIn(String name) {
    try {
      return Optional.of(PlayerSpec.parse(withoutNumber(name), Players.builtIn()));
    } catch (IllegalArgumentException notBuiltIn) {
      return Optional.empty();
    }
  }

  /** The name as {@link #fromCell} gives it back. */
  public static String asRead(String name) {
    // Half a surrogate pair does not survive being written.
    return fromCell(new String(toCell(name).getBytes(UTF_8), UTF_8));
  }

  public static String toCell(String name) {
    return !name.isEmpty() && NEEDS_MARK.matches(name.charAt(0)) ? "'" + name : name;
  }

  /** The name in a cell, with a built-in player's in its usual spelling. */
  public static String fromCell(String cell) {
    boolean marked =
        cell.length() > 1 && cell.charAt(0) == '\'' && NEEDS_MARK.matches(cell.charAt(1));
    String name = tidy(marked ? cell.substring(1) : cell);
    return builtIn(name)
        .map(spec -> spec + name.substring(withoutNumber(name).length()))
        .orElse(name);
  }

  private static String withoutNumber(String name) {
    return name.replaceFirst("#\\d+$", "");
  }

  /**
   * Whether two cells hold one name. Pandas writes a name such as 1002 as 1002.0 in some columns.
   */
  public static boolean areSame(String one, String other) {
    if (one.equals(other) || Text.fold(one).equals(Text.fold(other))) {
      return true;
    }
    Double number = Doubles.tryParse(one.replace(',', '.'));
    return number != null && number.equals(Doubles.tryParse(other.replace(',', '.')));
  }
}
