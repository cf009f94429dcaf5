package games.domino.cli;

import static com.google.common.base.Preconditions.checkArgument;

import games.domino.cli.console.Terminal;
import games.domino.table.web.TableServer;
import java.io.IOException;
import java.net.BindException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description = "Serves a table for playing against the computer in a browser.",
    footer = "  domino serve --port 8080")
final class ServeCommand extends Subcommand {
  private static final int HIGHEST_PORT = 65_535;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The port on 127.0.0.1, or 0 for any free one (default: ${DEFAULT-VALUE}).")
  int port = 8028;

  @Override
  int run(Terminal terminal) throws IOException, InterruptedException {
    checkArgument(
        port >= 0 && port <= HIGHEST_PORT,
        "--port must be from 0 to %s, not %s",
        HIGHEST_PORT,
        port);
    try (TableServer server = new TableServer(port, terminal::warn)) {
      terminal.out().println(server.address());
      terminal.out().flush();
      terminal.err().println("Open that address in a browser. Ctrl-C stops the server.");
      Thread.currentThread().join();
    } catch (BindException e) {
      throw new IOException(
          "cannot listen on port " + port + ": " + e.getMessage() + "; --port 0 picks a free one",
          e);
    }
    return OK;
  }
}
