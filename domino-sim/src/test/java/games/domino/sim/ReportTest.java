package games.domino.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import games.domino.core.Rules;
import games.domino.sim.internal.report.TextReport;
import games.domino.sim.internal.text.Release;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The reports and the referee, from Java. */
class ReportTest {
  private static final String ARABIC = "\u0641\u0631\u064A\u0642";

  private static Tournament.Builder between(String... specs) {
    Tournament.Builder builder = Tournament.builder().seed(1).games(200).onMessage(note -> {});
    Stream.of(specs).map(new EntrantReader()::parse).forEach(builder::entrant);
    return builder;
  }

  @Test
  void equalResultsShareAPlace() {
    Report report = Report.of(between("a=heaviest", "b=heaviest").build().run());
    assertThat(report.text()).containsSubsequence("\n1  a", "\n1  b");
    Report three = Report.of(between("a=heaviest", "b=heaviest", "c=heaviest").build().run());
    assertThat(three.text()).containsSubsequence("\n1  a", "\n1  b", "\n1  c", "score against");
  }

  @Test
  void theVerdictComesFirstAndHasItsErrorRates() {
    Sprt test = new Sprt(0, 20, 0.01, 0.2);
    assertThat(test.upperBound()).isCloseTo(Math.log(80), within(1e-12));
    assertThat(test.lowerBound()).isCloseTo(Math.log(0.2 / 0.99), within(1e-12));
    Summary summary = between("tracker", "random").games(10_000).sprt(test).build().run();
    assertThat(test.llr(summary)).isBetween(test.upperBound(), test.upperBound() + 0.2);

    Report report = Report.of(summary).withSprt(test).withTitle("Change");
    assertThat(report.html()).containsSubsequence("<h1>Change", "H1 accepted", "<table");
    assertThat(report.text()).containsSubsequence("H1 accepted", "95% interval");
    assertThat(report.json()).contains("\"alpha\": 0.01", "\"beta\": 0.2");
  }

  @Test
  void theOpenersLineAddsUp() {
    Summary summary = between("heaviest", "random").rules(Rules.block()).build().run();
    long wins = summary.leaderWins();
    long ties = summary.ties();
    assertThat(ties).isPositive();
    assertThat(Report.of(summary).text())
        .contains(
            String.format(
                Locale.ROOT,
                "The opener won %d, tied %d and lost %d of 200 games: a score of %.2f%%",
                wins,
                ties,
                200 - wins - ties,
                (wins + ties / 2.0) / 2));
  }

  @Test
  void aThirdSidesForfeitSaysNothingOfTheOtherTwo() {
    MadeUpGames games = new MadeUpGames(4, 3);
    for (int deal = 0; deal < 100; deal++) {
      games.add(deal % 4 == 0 ? 1 : 0, 0, 1, 2);
      games.endDeal();
      games.forfeit(2, 0, 1, 3);
      games.endDeal();
    }
    Summary summary = games.summary();
    assertThat(summary.headToHead("a", "b").value()).isEqualTo(0.75);
    assertThat(summary.headToHead("a", "d").value()).isEqualTo(1);
    assertThat(Report.of(summary).html())
        .contains("a third side won is a tie", "only against the offender", "without a forfeit");
  }

  @Test
  void noFigureInTheTextRunsFromRightToLeftWithAName() {
    Summary summary =
        between("random", "heaviest").entrant(ARABIC, () -> (view, random) -> null).build().run();
    assertThat(Report.of(summary).text().lines().filter(line -> line.contains(ARABIC)))
        .hasSizeGreaterThan(3)
        .allSatisfy(
            line -> {
              Bidi order = new Bidi(line, Bidi.DIRECTION_LEFT_TO_RIGHT);
              for (int at = line.indexOf(ARABIC) + ARABIC.length(); at < line.length(); at++) {
                assertThat(order.getLevelAt(at)).as(line).isZero();
              }
            });
  }

  @Test
  void aNameInASentenceIsSetApartAndStaysText() {
    Summary summary =
        between("random").entrant(ARABIC + "<i>", () -> (view, random) -> null).build().run();
    String page = Report.of(summary).html();
    assertThat(page)
        .contains("<bdi>" + ARABIC + "&lt;i&gt;</bdi> forfeited 200", "</bdi>: Elo")
        .doesNotContain("<i>");
  }

  @Test
  void aFileIsVerified(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("games.csv");
    between("heaviest", "random").recordMoves(true).output(file).build().run();
    List<String> mismatches = new ArrayList<>();
    assertThat(Verification.of(file, mismatches::add)).hasToString("all 200 games agree");

    Files.writeString(file, Files.readString(file).replaceFirst(",out,", ",blocked,"));
    assertThat(Verification.of(file, mismatches::add).wrongRows()).isEqualTo(1);
    assertThat(mismatches).singleElement().asString().contains("line 2, column ending");
  }

  @Test
  void theStandingSoFarIsASnapshot() {
    List<Summary> seen = new ArrayList<>();
    Tournament endless =
        between("heaviest", "random", "tracker")
            .games(1_000_000_000)
            .onSummary(seen::add)
            .onProgress(
                done -> {
                  if (seen.size() == 2) {
                    Thread.currentThread().interrupt();
                  }
                })
            .build();
    assertThatThrownBy(endless::run).isInstanceOf(TournamentException.class);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(seen.get(0).games()).isLessThan(seen.get(1).games());
    assertThat(TextReport.standing(seen.get(1), null)).matches("tracker \\+\\d+, .*");
  }

  @Test
  void theReleaseIsThatOfTheBuild() throws IOException {
    assertThat(Files.readString(Path.of("pom.xml")))
        .containsPattern("domino-parent</artifactId>\\s*<version>" + Release.NUMBER + "<");
  }
}
