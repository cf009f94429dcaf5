package games.domino.core.internal.round;

import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.AnyGame;
import games.domino.core.GameState;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.Tile;
import games.domino.core.internal.Access;
import games.domino.core.internal.bits.Hands;
import games.domino.core.player.Players;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The general position plays every line game, so it must agree with the packed one. */
class PositionPropertyTest implements AnyGame {
  @Property(seed = "1", tries = 1000)
  void bothPositionsPlayALineAlike(@ForAll("statesOfEveryKind") GameState state) {
    Assume.that(Access.get().variant(state.rules()).isPacked());

    assertPlayedAlike(state.playOut(Players.random(), Seeds.generator(1)));
  }

  /** Reading a view depends on this: it learns the turns and the points before it has a deal. */
  @Property(seed = "2", tries = 500)
  void theGeneralPositionPlaysTheSameOverADealThatMeansNothing(
      @ForAll("statesOfEveryKind") GameState state) {
    Position last = Access.get().position(state).played();
    Start start = last.setup().start();
    Hands everyTile = Hands.of(start.variant().players(), seat -> start.tiles());
    Position blind =
        GeneralPosition.first(
            Setup.of(start, new Dealt(everyTile, new byte[start.boneyardSize()])));
    for (Position after : last.path()) {
      blind = blind.play(after.lastMove());
    }

    assertThat(publicFacts(blind)).isEqualTo(publicFacts(last));
  }

  /** The packed position keeps points in a few bits, which these rules come nearest to filling. */
  @Example
  void theHighestScoresFit() {
    Rules rules = Rules.parse("block:set=9,spinner=true,fives=true,all-pass=1000");
    List<Tile> allButBlank = rules.tiles().subList(1, 55);
    GameState start =
        GameState.arrange(rules)
            .hand(0, List.of(Tile.of(0, 0)))
            .hand(1, allButBlank)
            .turn(1)
            .build();
    GameState end = start.playOut(Players.heaviestTile(), Seeds.generator(1));

    assertThat(end.score(1)).isGreaterThan(Short.MAX_VALUE);
    assertPlayedAlike(end);
  }

  private static void assertPlayedAlike(GameState end) {
    Position last = Access.get().position(end);
    Position packed = last.setup().position();
    Position general = GeneralPosition.first(last.setup());
    assertThat(packed).isInstanceOf(PackedPosition.class);
    for (Position after : last.path()) {
      assertThat(facts(general)).isEqualTo(facts(packed));
      packed = packed.play(after.lastMove());
      general = general.play(after.lastMove());
    }

    assertThat(facts(general)).isEqualTo(facts(packed));
    assertThat(Access.get().state(end.rules(), general).view().toMap())
        .isEqualTo(Access.get().state(end.rules(), packed).view().toMap());
  }

  private static List<Object> facts(Position position) {
    return List.of(
        publicFacts(position),
        position.layout(),
        position.held(),
        IntStream.range(0, position.moveCount()).mapToObj(position::move).toList(),
        IntStream.range(0, position.variant().players()).mapToObj(position::hand).toList());
  }

  private static List<Object> publicFacts(Position position) {
    Variant variant = position.variant();
    return List.of(
        List.of(position.turn(), position.isOver(), position.passes(), position.drawn()),
        List.of(position.firstOut(), position.placed()),
        IntStream.range(0, variant.players()).mapToObj(position::handSize).toList(),
        IntStream.range(0, variant.sides()).mapToObj(position::pointsInPlay).toList());
  }
}
