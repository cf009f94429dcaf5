package games.domino.core;

import static games.domino.core.Tables.finishRound;

import games.domino.core.player.Players;
import games.domino.core.testkit.DominoArbitraries;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomDistribution;

/**
 * Games that random moves from a deal never reach: arranged, handicapped, led by choice, resigned.
 */
public final class UnusualGames {
  private UnusualGames() {}

  /** A state of any kind, under any rules. */
  public static Arbitrary<GameState> statesOfEveryKind() {
    Arbitrary<Rules> rules = DominoArbitraries.rules();
    return Arbitraries.oneOf(
        DominoArbitraries.statesUnder(rules),
        DominoArbitraries.finishedStatesUnder(rules),
        matches().map(Match::round),
        arrangedStates());
  }

  /** Any moment of a match that may have starting scores, chosen openers and a resignation. */
  public static Arbitrary<Match> matches() {
    return Combinators.combine(DominoArbitraries.rules(), seeds()).as(UnusualGames::match);
  }

  /** An arranged position, and perhaps some moves from it. */
  public static Arbitrary<GameState> arrangedStates() {
    Arbitrary<Rules> lines =
        DominoArbitraries.rules().filter(rules -> rules.layoutRule() == LayoutRule.LINE);
    return Combinators.combine(DominoArbitraries.statesUnder(lines), seeds())
        .as(UnusualGames::rearranged);
  }

  private static Arbitrary<Long> seeds() {
    return Arbitraries.longs().withDistribution(RandomDistribution.uniform()).withoutEdgeCases();
  }

  private static Match match(Rules rules, long seed) {
    Random random = new Random(seed);
    Match match = Match.start(rules, seed, context(rules, random));
    while (true) {
      if (random.nextInt(4) == 0) {
        match = match.withOpener(random.nextInt(rules.players()));
      }
      match = finishRound(match, Players.random(), random);
      if (match.isOver() || random.nextInt(3) == 0) {
        break;
      }
      match = match.nextRound();
    }
    int undone = random.nextInt(3) == 0 ? 0 : random.nextInt(match.round().moves().size() + 1);
    for (int n = 0; n < undone; n++) {
      match = match.previous().orElseThrow();
    }
    return match.isOver() || random.nextInt(3) > 0
        ? match
        : match.resign(random.nextInt(rules.players()));
  }

  private static MatchContext context(Rules rules, Random random) {
    if (rules.isSingleRound() || random.nextBoolean()) {
      return MatchContext.of(rules);
    }
    int above = rules.target() > 0 ? rules.target() : 100;
    return MatchContext.of(rules)
        .withScores(random.ints(rules.sides(), 0, above).boxed().toList())
        .withRound(random.nextInt(rules.rounds() > 0 ? rules.rounds() : 20))
        .withMultiplier(rules.tieRule() == TieRule.DOUBLE ? 1 << random.nextInt(11) : 1);
  }

  /** Keeps the line, and shares the other tiles out anew. */
  private static GameState rearranged(GameState source, long seed) {
    Random random = new Random(seed);
    Rules rules = source.rules();
    List<Tile> rest =
        new ArrayList<>(rules.tiles().subList(rules.noBlank() ? 1 : 0, rules.tiles().size()));
    List<Move> line =
        source.moves().stream()
            .filter(move -> move.tile().isPresent())
            .limit(rest.size() - rules.players())
            .toList();
    line.forEach(move -> rest.remove(move.tile().orElseThrow()));
    Collections.shuffle(rest, random);
    PositionBuilder builder = GameState.arrange(rules).line(line).context(context(rules, random));
    for (int seat = 0; seat < rules.players(); seat++) {
      int most = Math.min(9, rest.size() - (rules.players() - 1 - seat));
      List<Tile> hand = rest.subList(0, 1 + random.nextInt(most));
      builder.hand(seat, hand);
      hand.clear();
    }
    GameState state = builder.boneyard(rest).turn(random.nextInt(rules.players())).build();
    for (int moves = random.nextInt(20); moves > 0 && !state.isOver(); moves--) {
      state = state.play(Players.random().choose(state.view(), random));
    }
    return state;
  }
}
