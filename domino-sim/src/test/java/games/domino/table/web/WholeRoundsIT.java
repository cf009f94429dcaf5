package games.domino.table.web;

import static games.domino.table.Tables.seeded;
import static games.domino.table.Tables.settle;
import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.Arm;
import games.domino.core.Board;
import games.domino.core.LayoutRule;
import games.domino.core.Move;
import games.domino.core.PlacedTile;
import games.domino.core.PlayerView;
import games.domino.core.Tile;
import games.domino.core.player.Review;
import games.domino.core.player.ReviewedMove;
import games.domino.table.Session;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** Plays by clicking, and at every turn compares the page with a table of the same seed. */
class WholeRoundsIT extends BrowserFixture {
  private final Set<String> seen = new HashSet<>();
  private Session table;

  @Test
  void aWinAndThenALossInEnglish() {
    page.resize(1280, 800);
    deal("draw", 0);
    assertThat(page.text("#opening")).isEqualTo("You open, holding the highest double.");
    assertThat(page.text("#actions")).contains("Draw", "Pass");
    playRound();
    assertThat(seen).contains("draw");
    assertThat(page.text("#status")).contains("Dominó!", "You won the round, for " + award());

    nextRound();
    playRound();
    assertThat(page.text("#status")).contains("Dominó!", "Computer won the round, for " + award());
    List<Integer> points = table.points();
    assertThat(page.text("#score"))
        .contains("You " + points.get(0), "Computer " + points.get(1), "rounds 1–1");
  }

  @Test
  void aTiedBlockInPortuguese() {
    page.speak("pt-BR");
    deal("draw", 1054);
    assertThat(page.text("#actions")).contains("Comprar", "Passar");
    playRound();
    assertThat(seen).contains("2 ends", "draw", "pass");
    assertThat(page.text("#status"))
        .contains("Jogo fechado", "Pintas na mão: Você 12, Computador 12.", "Deu empate.");
    assertThat(page.text("#seat-1")).contains("12 pintas");
    assertThat(page.text("#own-pips")).contains("12 pintas");
    assertThat(page.text("#tally")).contains("1 empate");
  }

  @Test
  void allFivesWithASpinnerWhoseMarkersAddUp() {
    deal("all-fives", 57);
    playRound();
    assertThat(seen).contains("3 ends");
    assertThat(page.text("#ledger"))
        .contains("You: 60 points (fives 20, pips left 42, rounding −2)", "Computer: 10 points");
    assertThat(page.text("#score")).contains("You 60", "first to 250");
  }

  @Test
  void theLastTileSaysWhatItScored() {
    deal("all-fives:hand=2", 1);
    playRound();
    assertThat(page.text("#prompt"))
        .matches(
            "You .*played 2-6 and scored 10 points \\([\\d +]+: fives\\)\\. You won the round, for 10 points\\.");
  }

  @Test
  void aTiedBlockNamesTheLightestHandsAndTheDoublingToCome() {
    deal("pernambucano", 89);
    playRound();
    assertThat(page.text("#prompt"))
        .isEqualTo(
            "You passed. Lightest hand: You and East, with 15 pips. It is a tie. The next round is worth ×2.");
  }

  @Test
  void cubanToTheEndOfAMatchInSpanish() {
    page.speak("es-CU");
    deal("cuban:target=1", 4);
    assertThat(page.text("#seats")).contains("Este", "Compañero", "Oeste");
    playRound();
    assertThat(page.text("#status"))
        .contains("¡Dominó!", "Dominaste.", "con 22 tantos", "¡Tu equipo ganó la partida!");
    assertThat(page.text("#next")).isEqualTo("Nueva partida");
    nextRound();
    assertThat(page.text("#score")).contains("Nosotros 0", "Ellos 0", "partidas 1–0");
  }

  @Test
  void mexicanTrainAtEightSeatsOnASmallPhone() {
    page.resize(375, 553);
    deal("mexican-train:players=8,hand=4", 0);
    assertThat(page.text("#opening")).isEqualTo("The engine is 12-12. You start.");
    playRound();
    assertThat(seen).contains("draw", "pass", "6 ends", "marker", "open-double");
    assertThat(page.text("#status")).contains("Ben won the round.", "You: 28 penalty points");

    nextRound();
    page.click("#score");
    assertThat(page.text("#sheet").lines())
        .containsExactly(
            "Round You Ana Ben Cleo Dev Eva Finn Gus",
            "1 28 25 0 42 2 19 12 31",
            "2… 0 0 0 0 0 0 0 0",
            "Total 28 25 0 42 2 19 12 31");
  }

