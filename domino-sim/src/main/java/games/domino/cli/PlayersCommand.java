package games.domino.cli;

import com.google.common.base.Joiner;
import com.google.common.base.Strings;
import games.domino.cli.console.Terminal;
import games.domino.core.player.PlayerProvider;
import games.domino.sim.internal.bot.Providers;
import games.domino.sim.internal.text.Text;
import java.util.TreeMap;
import picocli.CommandLine.Command;

@Command(
    description = "Lists the players, with their options.",
    footer = "  domino players --players-path mybots.jar")
final class PlayersCommand extends Subcommand.WithJars {
  private static final int MAX_LINE = 1000;

  @Override
  int run(Terminal terminal) {
    Providers providers = new Providers(playersPath);
    providers.checkPaths();
    for (PlayerProvider provider : providers.all()) {
      print(terminal, provider.name(), provider.description());
      if (!provider.options().isEmpty()) {
        String defaults =
            Joiner.on(',').withKeyValueSeparator('=').join(new TreeMap<>(provider.options()));
        print(terminal, "", "Options, with their defaults: " + provider.name() + ":" + defaults);
      }
    }
    terminal.out().println();
    print(terminal, "FILE.java", "Your own Player in one source file.");
    print(terminal, "exec:COMMAND", "Your own program, which reads JSON lines and prints moves.");
    return OK;
  }

  private static void print(Terminal terminal, String name, String description) {
    String line = Strings.padEnd(name, 12, ' ') + "  " + description;
    terminal.out().println(Text.line(line, MAX_LINE).stripTrailing());
  }
}
