package games.domino.cli;

import static com.google.common.base.Preconditions.checkArgument;

import games.domino.cli.console.Terminal;
import games.domino.sim.internal.text.Text;
import games.domino.table.web.Site;
import games.domino.table.web.TableServer;
import java.io.IOException;
import java.net.BindException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description = "Serves the table for a browser, or writes it out as a static site.",
    footer = {"  domino serve --port 8080", "  domino serve --out public/domino"})
final class ServeCommand extends Subcommand {
  private static final int HIGHEST_PORT = 65_535;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The port on 127.0.0.1, or 0 for any free one (default: ${DEFAULT-VALUE}).")
  int port = 8028;

  @Option(
      names = "--out",
      paramLabel = "FOLDER",
      description = "Write the site there, for any static host, and stop. Other files are kept.")
  @Nullable Path folder;

  @Override
  int run(Terminal terminal) throws IOException, InterruptedException {
    if (folder != null) {
      try {
        Site.packaged().writeTo(folder);
      } catch (IOException e) {
        throw new IOException("cannot write to " + folder + ": " + Text.reason(e), e);
      }
      terminal.err().println("Wrote the table to " + folder + ".");
      return OK;
    }
    checkArgument(
        port >= 0 && port <= HIGHEST_PORT,
        "--port must be from 0 to %s, not %s",
        HIGHEST_PORT,
        port);
    try (TableServer server = new TableServer(Site.packaged(), port)) {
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
