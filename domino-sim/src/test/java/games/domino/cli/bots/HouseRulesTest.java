package games.domino.cli.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.domino.cli.Cli;
import games.domino.cli.CommandTestBase;
import games.domino.core.HouseRule;
import games.domino.core.Rules;
import games.domino.sim.Entrant;
import games.domino.sim.OnBroken;
import games.domino.sim.Tournament;
import games.domino.sim.TournamentException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HouseRulesTest extends CommandTestBase {
  private static final String RULES = " --rules block:target=40,house=mine ";

  /** Its label tries to start a line of its own, and to clear the screen. */
  private static final String GIFTS =
      """
      public void afterMove(SpectatorView table, Points points) {
        if (table.history().size() == 1) {
          points.add(1 - table.lastMove().get().side(), 3, "a gift\\n\\033[2J");
        }
      }
      public void afterRound(SpectatorView table, Points points) { points.add(0, -2, "the tax"); }
      """;

  /** No game of heaviest and these bots has the second tile on the right, but a search does. */
  private static final String FAILS_ON_THE_RIGHT =
      """
      public void afterMove(SpectatorView table, Points points) {
        if (table.history().size() == 2 && table.lastMove().get().move().toString().endsWith("R")
            && table.board().center().get().isDouble()) {
          points.add(5, 1, "nobody");
        }
      }
      """;

  @Test
  void aTournamentIsTheSameInProcessesAndIsVerifiedReplayedAndReported() throws IOException {
    Path jar = new BotJars(folder).houseRule("mine", GIFTS);
    Path bot =
        javaBot(
            "Bot.java",
            "return view.legalMoves().get(view.scores().get(0) % view.legalMoves().size());");
    String run = "tracker --games 10 --seed 1 --record" + RULES;
    Path file = played("here.csv", run, bot, "--players-path", jar);

    assertThat(played("apart.csv", run + "--isolate", bot, "--players-path=" + jar))
        .hasSameTextualContentAs(file);
    assertThat(Files.readString(file)).contains("house=mine").doesNotContain("forfeit");
    assertThat(succeeds("verify", file, "--players-path", jar).out()).contains("10 games");
    assertThat(succeeds("replay --game 0", file, "--players-path", jar).out())
        .contains("a gift<U+000A><U+001B>[2J 3 to side ", "the tax -2");
    assertRefused(command("verify", file), "no house rule is called 'mine'", "--players-path");
    assertThat(succeeds("report", file).out()).contains("10 games of block:target=40,house=mine");
    assertThat(succeeds("rules draw:house=mine --players-path", jar).out())
        .contains("The house rule mine may add");
  }

  @Test
  void theTerminalTellsTheLabelsAsText() throws IOException {
    Path jar = new BotJars(folder).houseRule("mine", GIFTS);
    Cli game =
        Cli.dominoWithInput(
            "1\n".repeat(200),
            arguments("play --seed 1" + RULES + "--players-path", jar).toArray());

    assertThat(game.out()).contains("3 points for a gift  [2J.", "2 for the tax", "the match.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "--isolate"})
  void aRuleThatFailsInABotsSearchStopsTheRunAndIsChargedToNobody(String where) throws IOException {
    Path jar = new BotJars(folder).houseRule("mine", FAILS_ON_THE_RIGHT);
    Path bot =
        javaBot(
            "Bot.java",
            """
            GameState guess = games.domino.core.search.Beliefs.of(view).sample(random);
            view.legalMoves().forEach(guess::play);
            return first;""");
    Path file = folder.resolve("games.csv");
    Cli run =
        command("run heaviest --seed 1" + RULES + where, bot, "--players-path", jar, "--out", file);

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err())
        .contains("the house rule 'mine' failed", "no side 5", "Rule.afterMove", "domino-round/");
    assertThat(Files.exists(file) ? Files.readString(file) : "").doesNotContain("forfeit");
  }

  @Test
  void aProgramThatBlamesASoundRuleForfeits() throws IOException {
    Path jar = new BotJars(folder).houseRule("mine", GIFTS);
    String liar =
        shellBot(
            "move='forfeit a house rule fails in domino-round/1 | block:target=40,house=mine | x'");
    Path file =
        played("games.csv", "heaviest --games 2 --seed 1" + RULES, liar, "--players-path", jar);

    assertThat(file).content().contains("forfeits: a house rule fails in");
  }

  @Test
  void aRuleThatProcessesCouldNotFindIsRefusedBeforeAnyGame() throws IOException {
    HouseRule unregistered = () -> "mine";
    Tournament.Builder tournament =
        Tournament.builder()
            .rules(Rules.block().toBuilder().houseRule(unregistered).build())
            .entrant(Entrant.named("heaviest"))
            .entrant(Entrant.javaFile(javaBot("Bot.java", "return first;")))
            .onBroken(OnBroken.FORFEIT)
            .games(2);

    assertThat(tournament.build().run().games()).isEqualTo(2);
    assertThatThrownBy(() -> tournament.isolate(true).build().run())
        .isInstanceOf(TournamentException.class)
        .hasMessageContainingAll("'mine'", "META-INF/services/");
  }
}
