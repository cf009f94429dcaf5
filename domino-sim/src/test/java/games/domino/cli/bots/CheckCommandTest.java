package games.domino.cli.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import games.domino.cli.Cli;
import games.domino.cli.CommandTestBase;
import games.domino.core.Move;
import games.domino.core.player.Players;
import games.domino.sim.BotCheck;
import games.domino.sim.Tournament;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(300)
class CheckCommandTest extends CommandTestBase {
  @Test
  void soundBotsPassEvenIfTheyPrint() throws IOException {
    String java = "java=" + javaBot("Bot.java", "System.out.println(\"thinking\"); return first;");
    String out =
        succeeds("check --games 1 --move-timeout 200 tracker", java, "sh=" + shellBot("")).out();
    assertThat(out)
        .contains("tracker: ok (1 game)", "java: ok (1 game, slowest move ", "sh: ok (1 game, slow")
        .contains("the last being 'thinking'", "Broken: 0 of 3");
  }

  @Test
  void everyBrokenBotIsReported() throws IOException {
    String bot =
        shellBot(
            """
            case $1 in
              illegal) [ $game = 3 ] && move=9-9L;;
              stray) echo hello;;
              crash) seq 29 >&2; echo 'No module named torch' >&2; exit 1;;
              later) [ $game = 2 ] && echo KeyError >&2 && exit 1;;
            esac""");
    Cli check =
        command(
            "check --games 4 --move-timeout 200",
            "typo=" + javaBot("Bot.java", "return frist;"),
            "illegal=" + bot + " illegal",
            "stray=" + bot + " stray",
            "crash=" + bot + " crash",
            "later=" + bot + " later",
            "sound=" + bot);
    assertThat(check.status()).isEqualTo(1);
    assertThat(check.out())
        .containsSubsequence(
            "typo: BROKEN",
            "does not compile",
            "cannot find symbol",
            "illegal: BROKEN",
            "forfeits game 3: illegal move 9-9L",
            "stray: BROKEN",
            "forfeits game 0 and 3 more: answered 'hello'",
            "stray output",
            "crash: BROKEN",
            "cannot start",
            "prints 30 lines, ending with",
            "No module named torch",
            "later: BROKEN",
            "forfeits game 2: exited with status 1",
            "KeyError",
            "sound: ok",
            "Broken: 5 of 6: typo, illegal, stray, crash, later");
    assertThat(survivors()).isEmpty();
  }

  @Test
  void aBotThatRemembersDealsIsFoundOut() throws IOException {
    String bot =
        shellBot(
            """
            if [ "$game" != "$last" ]; then
              last=$game
              hand=${request#*'"hand":['}; hand=${hand%%]*}
              case $seen in *"$hand"*) known=1;; *) known=;; esac
              seen="$seen $hand"
            fi
            [ -n "$known" ] && move=${request%%'"],"rules"'*} && move=${move##*'"'}""");
    Cli check = command("check --move-timeout 200", bot);
    assertThat(check.status()).isEqualTo(1);
    assertThat(check.out())
        .contains("differently in a fresh process and another order")
        .doesNotContain("forfeits");
  }

  @Test
  void aLoopIsWaitedForOnce() throws IOException {
    String bot = shellBot("[ -n \"$started\" ] && sleep 100; started=1");
    assertThat(command("check --move-timeout 0.05", bot).out())
        .contains("BROKEN (1 game", "forfeits game 0: timeout");
  }

  @Test
  void theLibraryChecksEachEntrantOnce() {
    List<BotCheck> checks =
        BotCheck.of(
            Tournament.builder().entrant("passes", () -> (view, random) -> Move.pass()).build(), 2);
    assertThat(checks).singleElement().hasToString("passes: BROKEN");
    assertThat(checks.get(0).faults()).singleElement().asString().contains("illegal move pass");
  }

  @Test
  void aCheckHasItsOwnNumberOfGames() {
    Tournament tournament = Tournament.builder().entrant("a", Players::random).games(500).build();
    assertThat(BotCheck.of(tournament).get(0).games()).isEqualTo(20);
    assertThat(BotCheck.of(tournament, 3).get(0).games()).isEqualTo(3);
    assertThat(succeeds("check random").out()).contains("ok (20 games)");

    assertThatIllegalArgumentException().isThrownBy(() -> BotCheck.of(tournament, 0));
    Cli tooMany = command("check --games 10001 random");
    assertThat(tooMany.status()).isEqualTo(2);
    assertThat(tooMany.err()).contains("games must be from 1 to 10000");
  }
}
