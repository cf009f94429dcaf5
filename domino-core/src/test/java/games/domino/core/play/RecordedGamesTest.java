package games.domino.core.play;

import static games.domino.core.Tables.play;
import static games.domino.core.Tables.words;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import games.domino.core.Deal;
import games.domino.core.GameState;
import games.domino.core.Match;
import games.domino.core.Outcome;
import games.domino.core.Rules;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Replays games that an independent implementation of the rules played and scored. */
class RecordedGamesTest {
  private static final Splitter ROUNDS = Splitter.on(';');

  @ParameterizedTest(name = "[{index}] {0}")
  @CsvFileSource(resources = "/games/recorded.csv", numLinesToSkip = 1, maxCharsPerColumn = 100_000)
  void endsAsRecorded(
      Rules rules,
      int leader,
      String ending,
      Integer winner,
      String points,
      String pips,
      int rounds,
      int plays,
      int draws,
      String deals,
      String moves) {
    Match match = replay(rules, ROUNDS.splitToList(deals), ROUNDS.splitToList(moves));
    Outcome last = match.round().outcome().orElseThrow();

    assertThat(match.isOver()).isTrue();
    assertThat(match.rounds().get(0).leader()).isEqualTo(leader);
    Enum<?> why = rules.isSingleRound() ? last.ending() : match.outcome().orElseThrow().ending();
    assertThat(why.name()).isEqualToIgnoringCase(ending);
    assertThat(match.winningSide())
        .isEqualTo(winner == null ? OptionalInt.empty() : OptionalInt.of(winner));
    assertThat(words(match.view().scores())).isEqualTo(points);
    assertThat(words(IntStream.range(0, rules.sides()).mapToObj(last::pips).toList()))
        .isEqualTo(pips);
    assertThat(match.rounds()).hasSize(rounds);
    assertThat(match.rounds().stream().mapToInt(GameState::playCount).sum()).isEqualTo(plays);
    assertThat(match.rounds().stream().mapToInt(GameState::drawCount).sum()).isEqualTo(draws);
  }

  private static Match replay(Rules rules, List<String> deals, List<String> moves) {
    Match match = play(Match.of(rules, Deal.parse(deals.get(0))), moves.get(0));
    for (int round = 1; round < deals.size(); round++) {
      match = play(match.nextRound(Deal.parse(deals.get(round))), moves.get(round));
    }
    return match;
  }
}
