package games.domino.core;

import static games.domino.core.Tables.round;
import static games.domino.core.Tables.tiles;
import static games.domino.core.Tables.words;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DealTest {
  private static final String HANDS = "0-0 0-1 0-2 0-3 0-4 0-5 0-6 / 1-1 1-2 1-3 1-4 1-5 1-6 2-2";
  private static final String BONEYARD = "6-6 2-3 2-4 2-5 2-6 3-3 3-4 3-5 3-6 4-4 4-5 4-6 5-5 5-6";
  private static final String DEAL = HANDS + " / " + BONEYARD;

  @Test
  void sortsTheHandsAndKeepsTheOrderOfTheBoneyard() {
    Deal deal = Deal.parse(DEAL.replace("0-0 0-1", "1-0\t 0-0").replace(" / ", "/"));

    assertThat(deal).hasToString(DEAL);
    assertThat(deal.hands()).containsExactly(deal.hand(0), deal.hand(1));
    assertThat(words(deal.hand(1))).isEqualTo("1-1 1-2 1-3 1-4 1-5 1-6 2-2");
    assertThat(words(deal.boneyard())).isEqualTo(BONEYARD);
    assertThatIndexOutOfBoundsException().isThrownBy(() -> deal.hand(2));
  }

  @Test
  void anEmptyBoneyardLeavesATrailingSlash() {
    Deal deal = Deal.shuffle(Rules.parse("partnership"), 1);

    assertThat(deal.toString()).endsWith(" /");
    assertThat(Deal.parse(deal.toString()).hands()).hasSize(4);
  }

  @Test
  void doesNotFollowTheListsThatItWasMadeFrom() {
    List<Tile> boneyard = new ArrayList<>(tiles(BONEYARD));
    Deal deal = Deal.of(Deal.parse(DEAL).hands(), boneyard);
    Collections.reverse(boneyard);

    assertThat(deal).hasToString(DEAL);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      0-1       | 0-0       | tile 0-0 is in the deal twice
      1-1       | 0-0       | tile 0-0 is in the deal twice
      6-6       | 2-1       | tile 1-2 is in the deal twice
      6-6       | 5-6       | tile 5-6 is in the deal twice
      6-6       | ''        | the deal is missing [6-6]
      6-6       | 6-6 7-7   | the deal holds [7-7], which a double-six set lacks
      6-6       | 6-x       | is not a tile
      0-6 / 1-1 | / 0-6 1-1 | must be equally large, not of 6 and 8 tiles
      2-2 /     | 2-2       | is not a deal; expected each hand and then the boneyard
      2-2 /     | 2-2 //////// | a deal has 2 to 8 hands and then the boneyard, not 9 hands
      """)
  void refusesADealThatIsNotAWholeSetInEvenHands(String part, String changed, String reason) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Deal.parse(DEAL.replace(part, changed)))
        .withMessageContaining(reason);
  }

  @Test
  void refusesASingleHand() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Deal.of(List.of(Rules.draw().tiles()), List.of()))
        .withMessageEndingWith("not 1 hands");
  }

  @Test
  void namesTheTileThatADoubleNineDealLacks() {
    String deal = Deal.shuffle(Rules.parse("cuban"), 1).toString();

    assertThatIllegalArgumentException()
        .isThrownBy(() -> Deal.parse(deal.replace("8-9", "")))
        .withMessage("the deal is missing [8-9]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      draw:players=3,hand=7 | needs 3 hands of 7 and a boneyard of 7
      draw:hand=6           | needs 2 hands of 6 and a boneyard of 16
      draw:set=9            | needs 2 hands of 7 and a boneyard of 41
      """)
  void aRoundRefusesADealForAnotherTable(Rules rules, String needs) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> GameState.of(rules, Deal.parse(DEAL)))
        .withMessage(
            "the deal has 2 hands of 7 tiles and a boneyard of 14, but %s %s", rules, needs);
  }

  @Test
  void aRoundRefusesAHandWithAsManyDoublesAsForceARedeal() {
    String tiles = "0-1 0-2 3-3 / 0-0 1-1 1-2";

    assertThat(round("draw:redeal=3,hand=3", tiles, "").leader()).isZero();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> round("draw:redeal=2,hand=3", tiles, ""))
        .withMessage("seat 1 holds 2 or more doubles, so draw:hand=3,redeal=2 would deal again");
  }

  @Test
  void aShuffleDealsUpToOneDoubleFewerThanForceARedeal() {
    Rules rules = Rules.parse("draw:players=3,hand=4,redeal=2");

    assertThat(
            LongStream.range(0, 100)
                .mapToObj(seed -> Deal.shuffle(rules, seed))
                .flatMap(deal -> deal.hands().stream())
                .map(hand -> hand.stream().filter(Tile::isDouble).count()))
        .containsOnly(0L, 1L);
  }

  @Test
  void aServerCanShuffleWithItsOwnGenerator() {
    RandomGenerator secure = new SecureRandom();

    assertThat(Deal.shuffle(Rules.draw(), secure)).isNotEqualTo(Deal.shuffle(Rules.draw(), secure));
    assertThat(Deal.shuffle(Rules.draw(), new Random(1)))
        .isEqualTo(Deal.shuffle(Rules.draw(), new Random(1)));
  }
}
