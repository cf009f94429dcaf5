package games.domino.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import games.domino.core.IllegalMoveException.Reason;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a client would otherwise have to work out for itself. */
class ClientHelpTest implements AnyGame {
  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "like ends,             block,                           5-5,                          0-5L",
    "the shorter arm,       block,                           5-5 1-5L 1-2L 2-5L,           0-5R",
    "unlike ends,           block,                           0-1 1-5R,                     0-5L 0-5R",
    "a double counts twice, block:fives=true,                5-5 1-5L 1-2L 2-5L,           0-5L 0-5R",
    "a spinner would open,  block:spinner=true,              5-5 1-5L 1-2L 2-5L,           0-5L 0-5R",
    "an open spinner,       block:spinner=true,              5-5 1-5L 1-2L 2-5L 3-5R,      0-5U",
    "only two ends finish,  'block:spinner=true,award=finish', 5-5 1-5L 1-2L 2-5L 3-5R,    0-5L 0-5U"
  })
  void aChoiceStaysOnlyIfTheRulesCanTellItApart(
      String why, String rules, String line, String kept) {
    GameState state =
        GameState.arrange(Rules.parse(rules))
            .line(Move.parseAll(line))
            .hand(0, List.of(Tile.of(0, 5), Tile.of(4, 4)))
            .hand(1, List.of(Tile.of(6, 6)))
            .turn(0)
            .build();
    assertThat(state.legalMoves()).hasSizeGreaterThan(1);
    assertThat(state.view().distinctMoves()).isEqualTo(Move.parseAll(kept));
  }

  @Property(seed = "1", tries = 300)
  void everyPlayableTileKeepsADistinctMove(@ForAll("statesOfEveryKind") GameState state) {
    for (int seat = 0; seat < state.rules().players(); seat++) {
      PlayerView view = state.view(seat);
      assertThat(view.legalMoves()).containsAll(view.distinctMoves());
      assertThat(view.distinctMoves().stream().map(Move::tile))
          .hasSameElementsAs(view.legalMoves().stream().map(Move::tile).toList());
    }
  }

  @Property(seed = "2", tries = 300)
  void aViewAloneSaysWhyATileIsBarred(@ForAll("statesOfEveryKind") GameState state) {
    for (int seat = 0; seat < state.rules().players(); seat++) {
      PlayerView view = PlayerView.fromMap(state.view(seat).toMap());
      for (Move move : Tables.attempts(state, seat)) {
        assertThat(view.whyIllegal(move)).isEqualTo(state.whyIllegal(seat, move));
      }
      for (Tile tile : state.rules().tiles()) {
        boolean playable =
            view.legalMoves().stream().anyMatch(move -> move.tile().equals(Optional.of(tile)));
        assertThat(view.whyBarred(tile).isEmpty()).isEqualTo(playable);
        assertThat(view.whyBarred(tile)).isEqualTo(state.view(seat).whyBarred(tile));
      }
    }
  }

  @Property(seed = "3", tries = 300)
  void aForcedArmTakesEveryLegalTile(@ForAll("states") GameState state) {
    PlayerView view = state.view();
    Set<Move> dropped = new HashSet<>();
    for (Arm arm : view.board().arms()) {
      view.hand().forEach(tile -> view.moveOn(tile, arm).ifPresent(dropped::add));
    }
    assertThat(dropped)
        .hasSameElementsAs(
            view.legalMoves().stream()
                .filter(move -> move.end().isPresent() || move.arm().isPresent())
                .toList());
    view.forcedArm()
        .ifPresent(
            forced -> assertThat(dropped).allMatch(move -> move.arm().getAsInt() == forced.arm()));
  }

  @Test
  void aTileDroppedOnAnyBareToeFillsTheNext() {
    PlayerView view =
        Tables.round("chicken-foot:players=2", "1-9 2-9 1-2 4-5 / 3-9 0-1 0-2 0-3", "1-9@0 3-9@1")
            .view();
    List<Arm> arms = view.board().arms();

    assertThat(view.forcedArm()).contains(new ForcedArm(ForcedArm.Kind.FILL_FOOT, 2));
    assertThat(view.moveOn(Tile.of(2, 9), arms.get(3))).contains(Move.parse("2-9@2"));
    assertThat(view.moveOn(Tile.of(2, 9), arms.get(0))).isEmpty();
    assertThat(view.moveOn(Tile.of(1, 2), arms.get(0))).isEmpty();
    assertThat(view.whyBarred(Tile.of(1, 2))).contains(Reason.MUST_FILL_FOOT);
    assertThat(view.whyBarred(Tile.of(4, 5))).contains(Reason.DOES_NOT_MATCH);
    assertThat(view.whyBarred(Tile.of(0, 1))).contains(Reason.TILE_NOT_IN_HAND);
  }

  @ParameterizedTest
  @CsvSource({
    "'',                           5-5, DOES_NOT_MATCH,    ''",
    "1-12@0 2-12@1,                2-4, TRAIN_CLOSED,      ''",
    "1-12@0 2-12@1 1-1@0,         4-12, MUST_COVER_DOUBLE, COVER_DOUBLE",
    "1-12@0,                       2-4, NOT_YOUR_TURN,     ''"
  })
  void trainsBarATileForAReason(String moves, String tile, Reason why, String binds) {
    String hands = "1-12 1-1 2-4 4-12 5-5 / 2-12 0-1 0-2 0-3 0-4";
    PlayerView view = Tables.round("mexican-train:players=2,chain=false", hands, moves).view(0);

    assertThat(view.whyBarred(Tile.parse(tile))).contains(why);
    assertThat(view.forcedArm().map(forced -> forced.kind().name()).orElse("")).isEqualTo(binds);
  }

  @Test
  void aHandWeighsItsPipsAndTheDoubleBlanksWeight() {
    assertThat(Rules.parse("chicken-foot").weight(Tables.tiles("0-0 3-9"))).isEqualTo(62);
    assertThat(Rules.draw().weight(Tables.tiles("0-0 3-5"))).isEqualTo(8);
  }

  @Property(seed = "4", tries = 100)
  void theScoreSheetAddsUpAndTheNextContextIsTheNextRounds(@ForAll("matches") Match start) {
    Match match = Tables.finishRound(start);
    for (int side = 0; side < match.rules().sides(); side++) {
      int total = match.rounds().get(0).context().scores().get(side);
      for (List<Integer> row : match.scoreSheet()) {
        total += row.get(side);
      }
      assertThat(total).isEqualTo(match.score(side));
    }
    assertThat(match.earlierRounds())
        .hasSize(match.rounds().size() - 1)
        .allMatch(TableView::isOver);
    assertThat(match.nextContext())
        .isEqualTo(
            match.isOver() ? Optional.empty() : Optional.of(match.nextRound().round().context()));
  }

  @Test
  void anOpenerThatTheProgramChoseIsNotPutDownToTheRules() {
    Match next = Tables.finishRound(Match.start(Rules.parse("partnership"), 1)).nextRound();

    assertThat(next.openingReason(0)).isEqualTo(OpeningReason.ROTATION);
    assertThat(next.withOpener(next.turn() ^ 2).openingReason(0)).isEqualTo(OpeningReason.CHOSEN);
  }

  @Test
  void aMoveIsTakenBackUnlessATileHasBeenSeen() {
    String tiles = "6-6 1-2 0-0 / 1-6 2-3 4-4 / 5-5";
    Match start = Tables.match("draw", tiles, "");

    assertThat(start.canTakeBack(0)).isFalse();
    assertThat(Tables.play(start, "6-6 1-6L").takeBack(0)).isEqualTo(start);
    assertThatIllegalStateException()
        .isThrownBy(() -> Tables.play(start, "6-6 1-6L 1-2L 2-3L draw").takeBack(0))
        .withMessageContaining("you have seen the tile");
  }

  @Test
  void aPassBonusThatWouldWinTheMatchIsWithheld() {
    String tiles = "6-6 1-6 0-0 / 2-3 4-4 2-2";
    PlayerView near = Tables.match("block:all-pass=25,target=25", tiles, "6-6 pass 1-6L").view();
    PlayerView far = Tables.match("block:all-pass=25,target=26", tiles, "6-6 pass 1-6L").view();
    ScoreItem bonus = new ScoreItem(0, ScoreReason.ALL_PASS, 25);

    assertThat(near.history().get(2).withheld()).containsExactly(bonus);
    assertThat(near.history().get(2).breakdown()).isEmpty();
    assertThat(near.toString()).contains("withheld=[{side=0, reason=all-pass, points=25}]");
    assertThat(far.history().get(2).withheld()).isEmpty();
    assertThat(far.history().get(2).breakdown()).containsExactly(bonus);
  }
}
