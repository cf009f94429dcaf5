package games.domino.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableMap;
import games.domino.cli.console.ControlFilter;
import games.domino.cli.console.Terminal;
import games.domino.core.Rules;
import games.domino.sim.internal.text.Release;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;

/** The {@code domino} command. */
@Command(
    name = "domino",
    description = "Dominoes: tournaments, result files, a referee, a solver and a table.",
    footerHeading = "%nExample:%n",
    footer = "  domino run heaviest random --games 10000 --seed 1 --out games.csv")
public final class Main implements Callable<Integer> {
  private static final ImmutableMap<String, Class<? extends Subcommand>> COMMANDS =
      ImmutableMap.<String, Class<? extends Subcommand>>builder()
          .put("run", RunCommand.class)
          .put("report", ReportCommand.class)
          .put("replay", ReplayCommand.class)
          .put("verify", VerifyCommand.class)
          .put("check", CheckCommand.class)
          .put("perft", PerftCommand.class)
          .put("solve", SolveCommand.class)
          .put("analyse", AnalyseCommand.class)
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

  @Option(names = "--version", description = "Show the version.")
  boolean version;

  final Terminal terminal;

  private Main(Terminal terminal) {
    this.terminal = terminal;
  }

  /** Runs one command and exits with its status. */
  public static void main(String[] args) {
    Terminal terminal =
        new Terminal(System.in, new FileOutputStream(FileDescriptor.out), System.err);
    // Standard output is for results, so whatever a Java bot prints goes with the warnings.
    PrintStream printed = new PrintStream(new ControlFilter(System.err), true, UTF_8);
    System.setOut(printed);
    System.setErr(printed);

    ExitGuard guard = new ExitGuard(terminal);
    guard.install();
    int status = Subcommand.FAILED;
    try {
      status = run(terminal, args);
    } finally {
      guard.remove();
      // Also if reporting a failure has failed, since a bot's own threads would keep the JVM alive.
      System.exit(status);
    }
  }

  static int run(Terminal terminal, String... args) {
    CommandLine parser = new CommandLine(new Main(terminal));
    // Reflecting on commands that will not run would slow every start.
    boolean known = args.length > 0 && COMMANDS.containsKey(args[0]);
    COMMANDS.forEach(
        (name, command) -> {
          if (!known || name.equals(args[0])) {
            parser.addSubcommand(name, command);
          }
        });
    parser
        .registerConverter(Rules.class, Main::parseRules)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setOut(new PrintWriter(terminal.bytesOut(), false, UTF_8))
        .setErr(terminal.err());
    ClassLoader usual = Thread.currentThread().getContextClassLoader();
    try {
      PlayersPathCommand.findHouseRules(args);
      CommandLine.ParseResult parsed = parser.parseArgs(args);
      Callable<Integer> command =
          parsed.asCommandLineList().get(parsed.hasSubcommand() ? 1 : 0).getCommand();
      int status = CommandLine.printHelpIfRequested(parsed) ? 0 : command.call();
      terminal.out().flush();
      return status;
    } catch (Throwable failure) {
      return Failures.report(failure, terminal);
    } finally {
      Thread.currentThread().setContextClassLoader(usual);
    }
  }

  private static Rules parseRules(String spec) {
    try {
      return Rules.parse(spec);
    } catch (IllegalArgumentException e) {
      TypeConversionException refusal = new TypeConversionException(e.getMessage());
      refusal.initCause(e);
      throw refusal;
    }
  }

  @Override
  public Integer call() {
    if (!version) {
      throw new IllegalArgumentException(
          "name a command: " + String.join(", ", COMMANDS.keySet()) + "; see 'domino --help'");
    }
    terminal.out().println("domino " + Release.NUMBER);
    return 0;
  }
}
