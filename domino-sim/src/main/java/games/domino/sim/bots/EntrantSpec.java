package games.domino.sim.bots;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSortedMap;
import games.domino.sim.csv.Text;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** An entrant as it is written: {@code NAME=SPEC}, {@code A+B}, or one bot. */
public sealed interface EntrantSpec {
  /** {@code NAME=SPEC}. */
  record Named(String name, EntrantSpec spec) implements EntrantSpec {}

  /** {@code A+B}. */
  record Partners(EntrantSpec first, EntrantSpec second) implements EntrantSpec {}

  /** {@code exec:COMMAND}, or {@code exec[WISHES]:COMMAND}. */
  record Program(String command, String wishes) implements EntrantSpec {
    @Override
    public String toString() {
      return "exec:" + command;
    }
  }

  /** {@code FILE.java}, or with options after a colon. */
  record Source(String file, String options) implements EntrantSpec {
    /** Keys keep their letter case, since the bot's own code looks them up. */
    public Map<String, String> optionsByKey() {
      Map<String, String> byKey = new TreeMap<>();
      for (String option : Splitter.on(',').omitEmptyStrings().trimResults().split(options)) {
        List<String> pair = Splitter.on('=').limit(2).trimResults().splitToList(option);
        checkArgument(
            pair.size() == 2 && !pair.get(0).isEmpty(),
            "expected key=value, not %s, in the options of %s",
            Text.quote(option),
            file);
        checkArgument(
            byKey.put(pair.get(0), pair.get(1)) == null,
            "option %s of %s is repeated",
            Text.quote(pair.get(0)),
            file);
      }
      return ImmutableSortedMap.copyOf(byKey);
    }

    @Override
    public String toString() {
      return options.isEmpty() ? file : file + ":" + options;
    }
  }

  /** Anything else: a provider's name with any options, if it is anything. */
  record Provided(String text) implements EntrantSpec {
    @Override
    public String toString() {
      return text;
    }
  }
}
