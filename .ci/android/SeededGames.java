import games.domino.core.Deal;
import games.domino.core.GameState;
import games.domino.core.HouseRule;
import games.domino.core.Match;
import games.domino.core.PlayerView;
import games.domino.core.Points;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.SpectatorView;
import games.domino.core.player.Analysis;
import games.domino.core.player.Player;
import games.domino.core.player.PlayerProvider;
import games.domino.core.player.Players;
import games.domino.core.search.Solver;
import java.util.Random;
import org.jspecify.annotations.NullMarked;

/** Prints seeded games under every preset, which must be the same from either jar. */
@NullMarked
public final class SeededGames {
  /** It is registered, so that a save finds it. */
  public static final class Tax implements HouseRule {
    @Override
    public String name() {
      return "tax";
    }

    @Override
    public void afterRound(SpectatorView table, Points points) {
      points.add(table.leader(), -3, "for opening");
    }
  }

  private SeededGames() {}

  public static void main(String[] args) {
    for (Rules rules : Rules.presets()) {
      GameState start = GameState.deal(rules, 1);
      for (PlayerProvider provider : Players.builtIn()) {
        String effort = provider.options().containsKey("samples") ? ":samples=10" : "";
        Player player = Players.named(provider.name() + effort);
        print(provider.name(), start.playOut(player, Seeds.generator(2)));
      }
      playMatchAsAnApp(rules);
    }
    playMatchAsAnApp(Rules.parse("draw:target=50").toBuilder().houseRule(new Tax()).build());
    Match secure = Match.start(Rules.draw());
    print("secure", secure.view().handSizes());
    print("solution", Solver.solve(GameState.deal(Rules.parse("block"), 3)));
  }

  private static void playMatchAsAnApp(Rules rules) {
    var random = new Random(4);
    Match match = Match.of(rules, Deal.shuffle(rules, random));
    for (int moves = 0; !match.isOver(); moves++) {
      if (match.round().isOver()) {
        match = match.nextRound(Deal.shuffle(rules, random));
      }
      if (moves == 5) {
        PlayerView received = PlayerView.fromMap(match.view().toMap());
        print("view", received);
        print("hint", Analysis.of(received, random, 20));
      }
      match = match.play(Players.random().choose(match.view(), random));
    }
    print("match", Match.parse(match.toString()));
    print("fractions", random.nextDouble() + " " + Seeds.generator(5).nextDouble());
  }

  private static void print(String label, Object value) {
    System.out.println(label + ": " + value);
  }
}
