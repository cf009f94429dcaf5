package games.domino.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import games.domino.core.Rules;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PartnersTest {
  private final List<GameResult> games = new ArrayList<>();

  @Test
  void allMoveOnASeatAndOpponentsTakeTurnsToFollow() {
    between(partners("a", "b"), partners("c", "d")).games(8).build().run();

    assertThat(games)
        .extracting(game -> String.join("", game.seats()))
        .containsExactly("acbd", "dacb", "bdac", "cbda", "adbc", "cadb", "bcad", "dbca");
    assertThat(games)
        .extracting(game -> game.players().get(0))
        .startsWith("a+b", "c+d", "a+b", "c+d");
    assertThat(games)
        .allMatch(
            game ->
                game.match()
                    .round()
                    .deal()
                    .equals(games.get(game.game() < 4 ? 0 : 4).match().round().deal()));
    assertThat(games.get(0).match().round().deal())
        .isNotEqualTo(games.get(4).match().round().deal());
  }

  @Test
  void eachPartnerPlaysTheSeatThatItsRowNames() {
    List<String> turns = new ArrayList<>();
    between(
            Entrant.partners(noting("a", turns), noting("b", turns)),
            noting("c", turns),
            Entrant.partners(noting("d", turns), noting("e", turns)))
        .games(8)
        .build()
        .run();

    assertThat(games).hasSize(3 * 8);
    assertThat(turns)
        .isEqualTo(
            games.stream()
                .flatMap(
                    game ->
                        game.match().round().history().stream()
                            .map(move -> game.seats().get(move.seat())))
                .toList());
  }

  @Test
  void aForfeitNamesThePartnersSeat() {
    Entrant broken = Entrant.of("broken", () -> (view, random) -> null);
    Summary summary =
        between(Entrant.partners(Entrant.named("random"), broken), Entrant.named("heaviest"))
            .games(4)
            .build()
            .run();

    assertThat(summary.standings().get(0).forfeits()).isEqualTo(4);
    for (GameResult game : games) {
      int seat = game.seats().indexOf("broken");
      assertThat(game.forfeit())
          .contains("side " + seat % 2 + " forfeits: returned null (seat " + seat + ")");
    }
  }

  @Test
  void gamesAreRoundedUpToWholeRotations() {
    assertThat(between(partners("a", "b")).games(10).build().plannedGames()).isEqualTo(12);
  }

  @Test
  void rulesWithoutTeamsAreRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> between(partners("a", "b")).rules(Rules.draw()).build())
        .withMessageContaining("a+b is a partnership, but draw has no teams");
  }

  private Tournament.Builder between(Entrant... entrants) {
    Tournament.Builder builder = Tournament.builder().rules(Rules.parse("partnership:target=0"));
    List.of(entrants).forEach(builder::entrant);
    return builder.seed(1).threads(1).onGame(games::add).onMessage(message -> {});
  }

  private static Entrant partners(String first, String second) {
    return Entrant.partners(noting(first, new ArrayList<>()), noting(second, new ArrayList<>()));
  }

  private static Entrant noting(String name, List<String> turns) {
    return Entrant.of(
        name,
        () ->
            (view, random) -> {
              turns.add(name);
              return view.legalMoves().get(0);
            });
  }
}
