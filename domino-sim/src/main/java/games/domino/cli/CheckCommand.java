package games.domino.cli;

import games.domino.cli.console.Terminal;
import games.domino.core.Rules;
import games.domino.sim.BotCheck;
import games.domino.sim.Entrant;
import games.domino.sim.Tournament;
import games.domino.sim.internal.report.SummarySentences;
import games.domino.sim.internal.text.Text;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Tries each bot in a few games, and says what is wrong with it.",
    footer = {
      "  domino check MyBot.java \"exec:python3 bot.py\"",
      "  domino check --entrants class.csv --move-timeout 1"
    })
final class CheckCommand extends PlayersPathCommand {
  /** A heading, and the 20 lines that are kept of a program that cannot start. */
  private static final int MAX_LINES = 21;

  private static final int MAX_LINE = 300;

  @Mixin EntrantOptions bots = new EntrantOptions();

  @Option(
      names = "--games",
      paramLabel = "N",
      description = "Games for each bot, which are all played twice (default: 20).")
  int games = 20;

  @Option(names = "--seed", paramLabel = "S", description = "The seed (default: 1).")
  long seed = 1;

  @Option(
      names = "--rules",
      paramLabel = "R",
      description = "The rule spec (default: draw). See 'domino rules'.")
  Rules rules = Rules.draw();

  @Override
  int run(Terminal terminal) {
    // One each, so that a verdict is shown as soon as it is known.
    List<Tournament> tournaments = bots.entrants(playersPath).stream().map(this::alone).toList();
    List<BotCheck> checks = new ArrayList<>();
    ExitGuard.waitForThisThread();
    for (Tournament tournament : tournaments) {
      for (BotCheck check : BotCheck.of(tournament, games)) {
        print(check, terminal.out());
        checks.add(check);
      }
    }

    List<String> broken = checks.stream().filter(BotCheck::isBroken).map(BotCheck::name).toList();
    if (checks.size() > 1) {
      String names = broken.isEmpty() ? "" : ": " + String.join(", ", broken);
      terminal.out().println();
      terminal.out().println("Broken: " + broken.size() + " of " + checks.size() + names);
    }
    return broken.isEmpty() ? OK : FAILED;
  }

  private Tournament alone(Entrant entrant) {
    Tournament.Builder builder = Tournament.builder().rules(rules).seed(seed);
    bots.applyLimitsTo(builder);
    return builder.entrant(entrant).build();
  }

  private static void print(BotCheck check, PrintWriter out) {
    String slowest =
        check.slowest().map(time -> ", slowest move " + SummarySentences.duration(time)).orElse("");
    String played = check.games() == 1 ? "1 game" : check.games() + " games";
    out.println(check + (check.games() == 0 ? "" : " (" + played + slowest + ")"));
    check.faults().forEach(fault -> print("  - ", fault, out));
    check.remarks().forEach(remark -> print("    ", remark, out));
    out.flush();
  }

  private static void print(String mark, String text, PrintWriter out) {
    List<String> lines = text.lines().toList();
    for (int i = 0; i < Math.min(lines.size(), MAX_LINES); i++) {
      out.println((i == 0 ? mark : "      ") + Text.shorten(lines.get(i), MAX_LINE));
    }
    if (lines.size() > MAX_LINES) {
      out.println("      and " + (lines.size() - MAX_LINES) + " more lines");
    }
  }
}
