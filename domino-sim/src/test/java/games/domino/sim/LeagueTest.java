package games.domino.sim;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import games.domino.core.Match;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which games stay the same when the field changes. Every entrant here plays at random. */
class LeagueTest {
  /** A game, whatever its number. */
  private record Game(long deal, List<String> players, List<String> seats, Match match) {}

  @ParameterizedTest
  @CsvSource({
    "draw, c a d, b",
    "all-fives:target=50, c a d, b",
    "'draw:players=3', c a d e, b",
    "'draw:players=5,hand=5', f c a g d e, b",
    "'draw:players=6,hand=4', f c a g d e h, b",
    "partnership:target=30, c+d a e f+g, b+h"
  })
  void aGauntletCompletesALeagueInAnyOrderOfEntry(String rules, String early, String late) {
    List<Game> pooled = new ArrayList<>(games(named(rules, early)));
    pooled.addAll(games(named(rules, late + " " + early).gauntlet(true)));

    assertThat(games(named(rules, early + " " + late))).containsExactlyInAnyOrderElementsOf(pooled);
    List<String> reversed = new ArrayList<>(List.of((early + " " + late).split(" ")));
    Collections.reverse(reversed);
    assertThat(games(named(rules, String.join(" ", reversed))))
        .containsExactlyInAnyOrderElementsOf(pooled);
  }

  @ParameterizedTest
  @CsvSource({"draw, false, 6", "draw, true, 6", "'draw:players=3', false, 18"})
  void aGauntletLeavesOutTablesAndChangesNoGame(String rules, boolean league, int gamesPerDeal) {
    Tournament.Builder builder = named(rules, "b a c d").league(league);
    List<Game> all = games(builder);
    List<GameResult> gauntlet = results(builder.gauntlet(true));

    assertThat(games(builder))
        .isEqualTo(all.stream().filter(game -> game.players().contains("b")).toList());
    assertThat(gauntlet)
        .extracting(GameResult::game)
        .isEqualTo(LongStream.range(0, builder.build().plannedGames()).boxed().toList());
    assertThat(gauntlet).allMatch(game -> game.dealId() == game.game() / gamesPerDeal);
  }

  @Test
  void namesMakeALeagueOnlyOfSeveralTables() {
    assertThat(matches(named("draw", "a b"))).isEqualTo(matches(unnamed(2)));
    assertThat(matches(named("draw", "a b c").league(false))).isEqualTo(matches(unnamed(3)));
    assertThat(matches(named("draw", "a b c"))).isNotEqualTo(matches(unnamed(3)));
    assertThat(matches(unnamed(3).league(true))).isNotEqualTo(matches(unnamed(3)));
  }

  @Test
  void noTwoSeatsOfALeagueShareAStream() {
    List<Long> numbers = new ArrayList<>();
    Tournament.Builder builder = watching(numbers, "a", "b", "c");
    builder.rules(Rules.parse("partnership:target=0")).games(40).build().run();
    assertThat(numbers).hasSizeGreaterThan(4 * 120).doesNotHaveDuplicates();
  }

  @Test
  void aLeaguesStreamsAreAsDocumented() {
    long key = -1;
    for (char character : "a\nb\n".toCharArray()) {
      key = Seeds.derive(key, character);
    }
    long stream = Seeds.derive(key, 0) >>> 33;
    long seat0 = Seeds.derive(Seeds.derive(Seeds.derive(1, 1), stream), 0);

    List<Long> numbers = new ArrayList<>();
    var rows = new ByteArrayOutputStream();
    watching(numbers, "A", "B").games(2).output(rows).build().run();
    assertThat(rows.toString(UTF_8).lines().toList().get(1)).endsWith("," + stream);
    assertThat(numbers).contains(Seeds.generator(seat0).nextLong());
  }

  /** Entrants that note a number of their stream at each turn. */
  private static Tournament.Builder watching(List<Long> numbers, String... names) {
    Tournament.Builder builder = Tournament.builder().seed(1).threads(1).league(true);
    for (String name : names) {
      builder.entrant(
          name,
          () ->
              (view, random) -> {
                numbers.add(random.nextLong());
                return view.legalMoves().get(0);
              });
    }
    return builder;
  }

  private static Tournament.Builder named(String rules, String names) {
    Tournament.Builder builder = base().rules(Rules.parse(rules));
    for (String name : Splitter.on(' ').split(names)) {
      List<String> partners = Splitter.on('+').splitToList(name);
      builder.entrant(
          partners.size() == 1
              ? random(name)
              : Entrant.partners(random(partners.get(0)), random(partners.get(1))));
    }
    return builder;
  }

  private static Entrant random(String name) {
    return Entrant.named("random").withName(name);
  }

  private static Tournament.Builder unnamed(int entrants) {
    Tournament.Builder builder = base();
    for (int i = 0; i < entrants; i++) {
      builder.entrant("random");
    }
    return builder;
  }

  private static Tournament.Builder base() {
    return Tournament.builder().seed(7).games(12).onMessage(message -> {});
  }

  private static List<GameResult> results(Tournament.Builder builder) {
    List<GameResult> results = new ArrayList<>();
    builder.onGame(results::add).build().run();
    return results;
  }

  private static List<Game> games(Tournament.Builder builder) {
    return results(builder).stream()
        .map(game -> new Game(game.dealId(), game.players(), game.seats(), game.match()))
        .toList();
  }

  private static List<Match> matches(Tournament.Builder builder) {
    return results(builder).stream().map(GameResult::match).toList();
  }
}
