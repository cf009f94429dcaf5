package games.domino.sim.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The recipe for a class in docs/tournaments.md, with fewer games and less patience. */
@Timeout(300)
class ClassOfBotsTest extends CommandTestBase {
  private static final int GAMES = 4;
  private static final String RUN =
      "run --isolate --on-broken forfeit --move-timeout 2 --bot-heap 32 --give-up-after 1"
          + (" --seed 1 --format json --games " + GAMES);
  private static final String AT_RANDOM =
      "return view.legalMoves().get(random.nextInt(view.legalMoves().size()));";
  private static final String CLASS =
      """
      name,spec
      typo,~/typo/Bot.java
      loop,~/loop/Bot.java
      leak,~/leak/Bot.java
      chatty,~/chatty/Bot.java
      python,exec:python3 ../examples/bots/bot.py
      coin,random
      dice,random
      lots,random
      heavy,heaviest
      counter,tracker
      novice,level:n=1
      pupil,level:n=2
      """;

  @Test
  void aThirteenthByItsOwnPairingsGivesTheRatingsOfAFreshRun() throws IOException {
    writeBots();
    write("class.csv", inFolder(CLASS));
    write("all.csv", inFolder(CLASS + "late,random\n"));

    Cli twelve = domino(RUN + " --entrants ~/class.csv --out ~/twelve.csv --threads 1");
    assertThat(twelve.json().get("games").getAsInt()).isEqualTo(66 * GAMES);
    assertThat(twelve.err()).contains("typo/Bot.java", "thinking aloud");

    Cli late =
        domino(RUN + " late=random --entrants ~/class.csv --gauntlet --out ~/late.csv --threads 2");
    assertThat(late.json().get("games").getAsInt()).isEqualTo(12 * GAMES);
    assertThat(rows("late.csv")).allMatch(row -> row.contains(",late,"));

    Map<String, JsonObject> pooled =
        players(domino("report ~/twelve.csv ~/late.csv --format json"));
    Map<String, JsonObject> fresh = players(domino(RUN + " --entrants ~/all.csv --threads 1"));
    assertThat(pooled).hasSize(13).isEqualTo(fresh);

    List<String> broken = List.of("typo", "loop", "leak");
    pooled.forEach(
        (name, player) -> {
          int forfeits = player.get("forfeits").getAsInt();
          if (broken.contains(name)) {
            // Where two of them meet, only the first to move forfeits.
            assertThat(forfeits).as(name).isEqualTo(11 * GAMES);
            assertThat(rating(player)).as(name).isFinite().isLessThan(rating(pooled.get("late")));
          } else {
            assertThat(forfeits).as(name).isZero();
          }
        });
    assertThat(String.join("\n", rows("twelve.csv"))).contains("compile", "timeout", "ran out of");
  }

  private void writeBots() throws IOException {
    javaBot("typo/Bot.java", "return frist;");
    javaBot("loop/Bot.java", "while (true) {}");
    javaBot(
        "leak/Bot.java",
        "while (true) { KEPT.add(new long[1 << 17]); } }\n"
            + "static final java.util.List<long[]> KEPT = new java.util.ArrayList<>(); {");
    javaBot("chatty/Bot.java", "System.out.println(\"thinking aloud\"); " + AT_RANDOM);
  }

  /** Runs a command in which ~ is the folder. */
  private Cli domino(String words) {
    return succeeds("", arguments(words).stream().map(this::inFolder).toArray());
  }

  private String inFolder(String text) {
    return text.replace("~", folder.toString());
  }

  private List<String> rows(String file) throws IOException {
    return Files.readAllLines(folder.resolve(file)).stream().skip(1).toList();
  }

  /**
   * All figures by name, but for the opponents, whose order is that of entry, and the causes of
   * forfeits, since each run asks a broken bot anew before it gives up on it.
   */
  private static Map<String, JsonObject> players(Cli summary) {
    Map<String, JsonObject> players = new TreeMap<>();
    for (JsonElement element : summary.json().getAsJsonArray("players")) {
      JsonObject player = element.getAsJsonObject();
      player.remove("against");
      player.remove("forfeitCauses");
      assertThat(player.keySet()).contains("rating", "ratingLow", "ratingHigh");
      players.put(player.get("name").getAsString(), player);
    }
    return players;
  }

  private static double rating(JsonObject player) {
    return player.get("rating").getAsDouble();
  }
}
