package games.domino.bench.analysis;

import games.domino.core.Match;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.player.Player;
import games.domino.core.player.Players;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * A command that looks at games which one player plays against itself, under each of some rules.
 */
abstract class Study implements Runnable {
  @Parameters(paramLabel = "RULES", arity = "1..*", description = "Rule specs.")
  List<Rules> ruleSets = List.of();

  @Option(names = "--player", description = "Plays every seat (default: tracker).")
  Player player = Players.tracker();

  @Option(names = "--seed", description = "Decides the deals and the samples (default: 0).")
  long seed;

  @Option(names = "--help", usageHelp = true, description = "Shows this text.")
  boolean help;

  /** Parses the arguments, runs the study and exits. */
  final void launch(String[] args) {
    System.exit(
        new CommandLine(this)
            .registerConverter(Rules.class, Rules::parse)
            .registerConverter(Player.class, Players::named)
            .execute(args));
  }

  @Override
  public final void run() {
    for (Rules rules : ruleSets) {
      System.out.println(report(rules, Seeds.generator(seed)));
    }
  }

  /** The findings under one set of rules. */
  abstract String report(Rules rules, RandomGenerator random);

  final Match playMatch(Match from, RandomGenerator random) {
    Match match = playRound(from, random);
    while (!match.isOver()) {
      match = playRound(match.nextRound(), random);
    }
    return match;
  }

  final Match playRound(Match match, RandomGenerator random) {
    int seats = match.rules().players();
    return match.playOutRound(
        Collections.nCopies(seats, player), Collections.nCopies(seats, random));
  }
}
