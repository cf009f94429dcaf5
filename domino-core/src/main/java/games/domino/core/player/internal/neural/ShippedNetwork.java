package games.domino.core.player.internal.neural;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.base.Supplier;
import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import games.domino.core.Rules;
import games.domino.core.internal.Access;
import games.domino.core.internal.options.Option;
import games.domino.core.internal.round.Variant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The shipped networks, each with the presets that it has learned. */
@SuppressWarnings("ImmutableEnumChecker") // The network is read once and never changed.
public enum ShippedNetwork {
  DRAW("draw"),
  BLOCK("block"),
  FIVES("all-fives"),
  TEAMS(
      "partnership",
      "puerto-rican",
      "pernambucano",
      "dominican",
      "puerto-rican-500",
      "jamaican",
      "kozel"),
  CUBAN("cuban"),
  THREES("fives-and-threes");

  /**
   * The options that say how a round begins and how rounds add up, and leave its play much the
   * same. Any other, one that is added later included, must be as in a preset.
   */
  private static final ImmutableSet<Option<?>> FREE =
      ImmutableSet.of(
          Option.OPENING,
          Option.REDEAL,
          Option.TARGET,
          Option.ROUNDS,
          Option.TIE,
          Option.LEAD,
          Option.ENTRY,
          Option.PREMIOS,
          Option.LOVE,
          Option.PLAY_OUT);

  private static final ImmutableList<Option<?>> BINDING =
      Option.ALL.stream().filter(option -> !FREE.contains(option)).collect(toImmutableList());

  private static final List<Game> GAMES = new ArrayList<>();

  static {
    for (ShippedNetwork shipped : values()) {
      for (String preset : shipped.presets) {
        Variant variant = Access.get().variant(Rules.parse(preset));
        GAMES.add(new Game(shipped, shipped.presets.indexOf(preset), variant));
      }
    }
  }

  public final ImmutableList<String> presets;
  private final Supplier<NetworkFile> file = Suppliers.memoize(() -> NetworkFile.load(fileName()));

  ShippedNetwork(String... presets) {
    this.presets = ImmutableList.copyOf(presets);
  }

  /** A network, and the number of one of its presets. */
  public record Game(ShippedNetwork shipped, int preset, Variant variant) {
    boolean playsLike(Variant other) {
      return Iterables.all(BINDING, option -> variant.get(option).equals(other.get(option)));
    }
  }

  /** The game that some rules play like; null if no network has learned one. */
  public static @Nullable Game gameOf(Variant variant) {
    return Iterables.find(GAMES, game -> game.playsLike(variant), null);
  }

  public String fileName() {
    return Ascii.toLowerCase(name()) + ".network";
  }

  /** The network, which is read on first use. */
  public NetworkFile file() {
    return requireNonNull(file.get());
  }
}
