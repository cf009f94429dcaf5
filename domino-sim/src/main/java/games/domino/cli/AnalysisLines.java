package games.domino.cli;

import com.google.common.base.Strings;
import com.google.errorprone.annotations.FormatMethod;
import games.domino.core.player.MoveEstimate;
import games.domino.core.player.Review;
import games.domino.core.player.ReviewedMove;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The lines that {@code analyse} prints. */
final class AnalysisLines {
  private AnalysisLines() {}

  /** A line for each move, the best for the match first. */
  static List<String> ranking(List<MoveEstimate> estimates, boolean singleRound) {
    int width =
        estimates.stream().mapToInt(each -> each.move().toString().length()).max().orElse(0);
    return estimates.stream()
        .map(
            each -> Strings.padEnd(each.move().toString(), width, ' ') + figures(each, singleRound))
        .toList();
  }

  private static String figures(MoveEstimate estimate, boolean singleRound) {
    return format(
        "  %5.1f%% to win%s (error %.1f), %5.1f points, margin %+5.1f",
        100 * estimate.winChance(),
        singleRound ? "" : format(" the round, %5.1f%% the match", 100 * estimate.matchChance()),
        100 * estimate.standardError(),
        estimate.expectedPoints(),
        estimate.expectedMargin());
  }

  /** The count of mistakes, and a line for each. */
  static List<String> mistakes(Review review) {
    List<String> lines = new ArrayList<>();
    lines.add(
        format(
            "Mistakes in your earlier choices: %d of %d",
            review.mistakes().size(), review.choices().size()));
    for (ReviewedMove mistake : review.mistakes()) {
      lines.add(
          format(
              "move %d: %s cost %.1f%% (error %.1f); %s was better",
              mistake.index() + 1,
              mistake.played().move(),
              100 * mistake.cost(),
              100 * mistake.standardError(),
              mistake.best().move()));
    }
    return lines;
  }

  @FormatMethod
  private static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }
}
