package games.domino.core.player;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedMap;
import games.domino.core.internal.text.Messages;
import games.domino.core.internal.text.Spec;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A player with its options, written {@code name[:key=value,...]}, ready to make instances. */
public final class PlayerSpec implements Supplier<Player> {
  private final PlayerProvider provider;
  private final Map<String, String> options;
  private final String text;

  private PlayerSpec(PlayerProvider provider, Map<String, String> options, String text) {
    this.provider = provider;
    this.options = options;
    this.text = text;
  }

  /**
   * {@return the player that a spec names, among {@link Players#providers()}}
   *
   * @param spec such as {@code heaviest}; the name and keys in any letter case
   * @throws IllegalArgumentException if the name, a key or a value is not acceptable
   */
  public static PlayerSpec parse(String spec) {
    return parse(spec, Players.providers());
  }

  /**
   * {@return the player that a spec names, among the given providers}
   *
   * @param spec such as {@code heaviest}; the name and keys in any letter case
   * @param providers the players to choose from
   * @throws IllegalArgumentException if the name, a key or a value is not acceptable
   */
  public static PlayerSpec parse(String spec, List<? extends PlayerProvider> providers) {
    Spec parsed = Spec.parse(spec);
    PlayerProvider provider = find(parsed.name(), providers);
    Map<String, String> options = new LinkedHashMap<>(provider.options());
    for (String key : parsed.options().keySet()) {
      if (!options.containsKey(key)) {
        throw Messages.unknown(parsed.name() + " option", key, new TreeSet<>(options.keySet()));
      }
    }
    options.putAll(parsed.options());
    String text = new Spec(parsed.name(), ImmutableSortedMap.copyOf(parsed.options())).toString();
    PlayerSpec player = new PlayerSpec(provider, ImmutableMap.copyOf(options), text);
    // Making one now reports a bad value here, and not in the middle of a tournament.
    checkArgument(player.get() != null, "the provider of '%s' made no player", text);
    return player;
  }

  private static PlayerProvider find(String name, List<? extends PlayerProvider> providers) {
    List<PlayerProvider> found = new ArrayList<>(providers);
    found.removeIf(each -> !Ascii.equalsIgnoreCase(each.name(), name));
    if (found.isEmpty()) {
      throw Messages.unknown(
          "player", name, providers.stream().map(PlayerProvider::name).collect(toImmutableList()));
    }
    checkArgument(
        found.size() == 1,
        "%s providers are named '%s'; rename or remove all but one",
        found.size(),
        name);
    return found.get(0);
  }

  /** {@return the provider that makes the players} */
  public PlayerProvider provider() {
    return provider;
  }

  /**
   * {@return every option of the provider, with the spec's value or else the default}
   *
   * @since 0.3.0
   */
  public Map<String, String> options() {
    return options;
  }

  /** {@return a player for one seat in one game} */
  @Override
  public Player get() {
    return provider.create(options);
  }

  /** Specs are equal when their providers are of one class and name, and their options agree. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PlayerSpec that
        && provider.getClass() == that.provider.getClass()
        && provider.name().equals(that.provider.name())
        && options.equals(that.options);
  }

  @Override
  public int hashCode() {
    return Objects.hash(provider.name(), options);
  }

  /** {@return the spec in one spelling: name and keys in lower case, options sorted by key} */
  @Override
  public String toString() {
    return text;
  }
}
