package games.domino.core.player;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.hash.Hashing;
import com.google.common.io.Resources;
import games.domino.core.Arm;
import games.domino.core.GameState;
import games.domino.core.HouseRule;
import games.domino.core.Match;
import games.domino.core.PlayerView;
import games.domino.core.Points;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.SpectatorView;
import games.domino.core.search.Beliefs;
import games.domino.core.testkit.PlayerContract;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TrainingTest {
  private static final Rules EIGHT = Rules.parse("block:hand=8");
  private static final double LEAST = 1e-9;

  /** Gives the other side a point whenever the ends add up to an odd number. */
  private static final class OddEnds implements HouseRule {
    @Override
    public String name() {
      return "odd-ends";
    }

    @Override
    public void afterMove(SpectatorView table, Points points) {
      int ends = table.board().arms().stream().mapToInt(Arm::value).sum();
      points.add(1 - table.lastMove().orElseThrow().seat(), ends % 2, "odd ends");
    }
  }

  @Test
  void theSeedDecidesTheBytes() throws IOException {
    assertThat(train(EIGHT, 5, LEAST))
        .isEqualTo(train(EIGHT, 5, LEAST))
        .isNotEqualTo(train(EIGHT, 6, LEAST))
        .startsWith("domino network 1\nblock:hand=8\n".getBytes(UTF_8));
  }

  @Test
  void progressRisesToOne() throws IOException {
    List<Double> shares = new ArrayList<>();

    Players.train(EIGHT, 1, 0.0003, shares::add, new ByteArrayOutputStream());

    assertThat(shares).hasSizeGreaterThan(1).isSorted().endsWith(1.0);
  }

  /** Nothing registers the rule, so reading the file must not look for it. */
  @Test
  void itLearnsAHouseRule() throws IOException {
    Rules rules =
        Rules.parse("block:award=one,target=12").toBuilder().houseRule(new OddEnds()).build();

    Player trained = read(train(rules, 1, 0.004));

    assertThat(Duels.score(rules, trained, Players.heaviestTile(), 300)).isGreaterThan(0.65);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "draw:set=9,hand=20,spinner=true,threes=true,target=40",
        "cuban:hand=13,fives=true,spinner=true,draw=one,no-blank=true",
        "kozel:blank=25,rounds=2",
        "block:hand=2,award=out,exact=true,target=3"
      })
  void itTrainsUnderUnusualRulesAndSeesNoHiddenTile(String spec) throws IOException {
    Rules rules = Rules.parse(spec);
    Player trained = read(train(rules, 1, LEAST));

    PlayerContract.of(() -> trained).withGames(2).check(rules);
    for (GameState state = Match.start(rules, 1).round(); !state.isOver(); ) {
      PlayerView twin = Beliefs.of(state.view()).sample(Seeds.generator(1)).view();
      var move = trained.choose(state.view(), Seeds.generator(1));
      assertThat(trained.choose(twin, Seeds.generator(1))).isEqualTo(move);
      state = state.play(move);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "draw:players=3, 1, two sides",
    "draw:set=12, 1, double-nine",
    "mexican-train:players=2, 1, a line",
    "draw, 0, effort",
    "draw, NaN, effort"
  })
  void refusesWhatItCannotTrain(String spec, double effort, String reason) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> train(Rules.parse(spec), 1, effort))
        .withMessageContaining(reason);
  }

  /** Never write this file or its hash anew: users keep their networks. */
  @Test
  void aStoredNetworkPlaysAsItDid() throws IOException {
    Player stored = read(stored());

    String games =
        IntStream.range(0, 20)
            .mapToObj(seed -> GameState.deal(EIGHT, seed).playOut(stored, Seeds.generator(1)))
            .map(GameState::moves)
            .toList()
            .toString();

    assertThat(Hashing.sha256().hashString(games, UTF_8).toString()).startsWith("db3d58da9a34");
    assertThat(Duels.score(EIGHT, stored, Players.tracker(), 4000)).isGreaterThan(0.52);
  }

  @Test
  void aNetworkPlaysItsOwnRulesUnderAnyNameAndNoOthers() throws IOException {
    Player stored = read(stored());
    PlayerView same = GameState.deal(Rules.parse("draw:draw=none,hand=8"), 1).view();
    PlayerView other = GameState.deal(Rules.block(), 1).view();

    assertThat(stored.choose(same, Seeds.generator(1))).isIn(same.legalMoves());
    assertThatIllegalArgumentException()
        .isThrownBy(() -> stored.choose(other, Seeds.generator(1)))
        .withMessage("the network was trained for block:hand=8, not for block");
  }

  @Test
  void refusesAFileThatIsDamagedOrOfAnotherKind() throws IOException {
    byte[] good = stored();
    byte[] flipped = good.clone();
    flipped[100_000] ^= 1;

    assertRefused(flipped, "damaged");
    for (int length : new int[] {15, 17, 30, 32, good.length - 1, good.length + 1}) {
      assertRefused(Arrays.copyOf(good, length), "damaged");
    }
    assertRefused(edited(good, "hand=8", "hand=9"), "damaged");
    assertRefused(edited(good, "\n", "\r\n"), "damaged");
    assertRefused(edited(good, "network 1", "network 2"), "format is '2'");
    assertRefused(new byte[0], "not the file of a network");
    assertRefused("game,seed\n1,2\n".getBytes(UTF_8), "not the file of a network");
  }

  private static void assertRefused(byte[] file, String reason) {
    assertThatIllegalArgumentException().isThrownBy(() -> read(file)).withMessageContaining(reason);
  }

  private static byte[] edited(byte[] file, String from, String to) {
    return new String(file, ISO_8859_1).replace(from, to).getBytes(ISO_8859_1);
  }

  private static byte[] stored() throws IOException {
    return Resources.toByteArray(
        TrainingTest.class.getResource("/compatibility/0.3.0/block-hand-8.network"));
  }

  private static byte[] train(Rules rules, long seed, double effort) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Players.train(rules, seed, effort, share -> {}, out);
    return out.toByteArray();
  }

  private static Player read(byte[] file) throws IOException {
    return Players.learned(new ByteArrayInputStream(file));
  }
}
