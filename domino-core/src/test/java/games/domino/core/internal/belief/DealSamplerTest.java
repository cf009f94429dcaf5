package games.domino.core.internal.belief;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import games.domino.core.GameState;
import games.domino.core.PlayerView;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import games.domino.core.internal.Access;
import games.domino.core.internal.bits.Tiles;
import games.domino.core.internal.round.Dealt;
import games.domino.core.internal.round.Observation;
import games.domino.core.internal.round.Position;
import games.domino.core.internal.round.Setup;
import games.domino.core.player.Players;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DealSamplerTest {
  private static final int SAMPLES_PER_DEAL = 20;
  private static final int SEEDS = 1000;

  private final RandomGenerator random = Seeds.generator(1);

  /** What a view must show to be worth a comparison. */
  enum Moment {
    UNOPENED,
    OPENED,
    PASSED,
    DREW,
    DREW_AND_CHOSE,
    OVER;

    boolean isAt(PlayerView view) {
      StringBuilder others = new StringBuilder();
      view.history().stream()
          .filter(entry -> entry.seat() != view.seat())
          .forEach(e -> others.append(e.move().isDraw() ? 'd' : e.move().isPass() ? 'p' : 't'));
      return switch (this) {
        case UNOPENED -> view.history().isEmpty() && view.leader() != view.seat();
        case OPENED -> view.history().size() == 1;
        case PASSED -> others.toString().contains("p") && !view.isOver();
        case DREW -> others.toString().contains("d") && !view.isOver();
        case DREW_AND_CHOSE -> others.toString().matches(".*d[dp].*tt.*") && !view.isOver();
        case OVER -> others.toString().matches(".*d[dp].*") && view.isOver();
      };
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      block:hand=2                       | UNOPENED
      block:hand=2,redeal=1              | UNOPENED
      block:hand=2,opening=free          | UNOPENED
      block:hand=2                       | OPENED
      block:hand=3,redeal=2              | OPENED
      block                              | PASSED
      block:players=3,hand=8             | PASSED
      partnership                        | PASSED
      pernambucano:redeal=3              | PASSED
      cuban:hand=13                      | PASSED
      draw:hand=2                        | DREW
      draw:hand=2,draw=one,redeal=1      | DREW
      draw                               | DREW_AND_CHOSE
      draw:hand=8,draw=one,redeal=4      | DREW_AND_CHOSE
      draw:players=3,hand=8,reserve=1    | DREW
      all-fives                          | DREW_AND_CHOSE
      draw:hand=5                        | OVER
      block:hand=2,opening=lowest        | UNOPENED
      block:hand=2,opening=lowest        | OPENED
      block:hand=2,no-blank=true         | OPENED
      kozel                              | PASSED
      block:players=5                    | PASSED
      draw:set=12,hand=44                | DREW
      mexican-train:set=6,players=2,hand=2  | PASSED
      mexican-train:set=6,players=2,hand=11 | DREW_AND_CHOSE
      mexican-train:set=6,players=3,hand=8  | DREW
      mexican-train:set=6,players=2,hand=5  | OVER
      chicken-foot:set=6,players=2,hand=11  | DREW_AND_CHOSE
      chicken-foot:set=6,players=3,hand=8   | PASSED
      """)
  void givesEveryConsistentDealEquallyOftenAndNoOther(String rules, Moment moment) {
    int compared = 0;
    for (long seed = 0; compared < 2 && seed < SEEDS; seed++) {
      PlayerView view = firstView(rules, seed, at -> moment.isAt(at) && AllDeals.work(at) < 4000);
      Set<List<?>> deals = view == null ? Set.of() : AllDeals.behind(view);
      if (deals.size() > 1 && deals.size() <= 325) {
        compared++;
        assertUniform(DealSampler.of(seen(view)), view, deals);
        if (!Evidence.of(seen(view)).hidesOpeningTile()) {
          assertUniform(new WalkingSampler(constraints(view)), view, deals);
        }
      }
    }
    assertThat(compared).isEqualTo(2);
  }

  /** The source of the figure in docs/players.md, with {@code -Dwalk.samples=100000}. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "draw:set=9,draw=one",
        "draw:set=9,players=4",
        "cuban:hand=6,draw=one",
        "mexican-train",
        "chicken-foot",
        "mexican-train:players=6"
      })
  void theWalkAgreesWithCountingWhereItTakesOver(String rules) {
    int samples = Integer.getInteger("walk.samples", 4000);
    PlayerView view = null;
    for (long seed = 0; view == null && seed < SEEDS; seed++) {
      view = firstView(rules, seed, at -> !DealSampler.of(seen(at)).isExact());
    }
    assertWalkAgrees(view, new CountingSampler(constraints(view)), samples);
  }

  /** Here a few drawn tiles can each be one of only two, and 40 steps were 13 points out. */
  @Test
  void theWalkIsLongEnoughAfterVeryManyDraws() {
    Rules rules = Rules.parse("chicken-foot:set=12,players=8,draw=until-playable");
    GameState end = GameState.deal(rules, 3).playOut(Players.random(), Seeds.generator(2));
    GameState state = end.previous().orElseThrow();

    assertWalkAgrees(state.view(), new WalkingSampler(constraints(state.view()), 600), 1500);
  }

  private void assertWalkAgrees(PlayerView view, DealSampler reference, int samples) {
    DealSampler walk = DealSampler.of(seen(view));
    double[] walked = chancesOfPlaces(walk, samples);
    double[] expected = chancesOfPlaces(reference, samples);

    assertThat(walk.isExact()).isFalse();
    double worst = 0;
    for (int i = 0; i < walked.length; i++) {
      worst = Math.max(worst, Math.abs(walked[i] - expected[i]));
    }
    // Four standard errors of the difference, for a chance of a half.
    assertThat(worst).isLessThan(4 * Math.sqrt(0.5 / samples));
  }

  /** For each tile, its chance of lying in each dealt hand and at each place of the boneyard. */
  private double[] chancesOfPlaces(DealSampler sampler, int samples) {
    double[] chances = new double[Tiles.LIMIT * Tiles.LIMIT];
    for (int i = 0; i < samples; i++) {
      Dealt dealt = sampler.sample(random);
      for (int seat = 0; seat < dealt.hands().seats(); seat++) {
        for (int tile : dealt.hands().get(seat).toArray()) {
          chances[seat * Tiles.LIMIT + tile] += 1.0 / samples;
        }
      }
      for (int n = 0; n < dealt.boneyardSize(); n++) {
        chances[(dealt.hands().seats() + n) * Tiles.LIMIT + dealt.boneyardTile(n)] += 1.0 / samples;
      }
    }
    return chances;
  }

  private void assertUniform(DealSampler sampler, PlayerView view, Set<List<?>> deals) {
    Multiset<List<?>> seen = HashMultiset.create();
    for (int i = 0; i < SAMPLES_PER_DEAL * deals.size(); i++) {
      Position start = Setup.of(seen(view).start(), sampler.sample(random)).position();
      seen.add(AllDeals.key(Access.get().state(view.rules(), start), view));
    }
    assertThat(seen.elementSet().equals(deals)).as("%s covers %s", sampler, view).isTrue();
    double chiSquare = 0;
    for (List<?> deal : deals) {
      chiSquare += Math.pow(seen.count(deal) - SAMPLES_PER_DEAL, 2) / SAMPLES_PER_DEAL;
    }
    int freedom = deals.size() - 1;
    assertThat(chiSquare)
        .as("%s in %s", sampler, view)
        .isLessThan(freedom + 4 * Math.sqrt(2.0 * freedom) + 6);
  }

  private static Observation seen(PlayerView view) {
    return Access.get().observation(view);
  }

  private static Constraints constraints(PlayerView view) {
    return Evidence.of(seen(view)).constraints();
  }

  /** Seat 1's first view of a random round that passes the filter, or null. */
  private PlayerView firstView(String rules, long seed, Predicate<PlayerView> filter) {
    List<GameState> states = new ArrayList<>(List.of(GameState.deal(Rules.parse(rules), seed)));
    for (GameState state = states.get(0); !state.isOver(); states.add(state)) {
      state = state.play(Players.random().choose(state.view(), random));
    }
    return states.stream().map(state -> state.view(1)).filter(filter).findFirst().orElse(null);
  }
}
