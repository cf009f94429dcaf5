package games.domino.core.testkit;

import static net.jqwik.api.Shrinkable.unshrinkable;

import com.google.common.collect.Streams;
import games.domino.core.Deal;
import games.domino.core.Match;
import games.domino.core.Rules;
import games.domino.core.Seeds;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.ShrinkingDistance;
import org.jspecify.annotations.Nullable;

/** Gives jqwik the moments of steered games, which shrink only to games that are no longer. */
final class SteeredGames {
  /** A property spends little on each value, so the search must not spend much. */
  private static final int TRIES = 3;

  private static final int VALUES_REMEMBERED = 200;
  private static final int CHANGES_TO_SHRINK = 200;
  private static final int GAMES_FOR_SIMPLER_RULES = 10;

  /** Which moments a generator gives. */
  enum Kind {
    IN_A_ROUND,
    END_OF_A_ROUND,
    IN_A_MATCH;

    private Stage stage(Rules rules) {
      return this == IN_A_MATCH ? Stage.ofGame(rules) : Stage.ofSingleRound(rules);
    }
  }

  private SteeredGames() {}

  static Arbitrary<Match> moments(Arbitrary<Rules> rules, Kind kind) {
    return repeatable(size -> new Generator(rules.generator(size), kind));
  }

  static Arbitrary<Deal> deals(Rules rules) {
    return repeatable(
        size -> {
          Generator rounds = new Generator(random -> unshrinkable(rules), Kind.END_OF_A_ROUND);
          // The search may play one deal in several ways.
          Set<Deal> given = new HashSet<>();
          return random -> {
            Deal deal = rounds.next(random).value().round().deal();
            return unshrinkable(given.add(deal) ? deal : Deal.shuffle(rules, random.nextLong()));
          };
        });
  }

  /** A search moves on, but {@code flatMap} asks again with the same seed for the same value. */
  private static <T> Arbitrary<T> repeatable(
      IntFunction<net.jqwik.api.RandomGenerator<T>> generators) {
    return Arbitraries.fromGeneratorWithSize(
        size -> {
          net.jqwik.api.RandomGenerator<T> generator = generators.apply(size);
          Map<Long, Shrinkable<T>> bySeed = new LinkedHashMap<>();
          return random -> {
            long seed = random.nextLong();
            Shrinkable<T> known = bySeed.remove(seed);
            Shrinkable<T> value = known == null ? generator.next(new Random(seed)) : known;
            bySeed.put(seed, value);
            if (bySeed.size() > VALUES_REMEMBERED) {
              bySeed.remove(bySeed.keySet().iterator().next());
            }
            return value;
          };
        });
  }

  /** One search serves all the values of a property, so that each is new beside the others. */
  private static final class Generator implements net.jqwik.api.RandomGenerator<Match> {
    private final net.jqwik.api.RandomGenerator<Rules> anyRules;
    private final Kind kind;
    private @Nullable Search search;
    private @Nullable Rules lastRules;

    Generator(net.jqwik.api.RandomGenerator<Rules> anyRules, Kind kind) {
      this.anyRules = anyRules;
      this.kind = kind;
    }

    @Override
    public Shrinkable<Match> next(Random random) {
      if (search == null) {
        search = new Search(random.nextLong(), TRIES);
      }
      Shrinkable<Rules> rules = anyRules.next(random);
      Rules these = rules.value();
      // Under ever new rules the search has nothing to build on, so it is worth less of the time.
      boolean steered = these.equals(lastRules) || random.nextInt(3) == 0;
      lastRules = these;
      Stage stage = kind.stage(these);
      RandomGenerator chance = Seeds.generator(random.nextLong());
      Match game =
          steered
              ? search.next(stage, Games.MOST_ROUNDS)
              : Games.finishAtRandom(
                  stage.deal(Deal.shuffle(these, chance)), Games.MOST_ROUNDS, chance);
      int length = Games.length(game);
      int moment =
          switch (kind == Kind.END_OF_A_ROUND ? 0 : random.nextInt(10)) {
            case 0 -> length;
            case 1, 2, 3 -> steered ? search.newestStep() : random.nextInt(length + 1);
            default -> random.nextInt(length + 1);
          };
      return new Moment(Games.upTo(game, moment), rules, kind, random.nextLong());
    }
  }

  private record Moment(Match value, Shrinkable<Rules> rules, Kind kind, long seed)
      implements Shrinkable<Match> {
    @Override
    public ShrinkingDistance distance() {
      return ShrinkingDistance.of(Games.length(value)).append(rules.distance());
    }

    @Override
    public Stream<Shrinkable<Match>> shrink() {
      RandomGenerator random = Seeds.generator(seed);
      int length = Games.length(value);
      Stream<Moment> earlier = Games.moments(value).stream().limit(length).map(this::with);
      Stream<Moment> changed =
          Stream.generate(() -> Mutation.ofGame(value, kind.stage(value.rules()), random))
              .limit(length == 0 ? 0 : CHANGES_TO_SHRINK)
              .flatMap(game -> lateMoments(game, length - 1))
              .map(this::with);
      Set<Rules> tried = new HashSet<>();
      Stream<Moment> simpler =
          rules
              .shrink()
              .filter(other -> other.distance().compareTo(rules.distance()) < 0)
              .filter(other -> tried.add(other.value()))
              .flatMap(other -> under(other, length, random));
      int moves = Games.moveCount(value);
      return Streams.concat(earlier, simpler, changed)
          .filter(moment -> Games.moveCount(moment.value) <= moves)
          .filter(moment -> kind != Kind.END_OF_A_ROUND || moment.value.isOver())
          .map(moment -> moment);
    }

    private Moment with(Match shorter) {
      return new Moment(shorter, rules, kind, Seeds.derive(seed, 0));
    }

    private Stream<Moment> under(Shrinkable<Rules> other, int length, RandomGenerator random) {
      Rules simpler = other.value();
      if (simpler.equals(value.rules())) {
        return Stream.of(new Moment(value, other, kind, seed));
      }
      Stage stage = kind.stage(simpler);
      return IntStream.range(0, GAMES_FOR_SIMPLER_RULES)
          .mapToObj(n -> n == 0 ? sameTiles(simpler) : Optional.<Plan>empty())
          .map(plan -> stage.play(plan.orElseGet(() -> Mutation.fresh(stage, random)), random))
          .map(first -> Games.finishAtRandom(first, value.rounds().size(), random))
          .map(game -> new Moment(Games.upTo(game, length), other, kind, Seeds.derive(seed, 0)));
    }

    /** The first round under other rules, if they have the same set. */
    private Optional<Plan> sameTiles(Rules other) {
      Plan plan = Plan.of(value.rounds().get(0));
      return Optional.of(new Plan(other, plan.tiles(), plan.moves(), plan.opener(), plan.engine()))
          .filter(same -> other.tiles().size() == plan.tiles().size() && !same.callsForRedeal());
    }

    /** The last moment within the limit, and one that is as far into its round as this one. */
    private Stream<Match> lateMoments(Match game, int limit) {
      int alike = Games.length(game) - game.round().moves().size() + value.round().moves().size();
      return IntStream.of(limit, Math.min(alike, limit))
          .distinct()
          .mapToObj(length -> Games.upTo(game, length));
    }
  }
}
