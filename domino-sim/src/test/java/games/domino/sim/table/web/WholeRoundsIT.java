package games.domino.sim.table.web;

import static games.domino.sim.table.Tables.firstMove;
import static games.domino.sim.table.Tables.seeded;
import static games.domino.sim.table.Tables.settle;
import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.Tile;
import games.domino.sim.table.Table;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Plays by clicking, and at every turn compares the page with a table of the same seed. */
class WholeRoundsIT extends BrowserFixture {
  private final Set<String> seen = new HashSet<>();
  private Table table;

  @Test
  void aWinAndThenALossInEnglish() {
    page.resize(1280, 800);
    deal("draw", 0);
    assertThat(page.text("#opening")).isEqualTo("You open, holding the highest double.");
    assertThat(page.text("#actions")).contains("Draw", "Pass");
    playRound();
    assertThat(seen).contains("2 ends", "draw");
    assertThat(page.text("#status")).contains("Dominó!", "You won the round, for " + award());

    nextRound();
    playRound();
    assertThat(page.text("#status")).contains("Dominó!", "Computer won the round, for " + award());
    List<Integer> points = table.tally().points();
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
    assertThat(page.text("#status")).contains("Jogo fechado", "12 a 12", "Deu empate.");
    assertThat(page.text("#seat-1")).contains("12 pontos");
    assertThat(page.text("#own-pips")).contains("12 pontos");
    assertThat(page.text("#tally")).contains("1 empate");
  }

  @Test
  void allFivesWithFourOpenEndsEndsInABlock() {
    deal("all-fives", 57);
    playRound();
    assertThat(seen).contains("4 ends");
    assertThat(page.text("#status")).contains("Blocked", "You won the round, for " + award());
    assertThat(page.text("#score")).contains("You " + table.view().scores().get(0), "first to 250");
  }

  @Test
  void cubanToTheEndOfAMatchInPortuguese() {
    page.speak("pt-PT");
    deal("cuban:target=1", 4);
    assertThat(page.text("#seats")).contains("Leste", "Parceiro", "Oeste");
    playRound();
    assertThat(seen).contains("pass");
    assertThat(page.text("#status"))
        .contains("Dominó!", "bateu", "A outra dupla venceu a partida!");
    assertThat(page.text("#next")).isEqualTo("Nova partida");
    nextRound();
    assertThat(page.text("#score")).contains("Nós 0", "Eles 0", "partidas 0–1");
  }

  @Test
  void aCountShowsItsEnds() {
    deal("fives-and-threes", 0);
    page.play(firstMove(table), false);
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
    assertThat(page.text("#ledger")).contains("penalidade de 0 (pontos na mão", "mínimo");
    assertThat(page.text("#prompt")).endsWith("A partida empatou: Sua dupla, A outra dupla.");
    assertThat(page.text("#next")).isEqualTo("Nova partida");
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
      Move move = firstMove(table);
      long ends =
          table.view().legalMoves().stream()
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
        .containsExactlyInAnyOrderElementsOf(view.line().tiles());
    int others = view.handSizes().stream().skip(1).mapToInt(size -> size).sum();
    assertThat(sight.faceDown()).isEqualTo(view.isOver() ? 0 : others);
    assertThat(sight.faceUp()).isEqualTo(view.isOver() ? others : 0);
    assertThat(sight.boneyard()).isEqualTo(view.boneyardSize());
    assertThat(sight.overflowing()).isEmpty();
  }
}
