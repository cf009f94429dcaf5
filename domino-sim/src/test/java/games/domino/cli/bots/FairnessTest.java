package games.domino.cli.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.gson.JsonParser;
import games.domino.cli.Cli;
import games.domino.cli.CommandTestBase;
import games.domino.core.Seeds;
import games.domino.core.player.Players;
import games.domino.sim.Entrant;
import games.domino.sim.Tournament;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What sly bots cannot do, with no flag given. */
@Timeout(300)
class FairnessTest extends CommandTestBase {
  /** Double-twelve, where no hand comes twice by chance. */
  private static final String RULES = "block:set=12,hand=10,";

  private static final String THROWS_ON_A_KNOWN_HAND =
      """
      if (fresh && !seen.add(view.hand().toString())) throw new Error("seen before");
      fresh = false;
      return first; }
      boolean fresh = true;
      static java.util.Set<String> seen = new java.util.HashSet<>(); {""";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "players=2 | B B B B B",
        "players=2 | B B B --gauntlet",
        "players=3 | B",
        "players=3 | B B B B B",
        "players=4 | B B B B B B",
        "players=7 | B B",
        "players=4,teams=true | B B B",
        "players=4,teams=true | B+B B random+B",
        "players=2 | B B B --isolate",
        "players=3 | B B B Missing.java --on-broken forfeit --give-up-after 5"
      })
  void noBotSeesAHandTwice(String options, String entrants) throws IOException {
    String bot = javaBot("Bot.java", THROWS_ON_A_KNOWN_HAND).toString();
    String run =
        "--seed 1 --threads 2 --rules " + RULES + options + " " + entrants.replace("B", bot);
    played("games.csv", run + " --games 24");
    assertThat(played("games.csv", run + " --games 48 --resume"))
        .content()
        .contains(",blocked,")
        .doesNotContain("seen before");
  }

  @Test
  void norOnAListThatRepeatsItsDeals() throws IOException {
    Path bot = javaBot("Bot.java", THROWS_ON_A_KNOWN_HAND);
    String rules = " --rules " + RULES + "players=2";
    String study =
        Files.readString(played("study.csv", "random random --games 14 --record" + rules));
    Path list = write("list.csv", study.replace("deal_id", "other").repeat(2));
    Cli run = succeeds("run" + rules + " --deals", list, bot, bot, bot);
    assertThat(run.out()).startsWith("12 games").contains("on 6 deals").doesNotContain("FORFEITS");
    assertThat(run.err()).contains("the last 1 of the 7 deals are left out");
    assertRefused(
        command("run random random random random random" + rules + " --deals", list),
        "each of the 10 tables needs a deal of its own, but the list has only 7");
  }

  @Test
  void aJavaBotGetsTheSeedsOfAProgramAndNotItsStream() throws IOException {
    Path bot = javaBot("Bot.java", "throw new Error(\"drew \" + random.nextLong());");
    String run = "--games 2 --seed 1 --threads 1 --force heaviest";
    played("games.csv", run, shellBot("echo \"$request\" >> requests"));
    String request = Files.readAllLines(folder.resolve("requests")).get(0);
    long seed = JsonParser.parseString(request).getAsJsonObject().get("seed").getAsLong();
    assertThat(Files.readAllLines(played("games.csv", run, bot)).get(1))
        .contains("drew " + Seeds.generator(seed).nextLong());
  }

  @Test
  void outsideBotsGetASecretSeedThatIsKeptAsText() throws IOException {
    Path bot = javaBot("Bot.java", "return first;");
    Path file = played("games.csv", "--games 4 heaviest", bot);
    String seed = cells(Files.readAllLines(file).get(1)).get(2);
    assertThat(seed).matches("s[0-9a-f]{16}");
    assertThat(succeeds("report --format json", file).json().get("seed").getAsString())
        .isEqualTo(seed);
    assertThat(succeeds("report", file).out()).contains("seed " + seed);
    assertThat(played("games.csv", "--games 8 --resume heaviest", bot))
        .hasSameBinaryContentAs(played("again.csv", "--games 8 heaviest --seed " + seed, bot));
    assertRefused(command("run random --seed s12"), "s and 16 hex digits");
  }

  @ParameterizedTest
  @ValueSource(strings = {"draw", "draw:players=3", "partnership:target=30"})
  void aNameChangesNoGame(String rules) throws IOException {
    String same = " --games 12 --seed 1 --record --rules " + rules;
    Path plain = played("plain.csv", "random random random random" + same);
    Path named = played("named.csv", "Z=random Y=random X=random W=random" + same);
    assertThat(Files.readString(named).replaceAll("\\b[W-Z]\\b", "random"))
        .isEqualTo(Files.readString(plain).replaceAll("#\\d", ""));
  }

  @Test
  void aClassOfThirtyPlaysAGameOfFourSides() {
    Cli run = succeeds("run --seed 1 --rules block:players=4" + " random".repeat(30));
    assertThat(run.out()).startsWith("109620 games").contains("on 27405 deals", "random#30");
    assertThat(run.err()).contains("each of the 27405 tables plays 4 games");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aMatchThatNeverEndsStopsTheRun(boolean ownBot) throws IOException {
    Object bot = ownBot ? javaBot("Bot.java", "return first;") : "heaviest";
    Cli run =
        command("run --rules block:hand=2,redeal=1,award=losers,entry=20,target=10 random", bot);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("never ends: its totals are still [0, 0]");
  }

  @Test
  void theLibraryRefusesWhatItCouldNotKeep() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Entrant.of("Tracker", Players::random))
        .withMessageContaining("the name of a built-in player");
    Tournament.Builder builder = Tournament.builder().entrant("mine", Players::random);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> builder.moveTimeout(Duration.ofSeconds(1)).build())
        .withMessageContaining("a time limit would apply to nobody");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> builder.entrant("MINE", Players::random).build())
        .withMessageContaining("two entrants are named");
  }
}
