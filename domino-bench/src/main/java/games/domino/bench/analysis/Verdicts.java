package games.domino.bench.analysis;

import games.domino.core.GameState;
import games.domino.core.Match;
import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.player.Analysis;
import games.domino.core.player.MoveEstimate;
import games.domino.core.player.Players;
import games.domino.core.player.Review;
import games.domino.core.player.ReviewedMove;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** What a review says of blunders, of the hint's moves, and of those of {@code expert}. */
@Command(name = "Verdicts", description = "Reviews moves at choices from a player's games.")
public final class Verdicts extends Study {
  /** A blunder gives away this much of the chance to win the round. */
  private static final double BLUNDER = 0.2;

  // Two looks pick out the choices that may hold a blunder, and a long one measures it. Of the many
  // moves that are looked at, a short one would let some pass by luck.
  private static final int QUICK_SAMPLES = 48;
  private static final int SECOND_SAMPLES = 1000;
  private static final int LONG_SAMPLES = 20_000;

  /** So that rules in which nobody can blunder come to an end. */
  private static final int MOST_LOOKS_FOR_A_BLUNDER = 200;

  @Option(names = "--choices", description = "Choices of the hint and of expert (default: 200).")
  int choices = 200;

  @Option(names = "--blunders", description = "Blunders to review (default: 50).")
  int blunders = 50;

  @Option(names = "--rounds", description = "Whole rounds to review and time (default: 10).")
  int rounds = 10;

  Verdicts() {}

  public static void main(String[] args) {
    new Verdicts().launch(args);
  }

  @Override
  String report(Rules rules, RandomGenerator random) {
    Iterator<PlayerView> views =
        Stream.generate(() -> someChoices(rules, random)).flatMap(List::stream).iterator();
    List<ReviewedMove> ofBlunders = new ArrayList<>();
    for (int looks = blunders * MOST_LOOKS_FOR_A_BLUNDER;
        looks > 0 && ofBlunders.size() < blunders;
        looks--) {
      PlayerView view = views.next();
      if (!blunders(view, QUICK_SAMPLES, 0.75 * BLUNDER, random).isEmpty()
          && !blunders(view, SECOND_SAMPLES, 0.9 * BLUNDER, random).isEmpty()) {
        List<Move> found = blunders(view, LONG_SAMPLES, BLUNDER, random);
        if (!found.isEmpty()) {
          ofBlunders.add(ReviewedMove.of(view, found.get(random.nextInt(found.size())), random));
        }
      }
    }
    List<ReviewedMove> ofHint = new ArrayList<>();
    List<ReviewedMove> ofExpert = new ArrayList<>();
    while (ofHint.size() < choices) {
      PlayerView view = views.next();
      Move hinted = Analysis.of(view, random).get(0).move();
      Move expert = Players.expert().choose(view, random);
      ReviewedMove verdict = ReviewedMove.of(view, hinted, random);
      ofHint.add(verdict);
      ofExpert.add(expert.equals(hinted) ? verdict : ReviewedMove.of(view, expert, random));
    }
    return rules
        + line("blunders", ofBlunders)
        + line("hint", ofHint)
        + line("expert", ofExpert)
        + times(rules, random);
  }

  /** In processor time, which other work on the machine changes little. */
  private String times(Rules rules, RandomGenerator random) {
    ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    DoubleSummaryStatistics seconds = new DoubleSummaryStatistics();
    for (int n = 0; n < rounds; n++) {
      GameState end = playRound(Match.start(rules, random.nextLong()), random).round();
      long start = clock.getCurrentThreadCpuTime();
      var unused = Review.of(end, n % rules.players(), random);
      seconds.accept((clock.getCurrentThreadCpuTime() - start) / 1e9);
    }
    return String.format(
        Locale.ROOT,
        "\n  a round's review takes %.2f s, and at most %.2f s",
        seconds.getAverage(),
        seconds.getMax());
  }

  /** A few from each round of a match, so that they are not all alike. */
  private List<PlayerView> someChoices(Rules rules, RandomGenerator random) {
    List<PlayerView> views = new ArrayList<>();
    Match match = playMatch(Match.start(rules, random.nextLong()), random);
    for (GameState end : match.rounds()) {
      GameState state = GameState.of(rules, end.deal(), end.context());
      for (Move move : end.moves()) {
        if (state.view().distinctMoves().size() > 1 && random.nextInt(rules.tiles().size()) < 3) {
          views.add(state.view());
        }
        state = state.play(move);
      }
    }
    return views;
  }

  private static List<Move> blunders(
      PlayerView view, int samples, double cost, RandomGenerator random) {
    List<MoveEstimate> all = Analysis.of(view, random, samples);
    double best = all.stream().mapToDouble(MoveEstimate::winChance).max().orElseThrow();
    return all.stream()
        .filter(each -> best - each.winChance() >= cost)
        .map(MoveEstimate::move)
        .toList();
  }

  private static String line(String whose, List<ReviewedMove> verdicts) {
    return String.format(
        Locale.ROOT,
        "\n  %-8s %4d moves, %4d mistakes, %4d good",
        whose,
        verdicts.size(),
        verdicts.stream().filter(ReviewedMove::isMistake).count(),
        verdicts.stream().filter(ReviewedMove::isGood).count());
  }
}
