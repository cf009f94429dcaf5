package games.domino.core.player.internal.value;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.Ending;
import games.domino.core.GameState;
import games.domino.core.Match;
import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.internal.Access;
import games.domino.core.internal.round.Observation;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.scoring.MatchRule;
import games.domino.core.player.Analysis;
import games.domino.core.player.Players;
import games.domino.core.player.internal.heuristic.Clues;
import games.domino.core.search.Beliefs;
import games.domino.core.testkit.DominoArbitraries;
import java.util.List;
import java.util.Objects;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;

class SureWinsPropertyTest {
  private static final int WORLDS = 12;

  private final RandomGenerator random = Seeds.generator(1);

  @Provide
  Arbitrary<Rules> rules() {
    return Arbitraries.oneOf(
        DominoArbitraries.rules(),
        Arbitraries.of("all-fives:target=60", "fives-and-threes:target=15", "draw", "kozel")
            .map(Rules::parse));
  }

  /** A game that a placement wins by its points is won whatever is hidden. */
  @Property(seed = "1", tries = 200)
  void pointsThatWinAreAlwaysTaken(@ForAll("rules") Rules rules, @ForAll long seed) {
    boolean met = false;
    for (GameState state : lastDecisions(rules, seed)) {
      List<Move> wins =
          state.legalMoves().stream().filter(move -> winsInPlay(state, move)).toList();
      if (!wins.isEmpty()) {
        met = true;
        PlayerView view = state.view();
        for (Move taken :
            List.of(
                Players.tracker().choose(view, random),
                Players.expert(1).choose(view, random),
                Analysis.of(view, random, 1).get(0).move())) {
          assertThat(wins.contains(taken) || isSure(state, taken)).as("%s", state).isTrue();
        }
        assertThat(wins).allMatch(move -> isSure(state, move));
      }
    }
    requireSome(met);
  }

  @Property(seed = "2", tries = 200)
  void aSureWinIsWonInEveryWorldAgainstAnyPlay(@ForAll("rules") Rules rules, @ForAll long seed) {
    boolean met = false;
    for (GameState state : lastDecisions(rules, seed)) {
      if (state.legalMoves().stream().anyMatch(move -> isSure(state, move))) {
        met = true;
        int side = state.view().side();
        Beliefs beliefs = Beliefs.of(state.view());
        for (int n = 0; n < WORLDS; n++) {
          GameState world = n == 0 ? state : beliefs.sample(random);
          while (!world.isOver()) {
            boolean own = world.turn() == state.turn();
            world =
                world.play(
                    (own ? Players.tracker() : Players.random()).choose(world.view(), random));
          }
          assertThat(hasWon(world, side)).as("%s", world).isTrue();
        }
      }
    }
    requireSome(met);
  }

  private static void requireSome(boolean met) {
    Statistics.collect(met);
    Statistics.coverage(cases -> cases.check(true).count(count -> count >= 20));
  }

  /** The choices in the last round of a random game, which is cut short if it is a long one. */
  private List<GameState> lastDecisions(Rules rules, long seed) {
    Match match = Match.start(rules, seed);
    for (int round = 0; ; round++) {
      while (!match.round().isOver()) {
        match = match.play(Players.random().choose(match.view(), random));
      }
      if (match.isOver() || round == 15) {
        return Stream.iterate(match.round(), Objects::nonNull, at -> at.previous().orElse(null))
            .filter(state -> state.legalMoves().size() > 1)
            .toList();
      }
      match = match.nextRound();
    }
  }

  private static boolean winsInPlay(GameState state, Move move) {
    return state.play(move).outcome().filter(end -> end.ending() == Ending.TARGET).isPresent();
  }

  private static boolean hasWon(GameState end, int side) {
    Position position = Access.get().position(end);
    MatchRule match = position.variant().match();
    return match.ending(position) != null && match.bestSides(position) == 1 << side;
  }

  private static boolean isSure(GameState state, Move move) {
    Observation seen = Access.get().observation(state.view());
    return new SureWins(seen, Clues.of(seen).offTable()).includes(Access.get().code(move));
  }
}
