package games.domino.bench.analysis;

import games.domino.core.Match;
import games.domino.core.Rules;
import games.domino.core.player.Review;
import games.domino.core.player.ReviewedMove;
import java.util.Locale;
import java.util.random.RandomGenerator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** How many of a player's choices a {@link Review} calls mistakes. */
@Command(name = "MistakeRate", description = "Reviews every seat of a player's games.")
public final class MistakeRate extends Study {
  @Option(names = "--choices", description = "The fewest choices to review (default: 500).")
  int fewestChoices = 500;

  MistakeRate() {}

  public static void main(String[] args) {
    new MistakeRate().launch(args);
  }

  @Override
  String report(Rules rules, RandomGenerator random) {
    int choices = 0;
    int mistakes = 0;
    double cost = 0;
    Match match = Match.start(rules, random.nextLong());
    do {
      match = playRound(match.isOver() ? Match.start(rules, random.nextLong()) : match, random);
      for (int seat = 0; seat < rules.players(); seat++) {
        Review review = Review.of(match.round(), seat, random);
        choices += review.choices().size();
        mistakes += review.mistakes().size();
        cost += review.mistakes().stream().mapToDouble(ReviewedMove::cost).sum();
      }
    } while (choices < fewestChoices);
    return String.format(
        Locale.ROOT,
        "%s: %d of %d choices are mistakes, %.1f%%, and cost %.1f%% each",
        rules,
        mistakes,
        choices,
        100.0 * mistakes / Math.max(choices, 1),
        100 * cost / Math.max(mistakes, 1));
  }
}
