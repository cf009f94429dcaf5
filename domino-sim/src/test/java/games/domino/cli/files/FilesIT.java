package games.domino.cli.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import games.domino.cli.Cli;
import games.domino.cli.CommandTestBase;
import games.domino.sim.IfExists;
import games.domino.sim.Summary;
import games.domino.sim.Tournament;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What only a shell can do to the command line's files: redirections, limits and sockets. */
@Timeout(120)
class FilesIT extends CommandTestBase {
  private static final String GAMES = "heaviest random --seed 1 --games 20";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--out /dev/stdout > rows.csv",
        "--out /dev/fd/1 --force >> rows.csv",
        "--out rows.csv --force > rows.csv",
        "--out /dev/stdout | cat > rows.csv"
      })
  void standardOutputTakesTheRowsAloneUnderAnyName(String redirection) {
    Cli run = shell("domino run " + GAMES + " " + redirection);
    assertThat(folder.resolve("rows.csv")).hasSameBinaryContentAs(played("plain.csv", GAMES));
    assertThat(run).isEqualTo(new Cli(0, "", succeeds("run " + GAMES).out()));
  }

  @Test
  void rowsAndPagesPassThroughPipes() {
    Cli piped = shell("domino run " + GAMES + " --out - | domino report - --html /dev/stdout");
    Path page = folder.resolve("page.html");
    String summary = succeeds("report", played("games.csv", GAMES), "--html", page).out();
    assertThat(page).hasContent(piped.out());
    assertThat(piped.err()).isEqualTo(summary + summary);
  }

  @Test
  void theFileThatTakesTheMessagesCannotTakeTheRows() {
    assertThat(shell("domino run " + GAMES + " --force --out log 2> log").status()).isEqualTo(2);
    assertThat(folder.resolve("log")).content().contains("is also standard error");
  }

  @Test
  void aDescriptorLeadsToItsFile() throws IOException {
    write("rows.csv", "old\n");
    shell("domino run " + GAMES + " --force --out /dev/fd/3 3<> rows.csv");
    assertThat(folder.resolve("rows.csv")).hasSameBinaryContentAs(played("plain.csv", GAMES));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "report games.csv --force --html",
        "run heaviest random --record --rules partnership --force --out"
      })
  void aFileThatCannotBeReplacedStaysWhole(String command) throws IOException {
    played("games.csv", GAMES);
    Path old = write("kept/old", "precious\n");
    Cli full = shell("ulimit -f 1; domino " + command + " kept/old");
    assertThat(full.status()).isEqualTo(1);
    assertThat(full.err()).contains("cannot write kept/old: File too large");
    assertThat(old).hasContent("precious\n");
    assertThat(old.getParent().toFile().list()).containsExactly("old");
  }

  @Test
  void aRunKeepsItsLockWhenItsOwnJvmReadsTheFile() {
    Path file = folder.resolve("games.csv");
    List<Cli> intruders = new ArrayList<>();
    Tournament.builder()
        .entrant("heaviest")
        .entrant("random")
        .seed(1)
        .games(20)
        .output(file)
        .onProgress(
            games -> {
              if (intruders.isEmpty()) {
                assertThat(Summary.read(List.of(file), warning -> {}).games()).isEqualTo(games);
                assertThat(file).content().startsWith("game,");
                intruders.add(shell("domino run random random --force --out games.csv"));
              }
            })
        .build()
        .run();
    assertRefused(intruders.get(0), "being written by another run");
    assertThat(file).hasSameBinaryContentAs(played("plain.csv", GAMES));
  }

  /** Node gives a child a socket, which cannot be opened as /dev/stdin. So does bash, here. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "report",
        "verify",
        "replay",
        "run heaviest random --seed 1 --deals",
        "run --seed 1 --games 2 --entrants"
      })
  void standardInputMayBeASocket(String words) throws Exception {
    Path file =
        words.endsWith("--entrants")
            ? write("class.csv", "name,spec\nAnn,heaviest\nBo,random\n")
            : played("games.csv", GAMES + " --record");
    InetAddress loopback = InetAddress.getLoopbackAddress();
    try (ServerSocket server = new ServerSocket(0, 1, loopback)) {
      String script = "domino " + words + " - < /dev/tcp/127.0.0.1/" + server.getLocalPort();
      Future<Cli> child = CompletableFuture.supplyAsync(() -> shell("bash", script));
      server.setSoTimeout(60_000);
      try (Socket socket = server.accept()) {
        Files.copy(file, socket.getOutputStream());
      }
      assertThat(child.get().out())
          .isEqualTo(succeeds(words, file).out().replace(file.toString(), "/dev/stdin"));
    }
  }

  @Test
  void aRunKeepsItsLockOnAFileThatItHasReplaced() throws IOException {
    Path file = write("games.csv", "old\n");
    Files.createSymbolicLink(folder.resolve("link.csv"), file);
    List<Cli> intruders = new ArrayList<>();
    Tournament.builder()
        .entrant("heaviest")
        .entrant("random")
        .games(2)
        .output(file, IfExists.OVERWRITE)
        .onProgress(
            games -> intruders.add(shell("domino run random random --force --out link.csv")))
        .build()
        .run();
    assertRefused(intruders.get(0), "being written by another run");
  }

  /** The heap has room for a few deals of the run, but not for the ten that are replayed. */
  @Test
  void aRecordedRunOfManyEntrantsIsReadInTheHeapThatPlayedIt() {
    String run =
        "run" + " random".repeat(24) + " --rules partnership --record --threads 1 --seed 1";
    played("games.csv", run.substring(4) + " --games 20");
    Cli read =
        shell(
            "heap=-Xmx20m; domino "
                + run
                + " --games 22 --resume --out games.csv > resumed && domino report games.csv | cmp - resumed");
    assertThat(read.status()).as(read.toString()).isZero();
  }

  /** Runs a script in the folder, with the packaged jar as the command {@code domino}. */
  private Cli shell(String script) {
    return shell("sh", script);
  }

  private Cli shell(String shell, String script) {
    String domino =
        "domino() { \"$JAVA\" $heap -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -jar \"$JAR\" \"$@\"; }; ";
    ProcessBuilder builder = new ProcessBuilder(shell, "-c", domino + script);
    builder.environment().put("JAVA", System.getProperty("java.home") + "/bin/java");
    builder.environment().put("JAR", System.getProperty("domino.jar"));
    try {
      Process process = builder.directory(folder.toFile()).start();
      String out = new String(process.getInputStream().readAllBytes(), UTF_8);
      String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
      return new Cli(process.waitFor(), out, err);
    } catch (IOException | InterruptedException e) {
      throw new AssertionError(e);
    }
  }
}
