package games.domino.core.formats;

import static games.domino.core.Tables.finishRound;
import static games.domino.core.Tables.legal;
import static games.domino.core.Tables.words;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import games.domino.core.Deal;
import games.domino.core.End;
import games.domino.core.GameState;
import games.domino.core.Match;
import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.SpectatorView;
import games.domino.core.TableView;
import games.domino.core.Tile;
import games.domino.core.player.Players;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/**
 * What each release produced, and every later release must. If a test here fails, the code is
 * wrong: never regenerate these files.
 */
class CompatibilityTest {
  private static final String FIRST = "/compatibility/0.1.0/";
  private static final String SECOND = "/compatibility/0.2.0/";
  private static final String THIRD = "/compatibility/0.3.0/";

  @ParameterizedTest
  @CsvFileSource(resources = FIRST + "seeds.csv", numLinesToSkip = 1)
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
  @CsvFileSource(
      resources = {FIRST + "deals.csv", SECOND + "deals.csv"},
      numLinesToSkip = 1)
  void seedsGiveTheSameDeals(Rules rules, long seed, int round, String deal) {
    Match match =
        Match.start(rules.love() ? rules : rules.toBuilder().target(10_000).build(), seed);
    for (int earlier = 0; earlier < round; earlier++) {
      match = finishRound(match).nextRound();
    }

    assertThat(match.round().deal()).hasToString(deal);
    assertThat(Deal.shuffle(rules, Seeds.generator(Seeds.derive(seed, round)))).hasToString(deal);
  }

  @ParameterizedTest(name = "{0}, seed {1}, {2}")
  @CsvFileSource(
      resources = {FIRST + "games.csv", SECOND + "games.csv"},
      numLinesToSkip = 1,
      maxCharsPerColumn = 20_000)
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
  @CsvFileSource(
      resources = {FIRST + "rounds.csv", SECOND + "rounds.csv"},
      numLinesToSkip = 1)
  void savedRoundsAreStillRead(int turn, String scores, String legalMoves, String save) {
    GameState state = GameState.parse(save);

    assertStands(state, turn, scores, legalMoves);
    assertThat(state).hasToString(save);
  }

  @ParameterizedTest(name = "[{index}]")
  @CsvFileSource(
      resources = {FIRST + "matches.csv", SECOND + "matches.csv", THIRD + "matches.csv"},
      numLinesToSkip = 1,
      maxCharsPerColumn = 20_000)
  void savedMatchesAreStillReadAndDealOn(
      int turn, String scores, String legalMoves, String nextDeal, String save) {
    Match match = Match.parse(save);

    assertStands(match.round(), turn, scores, legalMoves);
    assertThat(match).hasToString(save);
    if (nextDeal != null) {
      assertThat(finishRound(match).nextRound().round().deal()).hasToString(nextDeal);
    }
  }

  /** Seeded bots that keep tiles or moves in hashed or sorted collections depend on these. */
  @ParameterizedTest(name = "{0}")
  @CsvFileSource(resources = FIRST + "hashes.csv", numLinesToSkip = 1)
  void tilesAndMovesKeepTheirHashCodesAndOrder(String text, int rank, String hashes) {
    List<Object> values = new ArrayList<>(List.of(Move.parse(text)));
    for (Tile tile : Move.parse(text).tile().stream().toList()) {
      Stream.of(End.values()).forEach(end -> values.add(Move.place(tile, end)));
      values.add(tile);
      assertThat(Rules.parse("cuban").tiles())
          .filteredOn(other -> other.compareTo(tile) < 0)
          .hasSize(rank);
    }

    assertThat(words(Lists.transform(values, Object::hashCode))).isEqualTo(hashes);
  }

  /** An empty seat is a spectator. */
  @ParameterizedTest(name = "[{index}]")
  @CsvFileSource(
      resources = {FIRST + "maps.csv", SECOND + "maps.csv", THIRD + "maps.csv"},
      numLinesToSkip = 1,
      maxCharsPerColumn = 20_000)
  void mapsAreStillReadAndKeepTheirKeys(Integer seat, String save, String json) throws IOException {
    GameState state = GameState.parse(save);
    TableView view = seat == null ? state.spectatorView() : state.view(seat);
    Map<?, ?> sent = PlainData.parse(json);

    assertThat(seat == null ? SpectatorView.fromMap(sent) : PlayerView.fromMap(sent))
        .isEqualTo(view);
    assertThat(PlainData.byPath(view.toMap())).containsAllEntriesOf(PlainData.byPath(sent));
  }

  private static void assertStands(GameState state, int turn, String scores, String legalMoves) {
    assertThat(state.turn()).isEqualTo(turn);
    assertThat(words(state.view().scores())).isEqualTo(scores);
    assertThat(legal(state)).isEqualTo(Objects.toString(legalMoves, ""));
  }
}