  @Test
  void aTurnIsToldInItsOrder() {
    page.open("rules=mexican-train&seed=1");
    Object told =
        page.driver.executeAsyncScript(
            """
            const done = arguments[0];
            Promise.all([import("/screen/screen.js"), import("/words/story.js")]).then(([{ moment }, story]) => {
              const history = ["draw", "5-5@1", "draw", "5-6@1"].map((move) => ({ seat: 1, move }));
              done(story.describeTurn({ ...moment.game, view: { ...moment.game.view, history } }));
            });
            """);
    assertThat(told)
        .isEqualTo(
            "East drew 1 tile, played 5-5 on their own train, drew 1 tile,"
                + " and played 5-6 on their own train.");
  }

  @Test
  void chickenFootGrowsFeet() {
    page.resize(1280, 800);
    deal("chicken-foot:hand=4", 19);
    playRound();
    assertThat(seen).contains("draw", "2 ends", "bare");
    assertThat(page.names("#markers .end")).hasSameSizeAs(table.view().board().arms());
    assertThat(page.text("#prompt")).isEqualTo("East played 2-2. East won the round.");
  }

  @Test
  void aPassBonusThatWouldWinTheMatchIsSaidToBeWithheld() {
    deal("dominican:target=20", 16);
    assertThat(page.text("#event"))
        .endsWith("No bonus of 25 points for the pass: a bonus cannot win the match.");
  }

