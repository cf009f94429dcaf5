package games.domino.core;

import static games.domino.core.Tables.finishRound;
import static games.domino.core.Tables.legal;
import static games.domino.core.Tables.words;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.player.Players;
import java.util.Objects;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/**
 * What release 0.1.0 produced, and every later release must. If a test here fails, the code is
 * wrong: never regenerate these files.
 */
class CompatibilityTest {
  private static final String FOLDER = "/compatibility/0.1.0/";

  @ParameterizedTest
  @CsvFileSource(resources = FOLDER + "seeds.csv", numLinesToSkip = 1)
  void seedsGiveTheSameNumbers(long seed, String longs, String ints, String derived) {
    RandomGenerator forInts = Seeds.generator(seed);

    assertThat(words(Seeds.generator(seed).longs(3).boxed().toList())).isEqualTo(longs);
    assertThat(
            words(
                Stream.of(
                        1,
                        2,
                        28,
                        55,
                        1_431_655_766,
                        1_431_655_766,
                        1_431_655_766,
                        Integer.MAX_VALUE)
                    .map(forInts::nextInt)
                    .toList()))
        .isEqualTo(ints);
    assertThat(
            words(
                Stream.of(0L, 1L, -1L, Long.MAX_VALUE)
                    .map(index -> Seeds.derive(seed, index))
                    .toList()))
        .isEqualTo(derived);
  }

  @ParameterizedTest(name = "{0}, seed {1}, round {2}")
  @CsvFileSource(resources = FOLDER + "deals.csv", numLinesToSkip = 1)
  void seedsGiveTheSameDeals(Rules rules, long seed, int round, String deal) {
    Match match = Match.start(rules.toBuilder().target(10_000).build(), seed);
    for (int earlier = 0; earlier < round; earlier++) {
      match = finishRound(match).nextRound();
    }

    assertThat(match.round().deal()).hasToString(deal);
    assertThat(Deal.shuffle(rules, Seeds.generator(Seeds.derive(seed, round)))).hasToString(deal);
  }

  @ParameterizedTest(name = "{0}, seed {1}, {2}")
  @CsvFileSource(resources = FOLDER + "games.csv", numLinesToSkip = 1, maxCharsPerColumn = 20_000)
  void heaviestAndRandomPlayTheSameGames(
      Rules rules, long seed, String player, String scores, String moves) {
    RandomGenerator random = Seeds.generator(seed);
    Match match = finishRound(Match.start(rules, seed), Players.named(player), random);
    while (!match.isOver()) {
      match = finishRound(match.nextRound(), Players.named(player), random);
    }

    assertThat(match.rounds().stream().map(round -> words(round.moves())).collect(joining(" ; ")))
        .isEqualTo(moves);
    assertThat(words(match.view().scores())).isEqualTo(scores);
  }

  @ParameterizedTest(name = "[{index}]")
  @CsvFileSource(resources = FOLDER + "rounds.csv", numLinesToSkip = 1)
  void savedRoundsAreStillRead(int turn, String scores, String legalMoves, String save) {
    GameState state = GameState.parse(save);

    assertStands(state, turn, scores, legalMoves);
    assertThat(state).hasToString(save);
  }

  @ParameterizedTest(name = "[{index}]")
  @CsvFileSource(resources = FOLDER + "matches.csv", numLinesToSkip = 1, maxCharsPerColumn = 20_000)
  void savedMatchesAreStillReadAndDealOn(
      int turn, String scores, String legalMoves, String nextDeal, String save) {
    Match match = Match.parse(save);

    assertStands(match.round(), turn, scores, legalMoves);
    assertThat(match).hasToString(save);
    if (nextDeal != null) {
      assertThat(finishRound(match).nextRound().round().deal()).hasToString(nextDeal);
    }
  }

  private static void assertStands(GameState state, int turn, String scores, String legalMoves) {
    assertThat(state.turn()).isEqualTo(turn);
    assertThat(words(state.view().scores())).isEqualTo(scores);
    assertThat(legal(state)).isEqualTo(Objects.toString(legalMoves, ""));
  }
}
