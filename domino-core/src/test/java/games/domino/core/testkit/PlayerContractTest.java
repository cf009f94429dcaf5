package games.domino.core.testkit;

import static com.google.common.base.Preconditions.checkArgument;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import games.domino.core.Move;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.player.Player;
import games.domino.core.player.Players;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class PlayerContractTest {
  private static final Player FIRST = (view, random) -> view.legalMoves().get(0);

  @Test
  void givesAFreshPlayerEachSeatOfEachSideInTurn() {
    List<Set<Integer>> seatsByInstance = new ArrayList<>();
    Supplier<Player> players =
        () -> {
          Set<Integer> seats = new HashSet<>();
          seatsByInstance.add(seats);
          return (view, random) -> {
            seats.add(view.seat());
            return FIRST.choose(view, random);
          };
        };

    PlayerContract.of(players).withGames(2).check(Rules.parse("partnership"));

    assertThat(seatsByInstance).hasToString("[[0], [2], [0], [2], [1], [3], [1], [3]]");
  }

  @Test
  void playsWholeMatchesUnderEveryPreset() {
    for (Rules rules : Rules.presets()) {
      Set<Integer> rounds = new HashSet<>();
      Player counts =
          (view, random) -> {
            rounds.add(view.context().round());
            return FIRST.choose(view, random);
          };

      PlayerContract.of(() -> counts).withGames(2).check(rules);

      assertThat(rounds.size() == 1).as("%s", rules).isEqualTo(rules.isSingleRound());
    }
  }

  @Test
  void catchesAPlayerThatPassesWhenItMustDraw() {
    Player passes =
        (view, random) ->
            view.legalMoves().contains(Move.draw()) ? Move.pass() : FIRST.choose(view, random);

    PlayerContract.of(() -> passes).check(Rules.block());
    assertThat(failure(passes, "draw"))
        .hasMessageContaining("chose pass, but the legal moves are [draw]")
        .hasMessageContainingAll("rules: draw", "deal: ", "moves: ");
  }

  @Test
  void catchesAPlayerThatAnswersNothing() {
    assertThat(failure((view, random) -> null, "draw"))
        .hasMessageStartingWith("the player in seat 0 chose null");
  }

  @Test
  void catchesAPlayerThatThrowsOnlyInALaterRound() {
    RuntimeException crash = new IllegalStateException("lost track");
    Player crashes =
        (view, random) -> {
          if (view.context().round() == 1) {
            throw crash;
          }
          return FIRST.choose(view, random);
        };

    assertThat(failure(crashes, "cuban"))
        .hasMessageContaining("threw " + crash)
        .cause()
        .isSameAs(crash);
  }

  @Test
  void findsARareHandAndShowsItInAFewMoves() {
    Player crashes =
        (view, random) -> {
          checkArgument(RareBug.doubles(view.hand()) < 6, "too many doubles");
          return FIRST.choose(view, random);
        };

    assertThat(failure(crashes, "block"))
        .hasMessageContaining("too many doubles")
        .hasMessageEndingWith("moves: ");
  }

  @Test
  void catchesAPlayerWithRandomnessOfItsOwn() {
    RandomGenerator own = Seeds.generator(1);

    assertThat(failure((view, random) -> Players.random().choose(view, own), "draw"))
        .hasMessageContaining("when the game was repeated from its seed");
  }

  @Test
  void theSeedChoosesTheGames() {
    PlayerContract contract = PlayerContract.of(() -> (view, random) -> null);

    assertThat(
            LongStream.of(1, 1, 2)
                .mapToObj(
                    seed ->
                        catchThrowable(() -> contract.withSeed(seed).check(Rules.draw()))
                            .getMessage())
                .distinct())
        .hasSize(2);
  }

  @Test
  void refusesToCheckNothing() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PlayerContract.of(() -> FIRST).withGames(0))
        .withMessage("games must be 1 or more, not 0");
  }

  private static AssertionError failure(Player player, String spec) {
    return catchThrowableOfType(
        AssertionError.class, () -> PlayerContract.of(() -> player).check(Rules.parse(spec)));
  }
}
