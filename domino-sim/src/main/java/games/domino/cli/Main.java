package games.domino.cli;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableMap;
import games.domino.cli.console.ControlFilter;
import games.domino.cli.console.Decimals;
import games.domino.cli.console.Terminal;
import games.domino.sim.Sprt;
import games.domino.sim.internal.text.Release;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.time.Duration;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The {@code domino} command. */
@Command(
    name = "domino",
    version = "domino " + Release.NUMBER,
    description = "Dominoes: tournaments, result files, a referee, a solver and a table.",
    footerHeading = "%nExample:%n",
    footer = "  domino run heaviest random --games 10000 --seed 1 --out games.csv")
public final class Main {
  static final ImmutableMap<String, Class<? extends Subcommand>> COMMANDS =
      ImmutableMap.<String, Class<? extends Subcommand>>builder()
          .put("run", RunCommand.class)
          .put("report", ReportCommand.class)
          .put("replay", ReplayCommand.class)
          .put("verify", VerifyCommand.class)
          .put("fixtures", FixturesCommand.class)
          .put("check", CheckCommand.class)
          .put("perft", PerftCommand.class)
          .put("solve", SolveCommand.class)
          .put("analyse", AnalyseCommand.class)
          .put("train", TrainCommand.class)
          .put("players", PlayersCommand.class)
          .put("rules", RulesCommand.class)
          .put("play", PlayCommand.class)
          .put("serve", ServeCommand.class)
          .buildOrThrow();

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(names = "--version", versionHelp = true, description = "Show the version.")
  boolean version;

  private Main() {}

  /** Runs one command and exits with its status. */
  public static void main(String[] args) {
    Terminal terminal =
        new Terminal(System.in, new FileOutputStream(FileDescriptor.out), System.err);
    // Standard output is for results, so whatever a Java bot prints goes with the warnings.
    PrintStream printed = new PrintStream(new ControlFilter(System.err), true, UTF_8);
    System.setOut(printed);
    System.setErr(printed);

    ExitGuard.install(terminal);
    int status = Subcommand.FAILED;
    try {
      status = run(terminal, args);
    } finally {
      // Also if reporting a failure has failed, since a bot's own threads would keep the JVM alive.
      ExitGuard.exit(status);
    }
  }

  static int run(Terminal terminal, String... args) {
    CommandLine parser = new CommandLine(new Main());
    // Reflecting on commands that will not run would slow every start.
    boolean known = args.length > 0 && COMMANDS.containsKey(args[0]);
    COMMANDS.forEach(
        (name, command) -> {
          if (!known || name.equals(args[0])) {
            parser.addSubcommand(name, command);
          }
        });
    parser
        .registerConverter(Duration.class, Decimals::seconds)
        .registerConverter(Sprt.class, Decimals::sprt)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setOut(new PrintWriter(terminal.bytesOut(), false, UTF_8))
        .setErr(terminal.err());
    ClassLoader usual = Thread.currentThread().getContextClassLoader();
    try {
      ParseResult parsed = parser.parseArgs(args);
      int status =
          CommandLine.printHelpIfRequested(parsed) ? Subcommand.OK : execute(parsed, terminal);
      terminal.out().flush();
      return status;
    } catch (Throwable failure) {
      return Failures.report(failure, terminal);
    } finally {
      Thread.currentThread().setContextClassLoader(usual);
    }
  }

  private static int execute(ParseResult parsed, Terminal terminal)
      throws IOException, InterruptedException {
    checkArgument(
        parsed.hasSubcommand(),
        "name a command: %s; see 'domino --help'",
        String.join(", ", COMMANDS.keySet()));
    Subcommand command = (Subcommand) parsed.subcommand().commandSpec().userObject();
    command.prepare();
    return command.run(terminal);
  }
}
