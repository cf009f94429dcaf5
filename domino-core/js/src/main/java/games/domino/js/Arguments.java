package games.domino.js;

import static com.google.common.base.Preconditions.checkArgument;

import games.domino.core.Match;
import games.domino.core.MatchContext;
import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.SpectatorView;
import games.domino.core.TableView;
import games.domino.core.Tile;
import games.domino.core.internal.bits.SecureGenerator;
import games.domino.core.internal.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** A call's arguments, read in their order. JavaScript may send anything, so each is checked. */
final class Arguments {
  /** JavaScript's {@code Number.MAX_SAFE_INTEGER}. A larger number has lost digits. */
  private static final long LARGEST_EXACT = (1L << 53) - 1;

  private final List<?> values;
  private int next;

  Arguments(List<?> values) {
    this.values = values;
  }

  private @Nullable Object take() {
    return next < values.size() ? values.get(next++) : null;
  }

  /** Whether the next argument is given. If it is not, this passes over it. */
  boolean has() {
    boolean given = next < values.size() && values.get(next) != null;
    next += given ? 0 : 1;
    return given;
  }

  String text(String name) {
    Object value = take();
    if (value instanceof String text) {
      return text;
    }
    throw expected(name, "a string", value);
  }

  double number(String name) {
    Object value = take();
    if (value instanceof Double number && !number.isNaN()) {
      return number;
    }
    throw expected(name, "a number", value);
  }

  int whole(String name) {
    return whole(name, Integer.MAX_VALUE);
  }

  int whole(String name, int most) {
    Object value = take();
    if (value instanceof Double number && isWhole(number, 0, most)) {
      return number.intValue();
    }
    throw expected(name, "a whole number from 0 to " + most, value);
  }

  long wide(String name) {
    Object value = take();
    if (value instanceof Long number) {
      return number;
    }
    if (value instanceof Double number && isWhole(number, -LARGEST_EXACT, LARGEST_EXACT)) {
      return number.longValue();
    }
    throw expected(name, "a bigint, or a whole number below 2**53", value);
  }

  private static boolean isWhole(double number, long least, long most) {
    return number >= least && number <= most && number == (double) (long) number;
  }

  <T> List<T> list(String name, Function<Arguments, T> reader) {
    Object value = take();
    if (!(value instanceof List<?> list)) {
      throw expected(name, "an array", value);
    }
    Arguments items = new Arguments(list);
    List<T> read = new ArrayList<>();
    while (read.size() < list.size()) {
      read.add(reader.apply(items));
    }
    return read;
  }

  private Map<?, ?> map(String name) {
    Object value = take();
    if (value instanceof Map<?, ?> map) {
      return map;
    }
    throw expected(name, "a plain object", value);
  }

  /** An optional object's values as arguments, in the order of the keys that it may have. */
  Arguments options(String... keys) {
    Map<?, ?> given = has() ? map("options") : Map.of();
    for (Object key : given.keySet()) {
      if (!List.of(keys).contains(key)) {
        throw Messages.unknown("option", String.valueOf(key), List.of(keys));
      }
    }
    List<@Nullable Object> ordered = new ArrayList<>();
    for (String key : keys) {
      ordered.add(given.get(key));
    }
    return new Arguments(ordered);
  }

  Match match() {
    Object value = take();
    if (value instanceof Match match) {
      return match;
    }
    throw expected("match", "a Match", value);
  }

  Rules rules() {
    return Rules.parse(text("rules"));
  }

  Tile tile() {
    return Tile.parse(text("tile"));
  }

  Move move() {
    return Move.parse(text("move"));
  }

  int seat(Match match) {
    return whole("seat", match.rules().players() - 1);
  }

  PlayerView playerView() {
    return PlayerView.fromMap(map("view"));
  }

  TableView anyView() {
    Map<?, ?> map = map("view");
    return map.get("hand") == null ? SpectatorView.fromMap(map) : PlayerView.fromMap(map);
  }

  /** From an optional seed. */
  RandomGenerator generator() {
    return Seeds.generator(has() ? wide("seed") : new SecureGenerator().nextLong());
  }

  /** From an optional number of milliseconds. */
  BooleanSupplier deadline() {
    if (!has()) {
      return () -> false;
    }
    double milliseconds = number("milliseconds");
    checkArgument(milliseconds >= 0, "milliseconds must be 0 or more");
    long start = System.currentTimeMillis();
    return () -> (double) (System.currentTimeMillis() - start) >= milliseconds;
  }

  MatchContext context(Rules rules) {
    Arguments options = options("scores", "round", "multiplier", "opener");
    MatchContext context = MatchContext.of(rules);
    if (options.has()) {
      context = context.withScores(options.list("scores", item -> item.whole("a score")));
    }
    if (options.has()) {
      context = context.withRound(options.whole("round"));
    }
    if (options.has()) {
      context = context.withMultiplier(options.whole("multiplier"));
    }
    return options.has() ? context.withOpener(options.whole("opener")) : context;
  }

  private static IllegalArgumentException expected(
      String name, String what, @Nullable Object value) {
    String problem = value == null ? "but it is missing" : "not " + describe(value);
    return new IllegalArgumentException(name + " must be " + what + ", " + problem);
  }

  /** A match is never printed, since its text holds the hidden tiles. */
  private static String describe(Object value) {
    if (value instanceof String text) {
      return "the string " + Messages.quote(text);
    }
    if (value instanceof Double number && isWhole(number, -LARGEST_EXACT, LARGEST_EXACT)) {
      return Long.toString(number.longValue());
    }
    if (value instanceof Number || value instanceof Boolean) {
      return value + (value instanceof Long ? "n" : "");
    }
    if (value instanceof List<?>) {
      return "an array";
    }
    return value instanceof Match ? "a Match" : "an object";
  }
}
