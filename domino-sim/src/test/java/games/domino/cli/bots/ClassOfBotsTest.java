package games.domino.cli.bots;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import games.domino.cli.Cli;
import games.domino.cli.CommandTestBase;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The recipe for a class in docs/tournaments.md, with fewer games and less patience. */
@Timeout(300)
class ClassOfBotsTest extends CommandTestBase {
  private static final int GAMES = 4;
  private static final String RUN =
      "run --move-timeout 2 --give-up-after 1 --format json --entrants ~/class.csv --games "
          + GAMES;
  private static final String CLASS =
      """
      name,spec
      typo,~/typo/Bot.java
      loop,~/loop/Bot.java
      leak,~/leak/Bot.java
      chatty,~/chatty/Bot.java
      python,exec:python3 ../examples/bots/bot.py
      E=mc2: C++,random
      quitter,mine
      nobody,
      heavy,heaviest
      careful,tracker
      novice,level:n=1
      pupil,level:n=2
      """;

  @Test
  void aClassOfTwelveAndALateEntryAreRated() throws IOException {
    writeBots();
    write("class.csv", inFolder(CLASS));
    Path jar = new BotJars(folder).offering("mine", "return first;", "static { System.exit(0); }");
    String run = RUN + " --players-path " + jar;

    Cli twelve = domino(run + " --out ~/twelve.csv --html ~/class.html");
    assertThat(twelve.json().get("games").getAsInt()).isEqualTo(66 * GAMES);
    assertThat(twelve.err()).contains("typo/Bot.java", "[chatty] thinking aloud", "System.exit");
    assertThat(folder.resolve("class.html")).content().contains("compile", "timeout", "ran out of");

    Cli late = domino(run + " late=random --gauntlet --out ~/late.csv");
    assertThat(late.json().get("games").getAsInt()).isEqualTo(12 * GAMES);
    Cli pooled = domino("report ~/twelve.csv ~/late.csv --format json");
    assertThat(pooled.err()).isEmpty();
    List<JsonElement> players = pooled.json().getAsJsonArray("players").asList();
    assertThat(players).hasSize(13);
    for (JsonElement element : players) {
      JsonObject player = element.getAsJsonObject();
      String name = player.get("name").getAsString();
      if (List.of("typo", "loop", "leak", "quitter", "nobody").contains(name)) {
        // Where two of them meet, only one forfeits.
        assertThat(player.get("forfeits").getAsInt()).as(name).isGreaterThanOrEqualTo(8 * GAMES);
        assertThat(player.get("rating").getAsDouble()).as(name).isNegative();
      } else {
        assertThat(player.get("forfeits").getAsInt()).as(name).isZero();
      }
    }
  }

  private void writeBots() throws IOException {
    javaBot("typo/Bot.java", "return frist;");
    // A first answer would get ten seconds more.
    javaBot("loop/Bot.java", "while (asked) {} asked = true; return first; } boolean asked; {");
    javaBot(
        "leak/Bot.java",
        "while (true) { KEPT.add(new long[1 << 17]); } }\n"
            + "static final java.util.List<long[]> KEPT = new java.util.ArrayList<>(); {");
    javaBot("chatty/Bot.java", "System.out.println(\"thinking aloud\"); return first;");
  }

  /** Runs a command in which ~ is the folder. */
  private Cli domino(String words) {
    return succeeds("", arguments(words).stream().map(this::inFolder).toArray());
  }

  private String inFolder(String text) {
    return text.replace("~", folder.toString());
  }
}