  @Test
  void aReviewWithoutMistakesIsClosedByItsButtonOrByEscape() {
    deal("block:hand=2", 0);
    playRound();
    String result = page.text("#prompt");
    page.click("#review");
    assertThat(page.text("#prompt")).matches("Nothing to review.*|No clear mistake.*");
    page.click("#reviewed");
    assertThat(page.text("#prompt")).isEqualTo(result);
    page.press("r");
    assertThat(page.text("#prompt")).isNotEqualTo(result);
    page.press(Keys.ESCAPE);
    assertThat(page.text("#prompt")).isEqualTo(result);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aRoundWithoutMistakesIsPraisedOnlyIfEveryChoiceWasShownToBeGood(boolean good) {
    long seed =
        LongStream.range(0, 200)
            .filter(each -> hasNoMistake(reviewOf(each), good))
            .findFirst()
            .orElseThrow();
    deal("block", seed);
    playRound();
    page.click("#review");
    assertThat(page.text("#prompt"))
        .startsWith("No clear mistake")
        .endsWith(good ? "Well played!" : ".");
  }

  private static boolean hasNoMistake(Review review, boolean good) {
    return review.mistakes().isEmpty()
        && review.choices().stream().anyMatch(choice -> choice.view().distinctMoves().size() > 1)
        && review.isWellPlayed() == good;
  }

  @Test
  void aCountShowsItsEnds() {
    deal("fives-and-threes", 0);
    page.play(table.view().distinctMoves().get(0), false);
    assertThat(page.text("#event")).endsWith("4-6 and scored 2 points (0 + 6: threes).");
    assertThat(page.text("#tally")).isEqualTo("first to exactly 61");
  }

  @Test
  void aWaivedPenaltyTiesAMatchOfRoundsInPortuguese() {
    page.speak("pt-BR");
    deal("kozel:rounds=1", 5);
    assertThat(page.text("#tally"))
        .isEqualTo("rodada 1 de 1 · acaba em 101 · vence quem tem menos");
    playRound();
    assertThat(page.text("#ledger")).contains("penalidade de 0 (pintas na mão", "mínimo");
    assertThat(page.text("#prompt")).endsWith("A partida empatou: Sua dupla, A outra dupla.");
    assertThat(page.text("#next")).isEqualTo("Nova partida");
  }

  @Test
  void aReviewShowsTheTableAtEachMistakeWithTheBetterMove() {
    long seed =
        LongStream.range(0, 200).filter(WholeRoundsIT::hasTwoMistakes).findFirst().orElseThrow();
    deal("block", seed);
    playRound();
    page.click("#review");
    for (ReviewedMove mistake : table.review().mistakes()) {
      String played = mistake.played().move().tile().orElseThrow().toString();
      String best = mistake.best().move().tile().orElseThrow().toString();
      assertThat(page.text("#prompt"))
          .containsSubsequence("You chose " + played, "Better: " + best);
      assertThat(page.text("#ledger"))
          .matches("Your chance of winning the round fell from [\\d.]+% to [\\d.]+%\\.");
      assertThat(page.names("#hand button:has(.best)")).containsExactly(best);
      assertThat(page.look().hand()).map(Tile::parse).isEqualTo(mistake.view().hand());
      assertThat(page.look().line()).hasSameSizeAs(mistake.view().line().tiles());
      page.press(Keys.ARROW_RIGHT);
    }
    page.click("#reviewed");
    assertShows(table.view());
  }

  private static boolean hasTwoMistakes(long seed) {
    return reviewOf(seed).mistakes().size() >= 2;
  }

  private static Review reviewOf(long seed) {
    Session trial = seeded("block", seed);
    while (!settle(trial).view().isOver()) {
      trial.play(trial.view().distinctMoves().get(0));
    }
    return trial.review();
  }

  private void deal(String rules, long seed) {
    table = seeded(rules, seed);
    page.open("rules=" + rules + "&seed=" + seed);
  }

  private void nextRound() {
    table.nextRound();
    page.click("#next");
  }

  private String award() {
    return table.view().outcome().orElseThrow().award() + " point";
  }

  private void playRound() {
    while (!settle(table).view().isOver()) {
      assertShows(table.view());
      Move move = table.view().distinctMoves().get(0);
      long ends =
          table.view().distinctMoves().stream()
              .filter(each -> each.tile().equals(move.tile()))
              .count();
      seen.add(move.tile().isPresent() ? ends + " ends" : move.toString());
      page.play(move, ends > 1);
      table.play(move);
    }
    assertShows(table.view());
  }

  private void assertShows(PlayerView view) {
    List<String> legal =
        view.legalMoves().stream()
            .map(move -> move.tile().map(Tile::toString).orElse(move.toString()))
            .toList();
    TablePage.Sight sight = page.look();
    assertThat(sight.enabled()).hasSameElementsAs(legal);
    assertThat(sight.hand()).map(Tile::parse).isEqualTo(view.hand());
    assertThat(sight.line())
        .map(Tile::parse)
        .containsExactlyInAnyOrderElementsOf(laid(view.board()));
    boolean crowded = view.rules().layoutRule() != LayoutRule.LINE || view.rules().players() > 4;
    int others = view.handSizes().stream().skip(1).mapToInt(size -> size).sum();
    assertThat(sight.faceDown()).isEqualTo(view.isOver() || crowded ? 0 : others);
    assertThat(sight.faceUp())
        .isEqualTo(view.isOver() ? others + (crowded ? view.hand().size() : 0) : 0);
    assertThat(sight.boneyard()).isEqualTo(view.boneyardSize());
    assertThat(sight.overflowing()).isEmpty();
    assertMarks(view, sight, "marker", Arm::hasMarker);
    assertMarks(view, sight, "open-double", Arm::hasOpenDouble);
    assertMarks(view, sight, "bare", Arm::isBare);
    if (view.rules().fives()) {
      assertThat(sight.markerSum()).isEqualTo(view.line().endTotal());
    }
  }

  private void assertMarks(
      PlayerView view, TablePage.Sight sight, String mark, Predicate<Arm> has) {
    List<String> places =
        view.board().arms().stream().filter(has).map(arm -> "@" + arm.number()).toList();
    assertThat(sight.marks().get(mark)).containsExactlyInAnyOrderElementsOf(places);
    if (!places.isEmpty()) {
      seen.add(mark);
    }
  }

  /** The engine of trains stands apart from them. */
  private static List<Tile> laid(Board board) {
    return Stream.concat(
            board.center().filter(tile -> board.layout() != LayoutRule.TRAINS).stream(),
            board.arms().stream().flatMap(arm -> arm.tiles().stream()).map(PlacedTile::tile))
        .toList();
  }
}
