package games.domino.core.testkit;

import com.google.common.collect.Lists;
import com.google.common.primitives.Booleans;
import com.google.common.primitives.ImmutableIntArray;
import games.domino.core.Match;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * Counts the rounds that have shown each feature, and so tells how new another round is. A feature
 * is a kind of event with the value of one measure, or with the rough values of two.
 */
@SuppressWarnings("EnumOrdinal") // The numbers only tell constants apart, and are never stored.
final class Novelty {
  /** Features share a slot by their hash. A clash only makes one seem less new than it is. */
  private static final int SLOT_BITS = 20;

  /** A feature that so many rounds have shown is no longer of interest. */
  private static final int COMMON = 10;

  /** One value counts for as much as so many pairs, which are far more numerous. */
  private static final int VALUE_WEIGHT = 20;

  /** And a value beyond all that the measure has had counts for this much more. */
  private static final int RECORD_WEIGHT = 200;

  /** Larger values are told apart only roughly. */
  private static final int LARGEST_EXACT = 170;

  /** How many rough values a measure can have. */
  private static final int GRADES = 64;

  private static final boolean[] LABELS =
      Booleans.toArray(Lists.transform(Measure.ALL, Measure::isLabel));

  /** The value that a measure had at a kind of event. */
  record Reading(Watcher.Event event, int measure, int value) {
    int slot() {
      return slotOf(event, measure, value);
    }
  }

  /** The uncommon features of the last round of a match. */
  final class Sample implements Watcher.Listener {
    final Match match;
    final List<Reading> readings = new ArrayList<>();
    private final ImmutableIntArray.Builder slots = ImmutableIntArray.builder();
    double score;

    /** The number of moves after which the round showed the most that was new, short of its end. */
    int newestStep;

    private int step;
    private double newest;

    private Sample(Match match) {
      this.match = match;
    }

    @Override
    public void measured(Watcher.Event event, int[] values) {
      Grades grades = gradesOf(event);
      Arrays.fill(grades.present, 0);
      double gain = 0;
      for (int measure = 0; measure < values.length; measure++) {
        int value = values[measure];
        if (value != Measure.NONE) {
          int grade = grade(measure, value);
          gain += takeValue(grades, measure, value, grade);
          gain += takePairs(grades, grades.numberOf(measure, grade));
        }
      }
      score += gain;
      if (gain > newest && event.compareTo(Watcher.Event.OUT) < 0) {
        newest = gain;
        newestStep = step;
      }
      step++;
    }

    private double takeValue(Grades grades, int measure, int value, int grade) {
      boolean exact = Math.abs(value) <= LARGEST_EXACT || LABELS[measure];
      int kept = exact ? value : Integer.signum(value) * LARGEST_EXACT + grade - GRADES / 2;
      double weight = take(slotOf(grades.event, measure, kept));
      if (weight == 0) {
        return 0;
      }
      readings.add(new Reading(grades.event, measure, kept));
      boolean isRecord = kept > grades.highest[measure] || -kept > grades.negatedLowest[measure];
      return VALUE_WEIGHT * weight + (isRecord && !LABELS[measure] ? RECORD_WEIGHT : 0);
    }

    /** Pairs a grade with those that this event has shown so far, and adds it to them. */
    private double takePairs(Grades grades, int number) {
      long[] common = grades.commonPairs(number);
      double gain = 0;
      for (int word = 0; word < common.length; word++) {
        for (long bits = grades.present[word] & ~common[word]; bits != 0; bits &= bits - 1) {
          int other = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
          int slot = slotOf(grades.event, ~number, other);
          common[word] |= counts[slot] >= COMMON ? Long.lowestOneBit(bits) : 0;
          gain += take(slot);
        }
      }
      grades.present[number / Long.SIZE] |= 1L << number;
      return gain;
    }

    /** The weight of a feature, the first time that this round shows it. */
    private double take(int slot) {
      int count = counts[slot];
      if (count < 0 || count >= COMMON) {
        return 0;
      }
      // Marked until the round is measured.
      counts[slot] = (byte) ~count;
      slots.add(slot);
      return weight(count);
    }
  }

  /**
   * Numbers the rough values that one kind of event has shown, so that sets of them are bits.
   * Nearly all pairs are soon common, and are then passed over 64 at a time.
   */
  private static final class Grades {
    final Watcher.Event event;
    final int[] highest = Measure.none();
    final int[] negatedLowest = Measure.none();
    long[] present = new long[0];

    /** From 1, so that 0 stands for none yet. */
    private final int[] numbers = new int[Measure.ALL.size() * GRADES];

    private final List<long[]> commonPairs = new ArrayList<>();

    Grades(Watcher.Event event) {
      this.event = event;
    }

    void widenTo(Reading reading) {
      highest[reading.measure] = Math.max(highest[reading.measure], reading.value);
      negatedLowest[reading.measure] = Math.max(negatedLowest[reading.measure], -reading.value);
    }

    int numberOf(int measure, int grade) {
      int key = measure * GRADES + grade;
      if (numbers[key] == 0) {
        if (commonPairs.size() % Long.SIZE == 0) {
          present = Arrays.copyOf(present, present.length + 1);
          commonPairs.replaceAll(bits -> Arrays.copyOf(bits, present.length));
        }
        commonPairs.add(new long[present.length]);
        numbers[key] = commonPairs.size();
      }
      return numbers[key] - 1;
    }

    long[] commonPairs(int number) {
      return commonPairs.get(number);
    }
  }

  private final byte[] counts = new byte[1 << SLOT_BITS];
  private final Map<Watcher.Event, Grades> gradesByEvent = new EnumMap<>(Watcher.Event.class);

  Sample sample(Match match) {
    Sample sample = new Sample(match);
    Watcher.watch(match, sample);
    sample.slots.build().forEach(slot -> counts[slot] = (byte) ~counts[slot]);
    return sample;
  }

  /** Counts a round as seen, and gives the slots of the features that it was the first to show. */
  ImmutableIntArray add(Sample sample) {
    sample.readings.forEach(reading -> gradesOf(reading.event).widenTo(reading));
    ImmutableIntArray.Builder firsts = ImmutableIntArray.builder();
    sample.slots.build().stream().filter(slot -> counts[slot]++ == 0).forEach(firsts::add);
    return firsts.build();
  }

  private Grades gradesOf(Watcher.Event event) {
    return gradesByEvent.computeIfAbsent(event, Grades::new);
  }

  /** How much of interest a feature still is, from 1 down. */
  double interest(int slot) {
    return weight(counts[slot]);
  }

  private static double weight(int count) {
    return 1.0 / ((1 + count) * (1 + count));
  }

  /** Tells apart the numbers up to 7, and larger ones by their two highest bits. */
  private static int grade(int measure, int value) {
    int size = Math.abs(value);
    if (size < 8) {
      return value + GRADES / 2;
    }
    if (LABELS[measure]) {
      return size < GRADES / 2 ? value + GRADES / 2 : mix(0, value) >>> 27;
    }
    int shift = 30 - Integer.numberOfLeadingZeros(size);
    int grade = Math.min(2 * shift + 2 + (size >> shift), GRADES / 2 - 1);
    return Integer.signum(value) * grade + GRADES / 2;
  }

  private static int slotOf(Watcher.Event event, int first, int second) {
    return mix(mix(event.ordinal(), first), second) >>> (Integer.SIZE - SLOT_BITS);
  }

  private static int mix(int hash, int value) {
    int mixed = (hash * 0x2C1B3C6D + value + 1) * 0x9E3779B9;
    return (mixed ^ (mixed >>> 15)) * 0x85EBCA6B;
  }
}
