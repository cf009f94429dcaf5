package games.domino.core.testkit;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import com.google.common.primitives.ImmutableIntArray;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** The rounds that showed something rare, for the search to set out from again. */
final class Archive {
  /** The rarest of so many random choices is taken. */
  private static final int CHOICES = 4;

  private static final int SLOTS_KEPT = 8;
  private static final int MOST_FINDS = 20_000;

  /** A game up to the round that was the first to show some features, and a few of those. */
  private record Find(List<Plan> game, int features, ImmutableIntArray slots) {}

  /** The last game to show each value that a measure has had at a kind of event. */
  private static final class Scale {
    final List<Novelty.Reading> readings = new ArrayList<>();
    final Map<Novelty.Reading, List<Plan>> games = new HashMap<>();
  }

  private final Novelty novelty;
  private final List<Find> finds = new ArrayList<>();
  private final Map<Novelty.Reading, Scale> scalesByZero = new HashMap<>();
  private final List<Scale> scales = new ArrayList<>();

  Archive(Novelty novelty) {
    this.novelty = novelty;
  }

  /** Counts the last round of a game as seen, and keeps the game. */
  void add(List<Plan> game, Novelty.Sample sample, RandomGenerator random) {
    ImmutableIntArray firsts = novelty.add(sample);
    if (!firsts.isEmpty() && finds.size() < MOST_FINDS) {
      ImmutableIntArray.Builder some = ImmutableIntArray.builder(SLOTS_KEPT);
      for (int n = 0; n < SLOTS_KEPT; n++) {
        some.add(firsts.get(random.nextInt(firsts.length())));
      }
      finds.add(new Find(game, firsts.length(), some.build()));
    }
    for (Novelty.Reading reading : sample.readings) {
      Scale scale =
          scalesByZero.computeIfAbsent(
              new Novelty.Reading(reading.event(), reading.measure(), 0), zero -> new Scale());
      if (scale.readings.isEmpty()) {
        scales.add(scale);
      }
      if (scale.games.put(reading, game) == null) {
        scale.readings.add(reading);
      }
    }
  }

  /** A game that ends with a rare round; empty if there is none yet. */
  List<Plan> pick(RandomGenerator random) {
    if (finds.isEmpty()) {
      return List.of();
    }
    if (random.nextBoolean()) {
      return best(() -> Games.anyOf(finds, random), this::interest).game();
    }
    Map.Entry<Scale, Novelty.Reading> rarest =
        best(() -> anyReading(random), entry -> novelty.interest(entry.getValue().slot()));
    return requireNonNull(rarest.getKey().games.get(rarest.getValue()));
  }

  /** The lowest value of some measure, its highest, or any. */
  private Map.Entry<Scale, Novelty.Reading> anyReading(RandomGenerator random) {
    Scale scale = Games.anyOf(scales, random);
    Comparator<Novelty.Reading> byValue = comparingInt(Novelty.Reading::value);
    return Map.entry(
        scale,
        switch (random.nextInt(3)) {
          case 0 -> Collections.min(scale.readings, byValue);
          case 1 -> Collections.max(scale.readings, byValue);
          default -> Games.anyOf(scale.readings, random);
        });
  }

  private double interest(Find find) {
    return Math.sqrt(find.features()) * find.slots().stream().mapToDouble(novelty::interest).sum();
  }

  private static <T> T best(Supplier<T> choices, ToDoubleFunction<T> interest) {
    return Stream.generate(choices).limit(CHOICES).max(comparingDouble(interest)).orElseThrow();
  }
}
