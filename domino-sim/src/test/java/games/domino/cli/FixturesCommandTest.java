package games.domino.cli;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.Deal;
import games.domino.core.GameState;
import games.domino.core.Move;
import games.domino.core.Rules;
import games.domino.core.testkit.EngineAdapter;
import games.domino.core.testkit.EngineContract;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class FixturesCommandTest extends CommandTestBase {
  private Path fixtures(Object rules, int games) throws IOException {
    return write("fixtures.csv", succeeds("fixtures --games", games, "--rules", rules).out());
  }

  @Test
  void verifyAgreesWithTheFixturesOfEveryPreset() throws IOException {
    for (Rules rules : Rules.presets()) {
      assertThat(succeeds("verify", fixtures(rules, 2)).out()).contains("2 games");
    }
    succeeds("verify", fixtures("draw:players=3,reserve=2", 50));
  }

  @Test
  void theyAreTheGamesOfTheContract() {
    List<String> deals = new ArrayList<>();
    EngineAdapter notesDeals =
        (rules, deal) -> {
          deals.add(deal);
          return new Reference(rules, deal);
        };
    EngineContract.of(notesDeals).withGames(20).withSeed(3).check(Rules.block());

    assertThat(succeeds("fixtures --rules block --games 20 --seed 3").out().lines().skip(1))
        .map(row -> cells(row).get(1))
        .containsExactlyElementsOf(deals);
  }

  @Test
  void wrongLegalMovesAreNamedWithWhatTheRulesCallFor() throws IOException {
    assertDisagrees(
        lists -> "pass " + lists, "the file allows [pass, ", "for move 1, but the rules");
    assertDisagrees(lists -> lists.replaceFirst("\\S+", "$0 $0"), "for move 1, but the rules");
    assertDisagrees(lists -> lists.replaceFirst("/[^/]*$", ""), "the file allows [] for move");
    assertDisagrees(lists -> lists + " / pass", "there are more lists than moves");
  }

  private void assertDisagrees(UnaryOperator<String> change, String... parts) throws IOException {
    Cli result = command("verify", withCell(fixtures("draw", 3), 2, "legal_moves", change));
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.out()).contains("line 2, column legal_moves").contains(parts);
  }

  @Test
  void noGamesAreRefused() {
    assertRefused(command("fixtures --games 0"), "games must be 1 or more, not 0");
  }

  private static final class Reference implements EngineAdapter.Game {
    private GameState state;

    Reference(String rules, String deal) {
      state = GameState.of(Rules.parse(rules), Deal.parse(deal));
    }

    @Override
    public List<String> legalMoves() {
      return state.legalMoves().stream().map(Move::toString).toList();
    }

    @Override
    public void play(String move) {
      state = state.play(Move.parse(move));
    }

    @Override
    public int score(int side) {
      return state.score(side);
    }

    @Override
    public OptionalInt winningSide() {
      return state.outcome().orElseThrow().winningSide();
    }
  }
}
