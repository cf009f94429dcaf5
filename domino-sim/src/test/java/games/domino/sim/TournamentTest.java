package games.domino.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import games.domino.core.Deal;
import games.domino.core.GameState;
import games.domino.core.Match;
import games.domino.core.Move;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.player.Player;
import games.domino.core.player.Players;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TournamentTest {
  private static final int MANY = 400_000;

  @TempDir Path folder;

  /**
   * Rates from 100 million games each of another implementation; the tolerance is 4 standard
   * errors.
   */
  @ParameterizedTest
  @CsvSource({
    "draw, heaviest, random, .5468, .0039, .1249, .5528, 18.111, 7.532",
    "draw, random, random, , .0053, .1741, .5497, 18.375, 7.933",
    "draw, heaviest, heaviest, , .0037, .1008, .5570, , ",
    "block, heaviest, random, .5531, .0281, .6170, , , "
  })
  void ratesMatchTheReference(
      String rules,
      String first,
      String second,
      Double wins,
      Double ties,
      Double blocked,
      Double leaderWins,
      Double plays,
      Double draws) {
    AtomicLong played = new AtomicLong();
    AtomicLong drawn = new AtomicLong();
    Summary summary =
        between(first, second)
            .rules(Rules.parse(rules))
            .games(MANY)
            .onGame(
                game -> {
                  played.addAndGet(game.match().round().playCount());
                  drawn.addAndGet(game.match().round().drawCount());
                })
            .build()
            .run();
    assertRate(summary.standings().get(0).wins(), wins);
    assertRate(summary.ties(), ties);
    assertRate(summary.blocked(), blocked);
    assertRate(summary.leaderWins(), leaderWins);
    if (plays != null) {
      assertThat(played.doubleValue() / MANY).isCloseTo(plays, within(0.045));
      assertThat(drawn.doubleValue() / MANY).isCloseTo(draws, within(0.045));
    }
  }

  private static void assertRate(long count, Double rate) {
    if (rate != null) {
      // The two games of a deal may be one game twice, so only deals count as independent.
      assertThat((double) count / MANY)
          .isCloseTo(rate, within(4 * Math.sqrt(rate * (1 - rate) * 2 / MANY)));
    }
  }

  @Test
  void bothGamesOfADealShareEveryRoundWithTheSeatsSwapped() {
    List<GameResult> games =
        games(between("heaviest", "random").rules(Rules.parse("partnership")).games(20));
    for (int deal = 0; deal < 10; deal++) {
      GameResult first = games.get(2 * deal);
      GameResult second = games.get(2 * deal + 1);
      assertThat(List.of(first.dealId(), second.dealId())).containsOnly((long) deal);
      assertThat(first.players()).containsExactly("heaviest", "random");
      assertThat(second.players()).containsExactly("random", "heaviest");
      int shared = Math.min(deals(first).size(), deals(second).size());
      assertThat(deals(first).subList(0, shared)).isEqualTo(deals(second).subList(0, shared));
    }
    assertThat(games.stream().map(game -> deals(game).get(0)).distinct()).hasSize(10);
  }

  @Test
  void aGameFollowsFromTheDocumentedSeeds() {
    GameResult game = games(between("random", "random").games(8)).get(7);
    Match match = Match.start(Rules.draw(), Seeds.derive(Seeds.derive(1, 0), 3));
    long gameSeed = Seeds.derive(Seeds.derive(1, 1), 7);
    var streams =
        List.of(
            Seeds.generator(Seeds.derive(gameSeed, 0)), Seeds.generator(Seeds.derive(gameSeed, 1)));
    while (!match.isOver()) {
      match = match.play(Players.random().choose(match.view(), streams.get(match.turn())));
    }
    assertThat(game.match()).isEqualTo(match);
    assertThat(game.winningSide()).isEqualTo(match.winningSide());
  }

  @Test
  void aPlayersUseOfRandomnessChangesNoDealAndNoOtherPlayer() {
    Player greedy =
        (view, random) -> {
          random.nextLong();
          return Players.heaviestTile().choose(view, random);
        };
    var plain = games(between("heaviest", "random").games(50));
    var other =
        games(
            Tournament.builder()
                .seed(1)
                .entrant("greedy", () -> greedy)
                .entrant("random")
                .games(50));
    assertThat(other.stream().map(GameResult::match).toList())
        .isEqualTo(plain.stream().map(GameResult::match).toList());
  }

  @Test
  void tablesTakeTurnsAtTheDealsInDictionaryOrder() {
    Tournament.Builder builder = Tournament.builder().seed(1).games(2);
    List.of("a", "b", "c").forEach(name -> builder.entrant(name, Players::random));
    assertThat(games(builder).stream().map(game -> String.join("", game.players())))
        .containsExactly("ab", "ba", "ac", "ca", "bc", "cb");
    assertThat(games(builder))
        .extracting(GameResult::dealId)
        .containsExactly(0L, 0L, 1L, 1L, 2L, 2L);
  }

  @Test
  void everyGameAndSeatGetsItsOwnPlayer() {
    AtomicInteger made = new AtomicInteger();
    Tournament.builder()
        .seed(1)
        .rules(Rules.parse("partnership"))
        .games(10)
        .entrant("heaviest")
        .entrant(
            "counted",
            () -> {
              made.incrementAndGet();
              return Players.random();
            })
        .build()
        .run();
    assertThat(made).hasValue(20);
  }

  @Test
  void aForfeitAmongThreeSharesThePointAndReadsBack() {
    Path file = folder.resolve("three.csv");
    Summary summary =
        between("heaviest", "random")
            .entrant("broken", () -> (view, random) -> Move.pass())
            .rules(Rules.parse("draw:players=3"))
            .games(60)
            .output(file)
            .build()
            .run();
    assertThat(summary.standings().stream().map(standing -> standing.score().value()))
        .containsExactly(0.5, 0.5, 0.0);
    assertThat(summary.standings().stream().map(Standing::forfeits)).containsExactly(0L, 0L, 60L);
    assertThat(summary.standings().get(2).losses()).isEqualTo(60);
    assertThat(summary.standings().get(2).meanMargin()).isEmpty();
    assertThat(summary.ties()).isZero();
    assertThat(summary.headToHead("heaviest", "broken").value()).isEqualTo(1);
    assertThat(Summary.read(List.of(file), warning -> {}).toString()).isEqualTo(summary.toString());
  }

  @Test
  void marginsAreAgainstTheBestOtherSide() {
    List<GameResult> games = new ArrayList<>();
    Summary summary =
        between("heaviest", "random")
            .entrant("random")
            .rules(Rules.parse("all-fives:players=3,target=1500"))
            .games(12)
            .onGame(games::add)
            .build()
            .run();
    double sum = 0;
    for (GameResult game : games) {
      List<Integer> scores = new ArrayList<>(game.match().view().scores());
      int own = scores.remove(game.players().indexOf("heaviest"));
      sum += own - Math.max(scores.get(0), scores.get(1));
    }
    assertThat(summary.standings().get(0).meanMargin()).hasValue(sum / 12);
  }

  @Test
  void namesThatLookLikeFormulasStayText() throws Exception {
    Path file = folder.resolve("names.csv");
    List<String> names = List.of("=1+1", "'@x, \"y\"", "-z");
    Tournament.Builder builder = Tournament.builder().seed(1).games(2).output(file);
    names.forEach(name -> builder.entrant(name, Players::random));
    builder.build().run();
    assertThat(Files.readString(file))
        .contains(",'=1+1,", ",'-z,")
        .doesNotContainPattern(",\"?[-=@+]");
    assertThat(Summary.read(List.of(file), warning -> {}).standings().stream().map(Standing::name))
        .containsExactlyElementsOf(names);
    assertThat(
            builder
                .games(4)
                .output(file, IfExists.RESUME)
                .onMessage(message -> {})
                .build()
                .run()
                .games())
        .isEqualTo(12);
  }

  @Test
  void anInterruptStopsTheRunAtAWholeDeal() throws Exception {
    Path file = folder.resolve("stopped.csv");
    Tournament tournament =
        between("heaviest", "random")
            .games(1_000_000_000)
            .output(file)
            .onProgress(done -> Thread.currentThread().interrupt())
            .build();
    assertThatThrownBy(tournament::run)
        .isInstanceOf(TournamentException.class)
        .hasMessageContaining("holds 2 games");
    assertThat(Thread.interrupted()).isTrue();
    assertThat(Files.readAllLines(file)).hasSize(3);
  }

  @Test
  void twoRunsInOneJvmCannotWriteOneFile() {
    Path file = folder.resolve("shared.csv");
    Tournament.Builder builder =
        between("heaviest", "random").games(2).output(file, IfExists.OVERWRITE);
    Tournament second = builder.build();
    assertThatIllegalArgumentException()
        .isThrownBy(builder.onProgress(done -> second.run()).build()::run)
        .withMessageContaining("being written by another run");
  }

  private static Tournament.Builder between(String first, String second) {
    return Tournament.builder().entrant(first).entrant(second).seed(1);
  }

  private static List<GameResult> games(Tournament.Builder builder) {
    List<GameResult> games = new ArrayList<>();
    builder.onGame(games::add).build().run();
    return games;
  }

  private static List<Deal> deals(GameResult game) {
    return game.match().rounds().stream().map(GameState::deal).toList();
  }
}
