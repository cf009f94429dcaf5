package games.domino.sim;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableSortedMap;
import games.domino.core.player.Player;
import games.domino.core.player.PlayerSpec;
import games.domino.core.player.Players;
import games.domino.sim.internal.bot.Bot;
import games.domino.sim.internal.bot.BotSettings;
import games.domino.sim.internal.bot.CallersBot;
import games.domino.sim.internal.bot.ProgramBot;
import games.domino.sim.internal.bot.Providers;
import games.domino.sim.internal.bot.process.CommandWords;
import games.domino.sim.internal.text.Names;
import games.domino.sim.internal.text.Text;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * A named contender in a {@link Tournament}. Entrants are trusted: their code runs with all the
 * rights of this process, and nothing is sandboxed.
 */
public final class Entrant {

  private final String name;

  /** A name that was given, unlike one that a spec makes, is never numbered. */
  final boolean isNamed;

  final Bot bot;

  /** Two, or none if it plays alone. */
  final List<Entrant> partners;

  /** Whether it comes from a list of entrants, whose bots nobody has vouched for. */
  final boolean isListed;

  Entrant(String name, Bot bot) {
    this(name, false, bot, List.of(), false);
  }

  private Entrant(String name, boolean isNamed, Bot bot, List<Entrant> partners, boolean isListed) {
    this.name = Names.tidy(name);
    this.isNamed = isNamed;
    this.bot = bot;
    this.partners = partners;
    this.isListed = isListed;
    checkArgument(!this.name.isEmpty(), "an entrant needs a name that is not blank");
  }

  /**
   * {@return an entrant that plays as the supplied players do} Its seats are not kept apart:
   * whatever the players share, such as a static field, can carry a hand from one to another.
   *
   * @param name what results call it
   * @param players asked for a player for each game and seat, by several threads at once
   * @throws IllegalArgumentException if the name is blank, or that of a built-in player
   */
  public static Entrant of(String name, Supplier<? extends Player> players) {
    return new Entrant("your player", new CallersBot(requireNonNull(players))).withName(name);
  }

  /**
   * {@return the player that a spec names, among {@link Players#providers()}}
   *
   * @param spec such as {@code heaviest} or {@code expert:samples=200}
   * @throws IllegalArgumentException if the name, a key or a value is not acceptable
   */
  public static Entrant named(String spec) {
    Providers providers = new Providers(List.of());
    providers.checkUnambiguous(spec, false);
    return provided(spec, providers);
  }

  static Entrant provided(String spec, Providers providers) {
    PlayerSpec player = providers.parse(spec);
    return new Entrant(player.toString(), providers.bot(player));
  }

  /**
   * {@return the {@link Player} in a source file, named by its path} It is compiled as it enters a
   * run. Each seat loads the classes anew, so two versions of one class can meet, and seats share
   * no static fields. It may use helper classes from the files beside it. For libraries or options,
   * use an {@link EntrantReader}.
   *
   * @param file holds a top-level player with a constructor that takes no arguments
   */
  public static Entrant javaFile(Path file) {
    return javaFile(file, new Providers(List.of()), Map.of());
  }

  static Entrant javaFile(Path file, Providers libraries, Map<String, String> options) {
    Map<String, String> sorted = ImmutableSortedMap.copyOf(options);
    String spelled = Joiner.on(',').withKeyValueSeparator('=').join(sorted);
    return new Entrant(
        file + (spelled.isEmpty() ? "" : ":" + spelled), libraries.bot(file, sorted));
  }

  /**
   * {@return an outside program, named {@code exec:} and its command} For each decision it reads a
   * line of JSON and prints a move.
   *
   * @param command split at spaces that are not quoted, and run without a shell
   * @throws IllegalArgumentException if the command is empty or has an unclosed quote
   */
  public static Entrant program(String command) {
    return new Entrant("exec:" + command, ProgramBot.of(CommandWords.split(command)));
  }

  /**
   * {@return a partnership, named {@code A+B}} It needs rules with teams. The partners swap seats
   * too, so each deal is played in all four rotations.
   *
   * @param first one partner
   * @param second the other
   * @throws IllegalArgumentException if one of them is a partnership
   * @since 0.2.0
   */
  public static Entrant partners(Entrant first, Entrant second) {
    String name = first.name + "+" + second.name;
    checkArgument(
        first.partners.isEmpty() && second.partners.isEmpty(),
        "%s has more than two partners; expected A+B",
        name);
    boolean isNamed = first.isNamed || second.isNamed;
    return new Entrant(
        name, isNamed, first.bot, List.of(first, second), first.isListed || second.isListed);
  }

  /**
   * {@return this entrant under another name}
   *
   * @param name what results call it
   * @throws IllegalArgumentException if it is blank, or stands for another, built-in player
   * @since 0.2.0
   */
  public Entrant withName(String name) {
    Entrant named = new Entrant(name, true, bot, partners, isListed);
    // Whoever reads a result file takes such a name for that player, and replays it as such.
    checkArgument(
        Names.builtIn(named.name).isEmpty() || named.name.equals(this.name),
        "%s is the name of a built-in player; give %s another",
        Text.quote(named.name),
        this.name);
    return named;
  }

  /**
   * {@return this program, not asked when it has only one legal move} Its other requests are the
   * same, seeds included.
   *
   * @throws IllegalStateException if this is not a program
   * @since 0.2.0
   */
  public Entrant skippingForcedMoves() {
    return changed(old -> new ProgramBot(old.command(), true, old.wantsResults(), old.exitWait()));
  }

  /**
   * {@return this program, sent a line with the result after each game} It must not answer that.
   *
   * @throws IllegalStateException if this is not a program
   * @since 0.2.0
   */
  public Entrant withResults() {
    return changed(old -> new ProgramBot(old.command(), old.skipsForced(), true, old.exitWait()));
  }

  /**
   * {@return this program, given more or less than a second to exit once its input has closed}
   *
   * @param time above zero, and at most a day
   * @throws IllegalStateException if this is not a program
   * @since 0.2.0
   */
  public Entrant withExitWait(Duration time) {
    BotSettings.checkTime("the time to exit", time);
    return changed(
        old -> new ProgramBot(old.command(), old.skipsForced(), old.wantsResults(), time));
  }

  private Entrant changed(UnaryOperator<ProgramBot> change) {
    if (partners.isEmpty() && bot instanceof ProgramBot program) {
      return new Entrant(name, isNamed, change.apply(program), partners, isListed);
    }
    throw new IllegalStateException(name + " is not a program");
  }

  Entrant listed() {
    return new Entrant(name, isNamed, bot, partners, true);
  }

  /** {@return the name; a tournament numbers a repeated one, as in {@code random#2}} */
  public String name() {
    return name;
  }

  @Override
  public String toString() {
    return name;
  }
}
