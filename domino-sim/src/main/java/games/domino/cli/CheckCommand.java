package games.domino.cli;

import games.domino.cli.console.Terminal;
import games.domino.sim.BotCheck;
import games.domino.sim.Tournament;
import games.domino.sim.internal.report.SummarySentences;
import games.domino.sim.internal.text.Text;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description = "Tries each bot in a few games, and says what is wrong with it.",
    footer = {
      "  domino check MyBot.java \"exec:python3 bot.py\"",
      "  domino check --entrants class.csv --move-timeout 1"
    })
final class CheckCommand extends EntrantsCommand {
  /** For one fault or remark, such as a compiler's messages. */
  private static final int MAX_TEXT = 2000;

  @Option(
      names = "--games",
      paramLabel = "N",
      description = "Games for each bot, which are all played twice (default: 20).")
  int games = 20;

  @Option(names = "--seed", paramLabel = "S", description = "The seed (default: 1).")
  long seed = 1;

  @Override
  int run(Terminal terminal) {
    // One each, so that a verdict is shown as soon as it is known.
    List<Tournament> tournaments =
        entrants().stream().map(entrant -> builder().seed(seed).entrant(entrant).build()).toList();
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

  private static void print(BotCheck check, PrintWriter out) {
    String slowest =
        check.slowest().map(time -> ", slowest move " + SummarySentences.duration(time)).orElse("");
    String played = check.games() == 1 ? "1 game" : check.games() + " games";
    out.println(check + (check.games() == 0 ? "" : " (" + played + slowest + ")"));
    check.faults().forEach(fault -> out.println("  - " + indented(fault)));
    check.remarks().forEach(remark -> out.println("    " + indented(remark)));
    out.flush();
  }

  private static String indented(String text) {
    return Text.shorten(text, MAX_TEXT).indent(6).strip();
  }
}
