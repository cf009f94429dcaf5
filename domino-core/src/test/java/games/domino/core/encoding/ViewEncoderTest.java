package games.domino.core.encoding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.entry;

import games.domino.core.GameState;
import games.domino.core.MatchContext;
import games.domino.core.Move;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.Tile;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** Positions whose numbers are worked out from the description in docs/python.md. */
class ViewEncoderTest {
  /** For each part, the numbers that are not 0, by their index in it. */
  static Map<String, Map<Integer, Float>> parts(PlayerView view) {
    ViewEncoder encoder = ViewEncoder.of(view.rules());
    float[] observation = encoder.observation(view);
    Map<String, Map<Integer, Float>> parts = new LinkedHashMap<>();
    for (ObservationPart part : encoder.parts()) {
      Map<Integer, Float> numbers = new TreeMap<>();
      for (int n = 0; n < part.size(); n++) {
        if (observation[part.offset() + n] != 0) {
          numbers.put(n, observation[part.offset() + n]);
        }
      }
      parts.put(part.name(), numbers);
    }
    return parts;
  }

  private static PlayerView view(MatchContext context, Rules rules, String hand, String moves) {
    List<Tile> tiles = Arrays.stream(hand.split(" ")).map(Tile::parse).toList();
    return PlayerView.onTurn(rules, context, 1, tiles, moves);
  }

  private static PlayerView seatOne(String spec, String hand, String moves) {
    Rules rules = Rules.parse(spec);
    return view(MatchContext.of(rules), rules, hand, moves);
  }

  @Test
  void aLine() {
    PlayerView view = seatOne("draw:hand=3", "0-1 1-2 5-6", "6-6 5-6L draw draw 1-5L");
    ViewEncoder encoder = ViewEncoder.of(view.rules());
    var parts = parts(view);

    assertThat(parts.get("hand")).containsOnlyKeys(1, 8);
    assertThat(parts.get("unseen")).hasSize(23).doesNotContainKeys(1, 8, 11, 26, 27);
    assertThat(parts.get("played")).containsOnlyKeys(26, 28 + 11, 28 + 27);
    assertThat(parts.get("recency")).isEqualTo(Map.of(11, 1f, 26, 1 / 2f, 27, 1 / 3f));
    assertThat(parts.get("arms")).containsOnlyKeys(1, 7 + 6);
    assertThat(parts.get("lacks")).containsOnlyKeys(7 + 5, 7 + 6);
    assertThat(parts.get("passed")).isEmpty();
    assertThat(parts.get("drawn")).containsOnly(entry(1, 2 / 6f));
    assertThat(parts.get("hand_sizes")).containsOnly(entry(0, 2 / 6f), entry(1, 3 / 7f));
    assertThat(parts.get("boneyard")).containsOnly(entry(0, 20 / 24f));
    assertThat(parts.get("leader")).containsOnlyKeys(1);
    assertThat(encoder.actionCount()).isEqualTo(58);
    assertThat(encoder.move(view, 8)).isEqualTo(Move.parse("1-2L"));
  }

  @Test
  void aDrawnTileThatIsKeptWipesOutWhatASeatLacked() {
    String before = "6-6 5-6L draw 1-5L 1-2L ";
    String hand = "0-0 1-2 5-6";

    assertThat(parts(seatOne("draw:hand=3", hand, before + "draw 2-3L")).get("lacks"))
        .containsOnlyKeys(7 + 2, 7 + 5, 7 + 6);
    assertThat(parts(seatOne("draw:hand=3", hand, before + "draw draw 2-3L")).get("lacks"))
        .containsOnlyKeys(7 + 2, 7 + 6);
  }

  @Test
  void aSpinnerAndAMatch() {
    Rules rules = Rules.parse("all-fives:hand=3,draw=none,tie=double");
    MatchContext context =
        MatchContext.of(rules).withRound(4).withScores(List.of(40, 90)).withMultiplier(4);
    String moves = "5-5 0-5L 2-5R 1-2R pass";
    var parts = parts(view(context.withOpener(0), rules, "0-5 1-2 3-5", moves));

    assertThat(parts.get("arms")).containsOnlyKeys(0, 7 + 1, 14 + 5, 21 + 5);
    assertThat(parts.get("counts")).containsOnly(entry(1, 1 / 12f));
    assertThat(parts.get("lacks")).containsOnlyKeys(7, 7 + 1, 7 + 5);
    assertThat(parts.get("passed")).containsOnlyKeys(1);
    assertThat(parts.get("scores")).containsOnly(entry(0, 100 / 250f), entry(1, 50 / 250f));
    assertThat(parts.get("round")).containsOnly(entry(0, 0.5f));
    assertThat(parts.get("multiplier")).containsOnly(entry(0, 0.75f));
  }

  @Test
  void trainsCountFromTheViewersOwn() {
    PlayerView view = seatOne("mexican-train:players=3,set=6,hand=2", "0-6 1-2", "draw pass");
    var parts = parts(view);

    assertThat(parts.get("markers")).containsOnlyKeys(2);
    assertThat(parts.get("unseen")).hasSize(25).doesNotContainKey(27);
    assertThat(ViewEncoder.of(view.rules()).action(view, Move.parse("0-6@1"))).isEqualTo(6);
  }

  @Test
  void aFoot() {
    String moves = "0-6@0 1-6@1 2-6@2 3-6@3 0-0@0";
    var parts = parts(seatOne("chicken-foot:players=2,set=6,hand=4", "1-6 3-6 0-1 0-2", moves));

    assertThat(parts.get("bare")).containsOnlyKeys(0, 4, 5);
    assertThat(parts.get("arms")).containsOnlyKeys(0, 7 + 1, 14 + 2, 21 + 3, 28, 35);
  }

  @Test
  void aSeatWithoutAMoveHasOnlyThePassInItsMask() {
    GameState state = GameState.deal(Rules.draw(), 0);
    byte[] onlyPass = new byte[58];
    onlyPass[57] = 1;

    assertThat(ViewEncoder.of(Rules.draw()).mask(state.view(1 - state.turn()))).isEqualTo(onlyPass);
  }

  @Test
  void aGivenArrayIsOverwrittenAndMustFit() {
    PlayerView view = GameState.deal(Rules.draw(), 42).view();
    ViewEncoder encoder = ViewEncoder.of(Rules.draw());
    float[] used = new float[181];
    Arrays.fill(used, 7);

    assertThat(encoder.observation(view, used)).isSameAs(used).isEqualTo(encoder.observation(view));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> encoder.observation(view, new float[182]))
        .withMessage("the array needs a length of 181");
  }

  @Test
  void otherRulesAndIllegalMovesAreRefused() {
    PlayerView view = GameState.deal(Rules.draw(), 42).view();

    assertThatIllegalArgumentException()
        .isThrownBy(() -> ViewEncoder.of(Rules.block()).observation(view))
        .withMessage("this encoder is for block, but the view is of draw");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ViewEncoder.of(Rules.draw()).action(view, Move.pass()))
        .withMessage("pass is not among the legal moves [6-6]");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ViewEncoder.of(Rules.draw()).move(view, 3))
        .withMessage("action 3 is not legal; the legal actions are 27 (6-6)");
  }
}
