package games.domino.core.player;

import static games.domino.core.Tables.match;
import static games.domino.core.Tables.round;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.Iterables;
import com.google.common.testing.EqualsTester;
import games.domino.core.GameState;
import games.domino.core.Match;
import games.domino.core.MatchContext;
import games.domino.core.Move;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.Tables;
import games.domino.core.search.Beliefs;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReviewTest {
  private final RandomGenerator random = Seeds.generator(1);

  static List<Rules> presets() {
    return Rules.presets();
  }

  /** Either end goes out and wins the round, but only the right one counts 10. */
  @Test
  void pointsLeftOnTheTableAreAMistakeInAMatchAlone() {
    String tiles = "5-6 1-5 / 1-6 2-2";
    String moves = "5-6 1-6R 1-5L";

    ReviewedMove inMatch = last(Review.of(match("all-fives", tiles, moves).round(), 0, random));
    ReviewedMove alone = last(Review.of(round("block:opening=free", tiles, moves), 0, random));

    assertThat(inMatch.isMistake()).isTrue();
    assertThat(inMatch.index()).isEqualTo(2);
    assertThat(inMatch.played().move()).isEqualTo(Move.parse("1-5L"));
    assertThat(inMatch.best().move()).isEqualTo(Move.parse("1-5R"));
    assertThat(inMatch.cost()).isBetween(0.01, 0.1);
    assertThat(inMatch.toString()).matches("move 3: 1-5L cost \\d\\.\\d%; 1-5R was better");
    assertThat(alone.isMistake()).isFalse();
    assertThat(alone.best()).isEqualTo(alone.played());
  }

  /** 0-0 wins for sure. 0-1 happens to win too. */
  @Test
  void aGambleIsAMistakeEvenIfItComesOff() {
    GameState end = round("block:opening=free", "0-0 0-1 / 5-5 5-6", "0-1 pass 0-0L");

    assertThat(Review.of(end, 0, random).mistakes())
        .singleElement()
        .satisfies(
            mistake -> {
              assertThat(mistake.best().move()).isEqualTo(Move.parse("0-0"));
              assertThat(mistake.cost()).isEqualTo(1 - mistake.played().winChance());
              assertThat(mistake.standardError())
                  .isCloseTo(mistake.played().standardError(), within(1e-9));
            });
  }

  @ParameterizedTest
  @MethodSource("presets")
  void everyChoiceIsJudgedByWhatTheSeatKnew(Rules rules) {
    GameState state = Match.start(rules, 2).round();
    int seat = rules.players() - 1;
    int choices = 0;
    while (choices < 2 && !state.isOver()) {
      choices += state.view(seat).legalMoves().size() > 1 ? 1 : 0;
      state = state.play(Players.random().choose(state.view(), random));
    }
    GameState twin = Beliefs.of(state.view(seat)).sample(random);
    GameState end = state.playOut(Players.random(), random);

    Review early = Review.of(twin, seat, Seeds.generator(5), 20);
    Review whole = Review.of(end, seat, Seeds.generator(5), 20);

    assertThat(early.choices()).hasSize(choices).isNotEmpty();
    assertThat(whole.isComplete()).isTrue();
    assertThat(whole.choices())
        .startsWith(early.choices().toArray(ReviewedMove[]::new))
        .allSatisfy(
            choice -> {
              assertThat(choice.view().seat()).isEqualTo(seat);
              assertThat(choice.played().move()).isEqualTo(end.moves().get(choice.index()));
              assertThat(choice.best().move()).isIn(choice.view().legalMoves());
              assertThat(choice.cost()).isBetween(0.0, 1.0);
            });
  }

  /** Seeded, so the counts are fixed. */
  @ParameterizedTest
  @ValueSource(strings = {"draw", "all-fives"})
  void goodPlayIsLeftInPeaceAndRandomPlayIsNot(String rules) {
    double ofExpert = mistakeRate(rules, Players.expert(200));

    assertThat(ofExpert).isLessThan(0.03);
    assertThat(mistakeRate(rules, Players.random())).isGreaterThan(Math.max(5 * ofExpert, 0.05));
  }

  private double mistakeRate(String rules, Player player) {
    int choices = 0;
    int mistakes = 0;
    for (int seed = 0; choices < 100; seed++) {
      GameState end = Match.start(Rules.parse(rules), seed).round().playOut(player, random);
      for (int seat = 0; seat < 2; seat++) {
        Review review = Review.of(end, seat, random, 200);
        choices += review.choices().size();
        mistakes += review.mistakes().size();
      }
    }
    return (double) mistakes / choices;
  }

  /** At 9,000 to 0 no move changes the match, so the round is what is left to play for. */
  @Test
  void aDecidedMatchIsJudgedByTheRound() {
    Rules rules = Rules.parse("block:target=10000");
    MatchContext decided = MatchContext.of(rules).withRound(300).withScores(List.of(9000, 0));
    List<ReviewedMove> choices = new ArrayList<>();
    for (int seed = 0; seed < 6; seed++) {
      GameState end = Match.start(rules, seed, decided).round().playOut(Players.random(), random);
      choices.addAll(Review.of(end, seed % 2, random, 400).choices());
    }

    assertThat(choices).noneMatch(ReviewedMove::isForMatch).anyMatch(ReviewedMove::isMistake);
    for (ReviewedMove choice : choices) {
      assertThat(choice.cost()).isEqualTo(choice.best().winChance() - choice.played().winChance());
      assertThat(Analysis.of(choice.view(), random, 40))
          .isSortedAccordingTo(Comparator.comparingDouble(each -> -each.winChance()));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"block", "cuban"})
  void theHintsMovesAreNeverBlamedAndItsWorstAreNotPraised(String spec) {
    Player best = (view, luck) -> Analysis.of(view, luck, 100).get(0).move();
    Player worst = (view, luck) -> Iterables.getLast(Analysis.of(view, luck, 100)).move();
    GameState start = Match.start(Rules.parse(spec), 4).round();

    assertThat(Review.of(start.playOut(best, random), 0, random, 100).choices())
        .isNotEmpty()
        .noneMatch(ReviewedMove::isMistake);
    assertThat(Review.of(start.playOut(worst, random), 0, random, 100).isWellPlayed()).isFalse();
  }

  @Test
  void praiseNeedsProof() {
    GameState sure = round("block:opening=free", "0-0 0-1 / 5-5 5-6", "0-0");
    GameState start = GameState.deal(Rules.parse("draw:opening=free"), 1);
    GameState opened = start.play(Analysis.of(start.view(), random).get(0).move());

    Review hasty = Review.of(opened, 0, random, 20);

    assertThat(Review.of(sure, 0, random).isWellPlayed()).isTrue();
    assertThat(Review.of(sure, 0, random, 20, () -> true).isWellPlayed()).isFalse();
    assertThat(hasty.mistakes()).isEmpty();
    assertThat(hasty.isWellPlayed()).isFalse();
    assertThat(Review.of(opened, 0, random).isWellPlayed()).isTrue();
  }

  @Test
  void oneMoveIsJudgedAsInAReview() {
    GameState start = round("block:opening=free", "0-0 0-1 / 5-5 5-6", "");
    Move gamble = Move.parse("0-1");

    assertThat(ReviewedMove.of(start.view(), gamble, Seeds.generator(1)))
        .isEqualTo(last(Review.of(start.play(gamble), 0, Seeds.generator(1))));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ReviewedMove.of(start.view(), Move.parse("5-5"), random))
        .withMessage("5-5 is not a legal move");
  }

  @Test
  void aStoppedReviewHoldsWhatItJudgedInFull() {
    GameState end = GameState.deal(Rules.draw(), 1).playOut(Players.random(), random);
    AtomicInteger asked = new AtomicInteger();

    Review whole = Review.of(end, 0, Seeds.generator(1), 20, () -> asked.incrementAndGet() < 0);
    asked.set(asked.get() / 2);
    Review part = Review.of(end, 0, Seeds.generator(1), 20, () -> asked.decrementAndGet() < 0);

    assertThat(part.isComplete()).isFalse();
    assertThat(part.choices())
        .isNotEmpty()
        .isEqualTo(whole.choices().subList(0, part.choices().size()));
    new EqualsTester()
        .addEqualityGroup(whole, Review.of(end, 0, Seeds.generator(1), 20))
        .addEqualityGroup(part)
        .testEquals();
  }

  @Test
  void aResignedRoundAndAnArrangedOneCanBeReviewed() {
    Match resigned = match("all-fives", "5-6 1-5 / 1-6 2-2", "5-6").resign(1);
    GameState puzzle = Tables.arranged("block", "6-6", "1-6 2-6 / 3-4 4-5").turn(0).build();

    assertThat(Review.of(resigned.round(), 0, random, 20).choices()).hasSize(1);
    assertThat(Review.of(resigned.round(), 1, random, 20).choices()).isEmpty();
    assertThat(Review.of(puzzle.play(Move.parse("1-6L")), 0, random, 20).choices()).hasSize(1);
  }

  @Test
  void refusesASeatOrASampleCountOutOfRange() {
    GameState state = GameState.deal(Rules.draw(), 1);

    assertThatIndexOutOfBoundsException().isThrownBy(() -> Review.of(state, 2, random));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Review.of(state, 0, random, 19))
        .withMessage("samples must be a whole number from 20 to 1000000, not 19");
  }

  private static ReviewedMove last(Review review) {
    return review.choices().get(review.choices().size() - 1);
  }
}
