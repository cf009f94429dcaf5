package games.domino.cli;

import games.domino.cli.console.Terminal;
import games.domino.sim.internal.bot.Providers;
import games.domino.table.Session;
import games.domino.table.TerminalGame;
import java.io.IOException;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description = "Plays against the computer in the terminal.",
    footer = "  domino play --rules partnership --opponent random --seed 7")
final class PlayCommand extends Subcommand.WithRules {
  @Option(
      names = "--opponent",
      paramLabel = "P",
      description = "The player in every other seat (default: ${DEFAULT-VALUE}).")
  String opponent = "heaviest";

  @Option(
      names = "--seed",
      paramLabel = "S",
      description = "Repeat the deals of this seed (default: unpredictable deals).")
  @Nullable Long seed;

  @Override
  int run(Terminal terminal) throws IOException {
    OptionalLong deals = seed == null ? OptionalLong.empty() : OptionalLong.of(seed);
    Consumer<String> notes = words -> terminal.out().println("The opponent " + words + ".");
    Session session =
        new Session(rules, new Providers(playersPath).load(opponent, rules, notes), deals);
    new TerminalGame(session, terminal.in(), terminal.out()).run();
    return OK;
  }
}
