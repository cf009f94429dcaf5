package games.domino.cli.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import games.domino.cli.Cli;
import games.domino.cli.CommandTestBase;
import games.domino.sim.Entrant;
import games.domino.sim.EntrantReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Names, lists of entrants, options and helpers. */
class EntrantsTest extends CommandTestBase {
  private static final String WITH_OPTIONS =
      """
      return view.legalMoves().get(index % view.legalMoves().size()); }
      int index;
      Bot(java.util.Map<String, String> options) {
        index = Integer.parseInt(options.getOrDefault("nTh", "0"));""";

  @Test
  void aNameChangesNothingButTheName() throws IOException {
    Path plain = played("plain.csv", "--games 20 --seed 1 heaviest random");
    Path named = played("named.csv", "--games 20 --seed 1 big=heaviest random");
    assertThat(named).hasContent(Files.readString(plain).replace("heaviest", "big"));
    assertRefused(command("run tracker=random heaviest"), "'tracker' is the name of a built-in");
    assertRefused(command("run =random heaviest"), "needs a name");
    assertRefused(command("run"), "name a PLAYER");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "name,spec\nJoão,heaviest\n,random\nNa,\"expert:samples=2\"",
        "\uFEFFClass 2B\r\n\r\nSpec; Name ;Mark\r\nheaviest;João;1\r\nrandom;NA\r\n;;\r\nexpert:samples=2;Na\r\n"
      })
  void aListIsReadAsPeopleLeaveIt(String text) throws IOException {
    assertThat(new EntrantReader().read(write("class.csv", text)))
        .map(Entrant::name)
        .containsExactly("João", "random", "Na");
  }

  @ParameterizedTest
  @CsvSource({
    "team=random+heaviest, team",
    "a=random+b=heaviest,  a+b",
    "random+b=heaviest,    random+b"
  })
  void aNameIsThePartnershipsUnlessTheSecondHasOneToo(String spec, String name) {
    assertThat(new EntrantReader().parse(spec).name()).isEqualTo(name);
  }

  @Test
  void aListFollowsTheCommandLine() throws IOException {
    Path list = write("class.csv", "name,spec\nbig,heaviest\nany,random\n");
    assertThat(played("list.csv", "--games 4 --seed 1 late=tracker --entrants", list))
        .hasSameBinaryContentAs(
            played("typed.csv", "--games 4 --seed 1 late=tracker big=heaviest any=random"));
    assertRefused(command("run --force --entrants", list, "--out", list), "would be lost");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "name,spec/a,random/A,heaviest | line 3: 'A' is also the name in",
        "name,spec/a,random/b,x=y=B.java | line 3: cannot read the entrant",
        "name,spec/a,random/Tracker,random | line 3: 'tracker' is the name of a built-in",
        "name,spec/a,random/Total | line 3: the row ends before column spec",
        "name,spec/a,B.java:x=1,y=2 | needs quotes",
        "student,spec/a,random | no column 'name'",
        "name,spec | no entrants"
      })
  void aBadListIsRefusedAtItsLine(String lines, String message) throws IOException {
    Path list = write("class.csv", lines.replace('/', '\n') + "\n");
    assertRefused(command("run --entrants", list), list.toString(), message);
  }

  @Test
  void aLateEntryThatIsInTheListAlreadyIsRefused() throws IOException {
    Path list = write("class.csv", "name,spec\nann,heaviest\nlate,random\n");
    assertRefused(
        command("run Late=random --gauntlet --entrants", list), "two entrants are named 'late'");
  }

  @Test
  void aFileTakesOptions() throws IOException {
    Path bot = javaBot("Bot.java", WITH_OPTIONS);
    String json = "run --games 200 --seed 1 --format json";
    assertThat(succeeds(json, bot + ":z=9,nTh=1", bot).json().get("players").toString())
        .contains("Bot.java:nTh=1,z=9")
        .doesNotContain("\"score\":0.5,");
    Cli refused = command("run random", bot + ":nTh=x");
    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains("refuses the options", "\"x\"").hasLineCount(1);
    assertRefused(command("run random", bot + ":nTh"), "expected key=value, not 'nTh'");
    Path plain = javaBot("plain/Bot.java", "return first;");
    assertRefused(command("run random", plain + ":n=1"), "Map<String, String>");
  }

  @Test
  void aFileUsesTheHelpersBesideIt() throws IOException {
    Path bot =
        write(
            "handed-in/main.java",
            """
            package bots;
            class Mine extends Base { int depth = bots.search.Tree.DEPTH; }""");
    Files.writeString(
        folder.resolve("handed-in/Base.java"),
        """
        package bots; // ação
        public class Base implements games.domino.core.player.Player {
          public games.domino.core.Move choose(
              games.domino.core.PlayerView view, java.util.random.RandomGenerator random) {
            return view.legalMoves().get(0);
          }
        }""");
    write(
        "handed-in/search/Tree.java",
        "package bots.search; public class Tree { public static int DEPTH = 1; }");
    write("handed-in/Notes.java", "not Java at all");
    assertThat(succeeds("run --games 2 random", bot).out()).doesNotContain("FORFEITS");
  }

  @Test
  void aFileThatNeedsNoHelperIsNotChangedByItsNeighbours() throws IOException {
    write("Move.java", "public class Move {}");
    succeeds("run --games 2 random", javaBot("Bot.java", "return first;"));
  }

  @Test
  void anOptionWithAPlusNeedsBrackets() throws IOException {
    String options = "public java.util.Map<String, String> options() {";
    Path jar =
        new BotJars(folder)
            .offering(
                "mine", "return first;", options + "return java.util.Map.of(\"mix\", \"\"); }");
    assertThat(succeeds("run (mine:mix=1+random) tracker --games 2 --players-path", jar).out())
        .contains("mine:mix=1+random against tracker");
  }

  @Test
  void onlyAProgramHasWishes() {
    assertRefused(command("run random exec[result]:bot"), "skip-forced, results", "not 'result'");
    assertRefused(command("run random exec[exit-wait=0]:bot"), "above zero");
    assertThatIllegalStateException().isThrownBy(() -> Entrant.named("random").withResults());
  }
}
